import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { cvesIn } from '../../src/engine/packages/identity';
import { alertOfRecord, type ScanRecord } from '../../src/engine/subjects/alerts/import/records';
import type { Accounting, Alert, AlertsFacts } from '../../src/engine/subjects/alerts/model/facts';
import type { VexStatement } from '../../src/engine/subjects/alerts/vex/model';
import { sum, unique } from '../../src/engine/base/collections';
import { SCANNER_FORMATS } from '../../src/engine/subjects/alerts/scanners/table';
import { findJson } from '../../src/engine/io/text/json';
import { load, only } from './load';
import type { Check, Part } from './part';
import { filesUnder, readIndex } from './samples';

const indexRow = z.object({
  file: z.string(),
  raw_records: z.coerce.number(),
  distinct_triples: z.coerce.number(),
  triples_in_kev: z.coerce.number(),
  kev_cves: z.string().transform((cell) => cell.split(',').filter(Boolean).sort()),
});
type IndexRow = z.infer<typeof indexRow>;

/** One advisory against one package, before aliases merge or closed alerts drop. */
interface Triple {
  readonly key: string;
  readonly ids: readonly string[];
}

function idsOf({ vulnId, aliases = [] }: Alert): string[] {
  return [vulnId, ...aliases];
}

/** The index counts names as they are spelled, so `Django` and `django` are two. */
function tripleOfRecord(record: ScanRecord): Triple {
  return {
    key: `${record.name ?? record.purl ?? ''} ${record.id}`,
    ids: idsOf(alertOfRecord(record)),
  };
}

function triplesOfStatements(statements: readonly VexStatement[]): Triple[] {
  return statements.flatMap(({ ids, packages }) =>
    (packages.length > 0 ? packages : ['']).map((name) => ({
      key: `${name} ${ids[0] ?? ''}`,
      ids,
    })),
  );
}

/** The importer's records, or null for a file that is no scanner's. */
export async function recordsIn(
  path: string,
): Promise<{ records: ScanRecord[]; raw: number } | null> {
  const { values } = findJson(new TextDecoder().decode(await readFile(path)), () => undefined);
  const format = SCANNER_FORMATS.find(({ recognise }) => recognise(values));
  const scans = format?.scan(values, { source: path, warn: () => undefined });
  if (!scans) return null;
  const records = scans.flatMap((scan) => scan.records);
  return { records, raw: records.length - sum(scans.map(({ expanded = 0 }) => expanded)) };
}

export function checkSubjects(
  row: Pick<IndexRow, 'file' | 'raw_records'>,
  subjects: readonly AlertsFacts[],
  records: readonly ScanRecord[],
  check: Check,
): void {
  const total = (field: keyof Accounting): number => sum(subjects.map((s) => s.accounting[field]));
  const alerts = subjects.flatMap((subject) => subject.alerts);
  const accounted = total('closed') + total('suppressed') + total('merged') + alerts.length;
  check(
    `${row.file}: every record is accounted for`,
    [total('records'), accounted - total('expanded'), total('alerts')],
    [row.raw_records, row.raw_records, alerts.length],
  );
  const placed = new Set(
    alerts.flatMap((alert) =>
      idsOf(alert).map((id) => `${alert.details?.packageName ?? ''} ${id}`),
    ),
  );
  const lost = records
    .filter(({ dropped }) => !dropped)
    .map(alertOfRecord)
    .filter(({ details, vulnId }) => !placed.has(`${details.packageName} ${vulnId}`));
  check(`${row.file}: every open record is in an alert`, lost, []);
  const keys = subjects.flatMap((subject) => unique(subject.alerts.map(({ key }) => key)));
  const valid = keys.filter((key) => /^[\w.:/@+-]{1,160}$/.test(key));
  check(`${row.file}: keys are valid and distinct`, valid.length, alerts.length);
}

async function checkScan(
  folder: string,
  row: IndexRow,
  kev: ReadonlySet<string>,
  check: Check,
): Promise<void> {
  const path = join(folder, row.file);
  const { documents, problems } = await load(path);
  const errors = problems.filter(({ level }) => level === 'error');
  check(`${row.file}: is read`, [errors, documents.length > 0], [[], true]);

  const subjects = documents.flatMap((one) => (one.kind === 'alerts' ? [one.facts] : []));
  const statements = documents.flatMap((one) => (one.kind === 'vex' ? one.vex.statements : []));
  const scanned = await recordsIn(path);
  const triples = scanned?.records.map(tripleOfRecord) ?? triplesOfStatements(statements);
  const inKev = (ids: readonly string[]): string[] =>
    ids.flatMap(cvesIn).filter((cve) => kev.has(cve));
  const distinct = (some: readonly Triple[]): number => unique(some.map(({ key }) => key)).length;
  check(
    `${row.file}: records, triples, triples in KEV`,
    [
      scanned?.raw ?? statements.length,
      distinct(triples),
      distinct(triples.filter(({ ids }) => inKev(ids).length > 0)),
    ],
    [row.raw_records, row.distinct_triples, row.triples_in_kev],
  );
  if (subjects.length > 0) checkSubjects(row, subjects, scanned?.records ?? [], check);

  // The index counts closed alerts too, and those make no alert.
  const closed = (scanned?.records ?? []).filter(({ dropped }) => dropped).map(alertOfRecord);
  const alerts = [...subjects.flatMap((subject) => subject.alerts), ...closed];
  const ids = [...alerts.flatMap(idsOf), ...statements.flatMap((statement) => statement.ids)];
  check(`${row.file}: KEV entries`, unique(inKev(ids)).sort(), row.kev_cves);
}

export const scans: Part = {
  name: 'Scanner reports',
  async run(samples, check) {
    const folder = join(samples, 'scans');
    const index = await readIndex(folder, indexRow);
    check('every file is listed', await filesUnder(folder), index.map(({ file }) => file).sort());
    const catalogue = (await filesUnder(join(samples, 'feeds'))).find((name) =>
      name.startsWith('kev'),
    );
    const { kev } = only(
      'threat',
      await load(join(samples, 'feeds', catalogue ?? 'kev.json')),
    ).threat;
    const listed = new Set(kev?.entries.map(({ cve }) => cve));
    for (const row of index) await checkScan(folder, row, listed, check);
  },
};
