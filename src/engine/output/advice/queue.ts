import { at, groupBy } from '../../base/collections';
import { isError, type Problem } from '../../protocol/problem';
import type { QueueItem, SubjectCard } from '../../protocol/views/summary';
import {
  type JointLine,
  LINE_KINDS,
  type OwnLine,
  type QueueLine,
} from '../../subjects/kind/queue';
import { reporterOf } from '../../subjects/reporters';
import { kindOf, type Subject } from '../../subjects/table';
import type { Snapshot } from '../../workspace/state/snapshot';

type Line = QueueLine & Partial<Pick<OwnLine, 'subjectId'> & Pick<JointLine, 'parts'>>;

export function buildQueue(snapshot: Snapshot, problems: readonly Problem[]): QueueItem[] {
  const { subjects } = snapshot.workspace;
  const cards = new Map<string | undefined, SubjectCard>(
    subjects.map((subject) => [subject.id, kindOf(subject).assess(snapshot, subject).card]),
  );
  const unread = problems.filter(isError).map(({ source, message }): Line => ({
    kind: 'unread',
    action: `${source} did not load`,
    reason: message,
  }));
  // The sample's threat data is invented, so it shares no line with real projects.
  const peers = groupBy(subjects, ({ kind, role }) => `${kind} ${role === 'sample'}`);
  const lines = [...peers.values()].flatMap((group) => linesOf(snapshot, group));

  const order = Object.keys(LINE_KINDS);
  function risk({ subjectId }: Line): number {
    const card = cards.get(subjectId);
    return card && reporterOf(card).scale === 'risk' ? (card.score ?? 0) : 0;
  }
  function itemOf(line: Line, index: number): QueueItem {
    const { kind, action, reason, query = null, rowId = null, parts } = line;
    const card = cards.get(line.subjectId);
    return {
      id: parts ? `${index} ${action}` : `${card?.id ?? 'file'}-${index}`,
      ...LINE_KINDS[kind],
      action,
      reason,
      subject: card ? { id: card.id, kind: card.kind, name: card.name } : null,
      query,
      rowId,
      ...(parts && { parts: parts.map(itemOf) }),
    };
  }
  return [...unread, ...lines]
    .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind) || risk(b) - risk(a))
    .map(itemOf);
}

/** `peers` are of one kind. A joint line with a single part leads straight to it. */
function linesOf(snapshot: Snapshot, peers: readonly Subject[]): Line[] {
  const reporter = reporterOf(at(peers, 0));
  if (peers.length > 1 && reporter.jointQueue) {
    return reporter
      .jointQueue(snapshot, peers)
      .map(({ parts, ...line }) =>
        parts.length === 1 ? { ...at(parts, 0), action: line.action } : { ...line, parts },
      );
  }
  return peers.flatMap((subject) =>
    reporter.queue(snapshot, subject).map((line) => ({ ...line, subjectId: subject.id })),
  );
}
