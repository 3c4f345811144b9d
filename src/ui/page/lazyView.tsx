// What the empty page does not need: react-aria, the charts and every view of a workspace.
// Only a view that the entry script declares is fetched ahead of need.
import { lazy, useState, type ComponentType, type ReactNode } from 'react';

/** What the first view of a workspace may show, its charts, and what only a click can. */
type Turn = 'first' | 'charts' | 'later';

const loaders: Record<Turn, (() => Promise<unknown>)[]> = { first: [], charts: [], later: [] };
const LATER_MS = 1000;

/**
 * Like `lazy`, but a view that has been fetched does not suspend. React keeps a fallback on screen
 * for 300 ms however soon the view is ready, and would do so at each level of nesting.
 */
export function lazyView<Props extends object>(
  turn: Turn,
  fetchView: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  let fetched: ComponentType<Props> | undefined;
  const load = async (): Promise<ComponentType<Props>> => (fetched ??= await fetchView());
  loaders[turn].push(load);
  const Suspending = lazy(async () => {
    await prefetchViews();
    return { default: await load() };
  });
  return function LazyView(props: Props): ReactNode {
    const [View] = useState(() => fetched ?? Suspending);
    return <View {...props} />;
  };
}

/** Never rejects: a failure shows later, when that view is wanted. */
export async function prefetchViews(withCharts = true): Promise<void> {
  await loadAll(withCharts ? ['first', 'charts'] : ['first']);
  setTimeout(() => void loadAll(['later', 'charts']), LATER_MS);
}

function loadAll(turns: readonly Turn[]): Promise<unknown> {
  return Promise.allSettled(turns.flatMap((turn) => loaders[turn]).map((load) => load()));
}
