// What the empty page does not need: react-aria, the charts and every view of a workspace.
import { lazy, useState, type ComponentType, type ReactNode } from 'react';

type Loaders = (() => Promise<unknown>)[];
/** What the first view of a workspace may show, its charts, and what only a click can. */
const FIRST: Loaders = [];
const CHARTS: Loaders = [];
const LATER: Loaders = [];
const LATER_MS = 1000;

/**
 * Like `lazy`, but a view that has been fetched does not suspend. React keeps a fallback on screen
 * for 300 ms however soon the view is ready, and would do so at each level of nesting.
 */
function lazyView<Props extends object>(
  loaders: Loaders,
  fetchView: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let fetched: ComponentType<Props> | undefined;
  const load = async (): Promise<ComponentType<Props>> => (fetched ??= await fetchView());
  loaders.push(load);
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
  await loadAll(withCharts ? [...FIRST, ...CHARTS] : FIRST);
  setTimeout(() => void loadAll([...LATER, ...CHARTS]), LATER_MS);
}

function loadAll(loaders: Loaders): Promise<unknown> {
  return Promise.allSettled(loaders.map((load) => load()));
}

export const Workspace = lazyView(FIRST, async () => (await import('./Workspace')).Workspace);
export const WorkspaceTools = lazyView(
  FIRST,
  async () => (await import('./WorkspaceTools')).WorkspaceTools,
);
export const Dialogs = lazyView(LATER, async () => (await import('./Dialogs')).Dialogs);
export const ThreatDialog = lazyView(
  LATER,
  async () => (await import('../threat/ThreatDialog')).ThreatDialog,
);
export const ShareDialog = lazyView(
  LATER,
  async () => (await import('../share/ShareDialog')).ShareDialog,
);
export const AlertsPage = lazyView(
  FIRST,
  async () => (await import('../alerts/AlertsPage')).AlertsPage,
);
export const BindingDetail = lazyView(
  LATER,
  async () => (await import('../alerts/BindingDetail')).BindingDetail,
);
export const RadarPlot = lazyView(CHARTS, async () => {
  const radar = await import('../findings/RadarPlot');
  radar.rehearse();
  return radar.RadarPlot;
});
