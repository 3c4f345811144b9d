import { normaliseEcosystem, normalisePackageName } from '../../../packages/ecosystems';
import { compareVersions } from '../../../packages/version-order';
import { aliasRecordOf, type OsvRecord } from '../../../threat/osv-record';
import type { ScanRecord } from '../import/records';

type Entry = NonNullable<OsvRecord['affected']>[number];
type Events = NonNullable<NonNullable<Entry['ranges']>[number]['events']>;

function entriesOf({ affected }: OsvRecord, label: string, name: string): Entry[] {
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
  return label.includes(':') || ofRelease.length > 0 ? ofRelease : named;
}

function timelinesOf({ ranges }: Entry): Events[] {
  return (ranges ?? []).flatMap(({ type, events }) =>
    type?.toUpperCase() === 'GIT' || !events ? [] : [events],
  );
}

/** Events may come in any order, and "0" stands before every version. */
function rangesOf(ecosystem: string, events: Events): string[] {
  const versionOf = (event: Events[number]): string =>
    event.introduced ?? event.fixed ?? event.last_affected ?? '';
  const sorted = events
    .filter(versionOf)
    .sort(
      (a, b) =>
        Number(b.introduced === '0') - Number(a.introduced === '0') ||
        compareVersions(ecosystem, versionOf(a), versionOf(b)),
    );
  const ranges: string[] = [];
  let start: string | null = sorted.some(({ introduced }) => introduced) ? null : '';
  for (const { introduced, fixed, last_affected: last } of sorted) {
    if (introduced) start ??= introduced === '0' ? '' : `>=${introduced} `;
    else if (start !== null) {
      ranges.push(start + (fixed ? `<${fixed}` : `<=${last ?? ''}`));
      start = null;
    }
  }
  return start === null ? ranges : [...ranges, start.trim() || '*'];
}

/** An entry with no range lists its versions. One with neither says nothing that can be used. */
function affectedOf(ecosystem: string, entries: readonly Entry[]): string[] | undefined {
  const each = entries.map((entry) => {
    const ranges = timelinesOf(entry).flatMap((events) => rangesOf(ecosystem, events));
    return ranges.length > 0 ? ranges : (entry.versions ?? []).map((one) => `=${one}`);
  });
  return each.every(({ length }) => length > 0) ? each.flat() : undefined;
}

/** What an OSV record says of one package. `ecosystem` is in any spelling. */
export function scanRecordOfOsv(record: OsvRecord, ecosystem: string, name: string): ScanRecord {
  const { id, aliases } = aliasRecordOf(record);
  const severity = record.database_specific?.severity;
  const entries = entriesOf(record, ecosystem, name);
  return {
    id,
    aliases,
    ecosystem,
    name,
    fixVersions: entries.flatMap(timelinesOf).flatMap((events) => events.map(({ fixed }) => fixed)),
    affected: affectedOf(normaliseEcosystem(ecosystem), entries),
    cwes: record.database_specific?.cwe_ids,
    title: record.summary,
    severity: typeof severity === 'string' ? severity : undefined,
    url: /^[\w.:-]+$/.test(id) ? `https://osv.dev/vulnerability/${id}` : undefined,
    dropped: record.withdrawn ? 'closed' : undefined,
  };
}
