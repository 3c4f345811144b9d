import { remember } from '../../base/remember';
import { threadsOf, withThreads } from '../../subjects/kind/ledger';
import type { Stamped } from '../../subjects/kind/stamp';
import { kindOf, reporterOf, type Subject } from '../../subjects/table';
import type { Snapshot } from '../state/snapshot';
import { type AnyLedger, ledgersOf } from './threads';

/** Names the scan that a subject shows, in a way that outlasts the masking of a share. */
export const scanIdOf = remember(
  (subject: Subject): string | undefined => subject.scanId ?? reporterOf(subject).scanId?.(subject),
);

export const earlierScanOf = remember((subject: Subject): Subject | null => {
  const { id, name } = subject;
  return (
    kindOf(subject).splitRescan(subject, { id, name, decisions: [], previous: null })?.[0] ?? null
  );
});

/** The subject's scan of this id: its present one or the one before. */
export function scanNamed(subject: Subject, scanId: string | undefined): Subject | null {
  const earlier = earlierScanOf(subject);
  // Shares of format 1 name no scan, which is safe only where there has been just one.
  if (scanId === undefined) return earlier ? null : subject;
  if (scanIdOf(subject) === scanId) return subject;
  return earlier && scanIdOf(earlier) === scanId ? earlier : null;
}

/** The subject with records that were made on the scan `from`. It is the same object if none is new. */
export function withRecords(
  world: Snapshot,
  own: Subject,
  recordsOf: (ledger: AnyLedger) => readonly Stamped[],
  from: Subject | null,
): Subject {
  return ledgersOf(own).reduce((subject, ledger) => {
    const given = recordsOf(ledger);
    if (given.length === 0) return subject;
    const topics = ledger.topics(world, subject);
    const held = ledger.read(subject);
    const before = threadsOf(ledger, topics, held);
    const after = threadsOf(ledger, topics, held, ledger.carry?.(given, from, subject) ?? given);
    const isNew = [...after].some(
      ([topic, { entries }]) => entries.length !== before.get(topic)?.entries.length,
    );
    return isNew ? withThreads(ledger, subject, after.values()) : subject;
  }, own);
}
