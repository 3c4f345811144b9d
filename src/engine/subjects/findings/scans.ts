// The earlier scans that a subject keeps: the last one, and the approved one if that is older.
import { holdingOn, recordsOn } from '../approval/standing';
import type { Locks } from '../approval/model';
import type { Scoring } from './scoring';
import type { EarlierScan, FindingsSubject } from './subject';

export function scanWith<Scan extends Pick<EarlierScan, 'facts'>>(
  scoring: Scoring,
  digest: string | undefined,
  scans: readonly (Scan | null | undefined)[],
): Scan | undefined {
  if (digest === undefined) return undefined;
  return (
    scans.find((scan) => scan && scoring.packageOf(scan.facts)?.contents?.digest === digest) ??
    undefined
  );
}

/** What must outlast a re-scan for later versions to be compared with the approved one. */
export function approvedScanToKeep<Subject extends FindingsSubject>(
  scoring: Scoring,
  locks: Locks,
  subject: Subject,
): Subject['approvedScan'] {
  const scanned = scoring.packageOf(subject.facts);
  const approved =
    scanned && holdingOn(locks, subject, scanned).find(({ status }) => status === 'approved');
  // The present scan is about to become the last one.
  if (scanWith(scoring, approved?.digest, [subject])) return undefined;
  return scanWith(scoring, approved?.digest, [subject.previous, subject.approvedScan]);
}

/** For a share. A lock file stays behind, so what it says of the subject travels as records. */
export function withLockedApprovals<Subject extends FindingsSubject>(
  scoring: Scoring,
  locks: Locks,
  subject: Subject,
): Subject {
  const scanned = scoring.packageOf(subject.facts);
  const records = scanned ? recordsOn(locks, subject, scanned) : [];
  return {
    ...subject,
    approvals: records.length > 0 ? records : undefined,
    approvedScan: undefined,
  };
}
