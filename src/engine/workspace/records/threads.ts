import { unique } from '../../base/collections';
import type { RecordView } from '../../protocol/views/records';
import {
  keyOf,
  type Ledger,
  type Signed,
  type Thread,
  threadsOf,
} from '../../subjects/kind/ledger';
import { reporterOf, type Subject } from '../../subjects/table';
import { findSubject, type Snapshot } from '../state/snapshot';

export type AnyLedger = Ledger<Subject, Snapshot>;

export function ledgersOf(subject: Pick<Subject, 'kind'>): readonly AnyLedger[] {
  return reporterOf(subject).ledgers;
}

export function viewRecord(
  ledger: AnyLedger,
  { standing, rivals }: Thread,
  entry: Signed,
): RecordView {
  const { by, at } = entry.stamp;
  return {
    key: keyOf(ledger, entry),
    says: ledger.says(entry),
    reason: ledger.reasonOf(entry),
    by,
    day: ledger.dayOf?.(entry) ?? (at.slice(0, 10) || null),
    status: entry === standing ? 'standing' : rivals.includes(entry) ? 'rival' : 'replaced',
  };
}

/** All that was ever recorded on a row: for each sort of record, the latest first. */
export function historyOf(world: Snapshot, subjectId: string, rowId: string): RecordView[] {
  const subject = findSubject(world.workspace, subjectId);
  if (!subject) return [];
  return ledgersOf(subject).flatMap((ledger) => {
    const entries = ledger.read(subject);
    if (entries.length === 0) return [];
    const topics = ledger.topics(world, subject);
    const own = entries.filter((entry) => topics.of(entry) === rowId);
    const thread = threadsOf(ledger, topics, own).get(rowId);
    return thread?.entries.map((entry) => viewRecord(ledger, thread, entry)).reverse() ?? [];
  });
}

/** The names on the subjects' records. */
export function authorsOf(subjects: readonly Subject[]): string[] {
  const names = subjects.flatMap((subject) =>
    ledgersOf(subject).flatMap((ledger) =>
      ledger.read(subject).map(({ stamp }) => stamp?.by ?? ''),
    ),
  );
  return unique(names).filter((name) => name !== '');
}
