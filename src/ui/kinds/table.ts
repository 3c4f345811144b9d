import type { KindName } from '../../engine/protocol/kinds';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { ALERTS } from '../alerts/kind';
import { MARKETPLACE } from '../marketplace/kind';
import { PLUGIN } from '../plugin/kind';
import { SERVER } from '../server/kind';
import { SKILL } from '../skill/kind';
import type { KindDisplay, ViewOf } from '../subject/kind';

/** In the order in which they are listed. */
export const KINDS: { readonly [Name in KindName]: KindDisplay<ViewOf[Name]> } = {
  marketplace: MARKETPLACE,
  plugin: PLUGIN,
  skill: SKILL,
  mcp_server: SERVER,
  alerts: ALERTS,
};

export const KIND_ORDER = Object.keys(KINDS).filter((name): name is KindName => name in KINDS);

/** For views that take a subject of any kind. */
export function displayOf<Name extends KindName>(name: Name): KindDisplay<ViewOf[Name]> {
  return KINDS[name];
}

/** The subjects of one kind, the most urgent first. */
export function ofKind(subjects: readonly SubjectCard[], kind: KindName): SubjectCard[] {
  return subjects.filter((subject) => subject.kind === kind).sort(KINDS[kind].compare);
}

/** A subject with those that the sidebar lists beneath it. */
export interface Family {
  readonly card: SubjectCard;
  readonly members: readonly SubjectCard[];
}

export function familiesOf(subjects: readonly SubjectCard[]): Family[] {
  const ordered = KIND_ORDER.flatMap((kind) => ofKind(subjects, kind));
  const nests = new Map(
    ordered
      .filter(({ kind }) => KINDS[kind].nests)
      .map(({ id }): [string | undefined, SubjectCard[]] => [id, []]),
  );
  for (const card of ordered) nests.get(card.holderId)?.push(card);
  return ordered
    .filter(({ holderId }) => !nests.has(holderId))
    .map((card) => ({ card, members: nests.get(card.id) ?? [] }));
}

export function inListOrder(subjects: readonly SubjectCard[]): SubjectCard[] {
  return familiesOf(subjects).flatMap(({ card, members }) => [card, ...members]);
}
