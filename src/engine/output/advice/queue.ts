import type { Problem } from '../../protocol/problem';
import type { QueueItem, SubjectCard } from '../../protocol/views/summary';
import { LINE_KINDS, type QueueLine } from '../../subjects/kind/queue';
import { reporterOf } from '../../subjects/reporters';
import { kindOf } from '../../subjects/table';
import type { Snapshot } from '../../workspace/state/snapshot';

export function buildQueue(snapshot: Snapshot, problems: readonly Problem[]): QueueItem[] {
  const placed: { line: QueueLine; card: SubjectCard | null }[] = problems
    .filter(({ level }) => level === 'error')
    .map(({ source, message }) => ({
      card: null,
      line: { kind: 'unread', action: `${source} did not load`, reason: message },
    }));
  for (const subject of snapshot.workspace.subjects) {
    const { card } = kindOf(subject).assess(snapshot, subject);
    for (const line of reporterOf(subject).queue(snapshot, subject)) placed.push({ line, card });
  }
  const order = Object.keys(LINE_KINDS);
  const risk = (card: SubjectCard | null): number =>
    card && reporterOf(card).scale === 'risk' ? (card.score ?? 0) : 0;
  return placed
    .map((entry, index) => ({ ...entry, id: `${entry.card?.id ?? 'file'}-${index}` }))
    .sort(
      (a, b) =>
        order.indexOf(a.line.kind) - order.indexOf(b.line.kind) || risk(b.card) - risk(a.card),
    )
    .map(({ id, card, line: { kind, action, reason, query = null, rowId = null } }) => ({
      id,
      ...LINE_KINDS[kind],
      action,
      reason,
      subject: card && { id: card.id, kind: card.kind, name: card.name },
      query,
      rowId,
    }));
}
