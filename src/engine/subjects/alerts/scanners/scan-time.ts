import { isList, isRecord } from '../../../base/validate';

/** Where Trivy, Grype, CycloneDX, Dependency-Check, GitLab and SARIF state it. */
const PLACES = [
  'CreatedAt',
  'descriptor.timestamp',
  'metadata.timestamp',
  'meta.timestamp',
  'projectInfo.reportDate',
  'scan.end_time',
  'runs.0.invocations.0.endTimeUtc',
  // govulncheck gives only the age of its database, which never goes back.
  'config.db_last_modified',
].map((path) => path.split('.'));

/** When the report was made, so that an older one does not replace a newer. */
export function scanTimeOf(report: unknown): { scannedAt?: string } {
  const member = (value: unknown, key: string): unknown =>
    isList(value) ? value[Number(key)] : isRecord(value) ? value[key] : undefined;
  const scannedAt = PLACES.map((path) => path.reduce(member, report)).find(
    // Go writes the year 1 for a time that was never set.
    (time): time is string => typeof time === 'string' && /^2\d{3}-\d\d-\d\d/.test(time),
  );
  return scannedAt === undefined ? {} : { scannedAt };
}
