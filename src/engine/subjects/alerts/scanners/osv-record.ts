import { normaliseEcosystem, normalisePackageName } from '../../../packages/ecosystems';
import { aliasRecordOf, type OsvRecord } from '../../../threat/osv-record';
import type { ScanRecord } from '../import/records';

function fixesOf({ affected }: OsvRecord, label: string, name: string): string[] {
  const ecosystem = normaliseEcosystem(label);
  const spell = (one: string): string => normalisePackageName(ecosystem, one).toLowerCase();
  const named = (affected ?? []).filter(
    ({ package: own }) =>
      spell(own?.name ?? '') === spell(name) &&
      normaliseEcosystem(own?.ecosystem ?? label) === ecosystem,
  );
  // Each release of a distribution has its own entry, and another release's fix is of no use.
  const ofRelease = named.filter(({ package: own }) =>
    `${own?.ecosystem ?? ''}:`.startsWith(`${label}:`),
  );
  return (label.includes(':') || ofRelease.length > 0 ? ofRelease : named)
    .flatMap(({ ranges }) => ranges ?? [])
    .filter(({ type }) => type?.toUpperCase() !== 'GIT')
    .flatMap(({ events }) => (events ?? []).flatMap(({ fixed }) => fixed ?? []));
}

/** What an OSV record says of one package. `ecosystem` is in any spelling. */
export function scanRecordOfOsv(record: OsvRecord, ecosystem: string, name: string): ScanRecord {
  const { id, aliases } = aliasRecordOf(record);
  const severity = record.database_specific?.severity;
  return {
    id,
    aliases,
    ecosystem,
    name,
    fixVersions: fixesOf(record, ecosystem, name),
    title: record.summary,
    severity: typeof severity === 'string' ? severity : undefined,
    url: /^[\w.:-]+$/.test(id) ? `https://osv.dev/vulnerability/${id}` : undefined,
    dropped: record.withdrawn ? 'closed' : undefined,
  };
}
