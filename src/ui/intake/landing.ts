import type { SubjectCard } from '../../engine/protocol/views/summary';
import { KINDS } from '../kinds/table';
import { OVERVIEW, subjectRoute, type Route } from '../route/route';

/** One subject opens, many of one kind open as their ranking, and a mixture opens the overview. */
export function landingOf(cards: readonly SubjectCard[]): Route {
  const whole = cards.length === 1 ? cards[0] : wholeOf(cards);
  if (whole) return subjectRoute(whole.id);
  const [kind, other] = new Set(cards.map((card) => card.kind));
  const ranking = kind && !other ? KINDS[kind].ranking : undefined;
  return { ...OVERVIEW, tab: ranking?.tab ?? OVERVIEW.tab };
}

/** The marketplace or plugin that everything else came with. */
function wholeOf(cards: readonly SubjectCard[]): SubjectCard | undefined {
  const holders = new Set(cards.map(({ holderId }) => holderId));
  const tops = cards.filter(({ holderId }) => holderId === undefined);
  const [whole, other] = tops.filter(({ id }) => holders.has(id));
  const isAll =
    whole &&
    !other &&
    tops.every(
      (card) => card === whole || (card.tone === 'ok' && card.source.startsWith(whole.source)),
    );
  return isAll ? whole : undefined;
}
