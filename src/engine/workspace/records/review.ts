// What a merge has done to a subject's records, and the settling of its conflicts.
import type { Conflict, RecordChange, SubjectMerge } from '../../protocol/views/records';
import { keyOf, threadsOf, withThreads } from '../../subjects/kind/ledger';
import { stampOver } from '../../subjects/kind/stamp';
import { kindOf, type Subject } from '../../subjects/table';
import { findSubject, type Snapshot } from '../state/snapshot';
import { type AnyLedger, ledgersOf, viewRecord } from './threads';

const CHANGES_LISTED = 500;
const NO_ROW = 'A row that this scan does not have';

export function conflictId(
  { id }: Pick<Subject, 'id'>,
  { name }: AnyLedger,
  topic: string,
): string {
  return `${id} ${name} ${topic}`;
}

export function describeMerge(start: Snapshot, end: Snapshot, subject: Subject): SubjectMerge {
  const earlier = findSubject(start.workspace, subject.id);
  const changes: RecordChange[] = [];
  const conflicts: Conflict[] = [];
  for (const ledger of ledgersOf(subject)) {
    const topics = ledger.topics(end, subject);
    const before = threadsOf(ledger, topics, earlier ? ledger.read(earlier) : []);
    for (const [topic, thread] of threadsOf(ledger, topics, ledger.read(subject))) {
      const was = before.get(topic);
      if (was?.entries.length === thread.entries.length) continue;
      const title = topics.titleOf(topic) ?? NO_ROW;
      const after = viewRecord(ledger, thread, thread.standing);
      if (thread.rivals.length > 0) {
        const rivals = thread.rivals.map((entry) => viewRecord(ledger, thread, entry));
        const held = was?.entries.map((entry) => keyOf(ledger, entry)) ?? [];
        const records = [after, ...rivals].map((one) => ({
          ...one,
          isOwn: held.includes(one.key),
        }));
        conflicts.push({ id: conflictId(subject, ledger, topic), title, records });
      } else if (!was || keyOf(ledger, was.standing) !== after.key) {
        changes.push({ title, before: was ? ledger.says(was.standing) : null, after });
      }
    }
  }
  return {
    before: earlier ? kindOf(earlier).assess(start, earlier).card : null,
    after: kindOf(subject).assess(end, subject).card,
    changes: changes.slice(0, CHANGES_LISTED),
    changeCount: changes.length,
    conflicts,
  };
}

/** Makes each chosen record again, over all the others, so that the choice travels like any record. */
export function withChoices(
  world: Snapshot,
  own: Subject,
  chosen: Readonly<Record<string, string>>,
): Subject {
  return ledgersOf(own).reduce((subject, ledger) => {
    const topics = ledger.topics(world, subject);
    const held = ledger.read(subject);
    const made = [...threadsOf(ledger, topics, held)].flatMap(([topic, { entries }]) => {
      const key = chosen[conflictId(subject, ledger, topic)];
      const entry = entries.find((one) => keyOf(ledger, one) === key);
      const replaced = entries.map(({ stamp }) => stamp.id);
      return entry ? { ...entry, ...stampOver(world.signature, replaced) } : [];
    });
    if (made.length === 0) return subject;
    return withThreads(ledger, subject, threadsOf(ledger, topics, held, made).values());
  }, own);
}
