import { at, groupBy, unique } from '../../base/collections';
import { isError, type Problem } from '../../protocol/problem';
import type { QueueItem, SubjectCard } from '../../protocol/views/summary';
import { holdersOf } from '../../subjects/kind/holders';
import {
  type JointLine,
  LINE_KINDS,
  type OwnLine,
  type QueueLine,
} from '../../subjects/kind/queue';
import { kindOf, reporterOf, type Subject } from '../../subjects/table';
import type { Snapshot } from '../../workspace/state/snapshot';

type Line = QueueLine & Partial<Pick<OwnLine, 'subjectId'> & Pick<JointLine, 'parts'>>;

/** Each of these asks someone to read the subject. */
const READINGS: readonly Line['kind'][] = [
  'changed',
  'resubmitted',
  'expired',
  'inconclusive',
  'caution',
];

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
  const ranked = [...unread, ...withoutEchoes(lines, subjects)].sort(
    (a, b) => order.indexOf(a.kind) - order.indexOf(b.kind) || risk(b) - risk(a),
  );
  return withOneReadingEach(ranked).map(itemOf);
}

/** A skill does not repeat what its plugin's line says, such as that both have changed. */
function withoutEchoes(lines: readonly Line[], subjects: readonly Subject[]): Line[] {
  const holders = holdersOf(subjects);
  const bySubject = groupBy(lines, ({ subjectId }) => subjectId);
  return lines.filter(({ subjectId, kind, reason }) => {
    const holder = subjectId === undefined ? undefined : holders.get(subjectId);
    const said = holder && bySubject.get(holder.id);
    return !said?.some((line) => line.kind === kind && line.reason === reason);
  });
}

/** All the reasons to read a subject go into the most urgent of its lines that asks for that. */
function withOneReadingEach(ranked: readonly Line[]): Line[] {
  const readings = groupBy(
    ranked.filter(({ kind, subjectId }) => subjectId !== undefined && READINGS.includes(kind)),
    ({ subjectId }) => subjectId,
  );
  return ranked.flatMap((line) => {
    const same = readings.get(line.subjectId);
    if (!same?.includes(line)) return line;
    if (line !== same[0]) return [];
    // The findings come first, and a ruling last, since it ends in somebody's own words.
    return { ...line, reason: unique(same.map(({ reason }) => reason).reverse()).join(' ') };
  });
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
