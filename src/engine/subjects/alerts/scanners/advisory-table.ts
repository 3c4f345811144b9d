import { Refusal } from '../../../base/refusal';
import { columnOf, findHeader, readRows, type Header, type Row } from '../../../io/csv/table';
import type { TextFormat } from '../../../io/formats/format';
import { NAME_HEADINGS, PURL_HEADINGS } from '../../../packages/headings';
import type { ScanRecord, Scope } from '../import/records';
import { fixesIn } from '../import/versions';
import type { AlertsDocument } from '../model/facts';
import { listDocument, warnOfSkipped } from './advisory-ids';
import { idsIn } from '../../../packages/ids-in-text';

/** The headings that each field goes by, most telling first. */
const HEADINGS = {
  ids: 'vulnid vulnerabilityid vulnerability advisoryid advisory ghsaid ghsa cveid cve cves id ids aliases',
  name: NAME_HEADINGS,
  ecosystem: 'ecosystem packageecosystem packagetype packagemanager',
  purl: PURL_HEADINGS,
  version: 'installedversion installed packageversion currentversion version',
  fix: 'fixedversion fixversion fixversions fixedin patchedversion firstpatchedversion fix',
  manifest: 'manifest manifestpath lockfile path target file',
  scope: 'scope dependencyscope',
  title: 'title summary',
  severity: 'severity',
  state: 'state',
} as const;

const ID_HEADINGS = HEADINGS.ids.split(' ');
const CLOSED = /^(?:closed|fixed|resolved|dismissed|auto[_ -]dismissed)$/i;
const CHARACTERS_SAMPLED = 16_384;

function headerOf(content: string): Header | null {
  if (/^\s*</.test(content)) return null;
  const header = findHeader(content, (names) => names.some((name) => ID_HEADINGS.includes(name)));
  if (!header || idsIn(header.preamble).length > 0) return null;
  // A line such as "id:" in YAML folds to the same name as a heading.
  const line = content.slice(header.preamble.length, header.offset);
  if (header.names.length === 1 && /[:#]/.test(line)) return null;
  const sample = content.slice(header.offset, header.offset + CHARACTERS_SAMPLED);
  return idsIn(sample).length > 0 ? header : null;
}

function scopeOf(cell: string): Scope {
  if (/^(?:dev|development|test)$/i.test(cell)) return 'development';
  return /^(?:runtime|prod|production)$/i.test(cell) ? 'runtime' : 'unknown';
}

function rowReader(header: Header): (row: Row) => ScanRecord[] {
  const idColumns = ID_HEADINGS.map((name) => columnOf(header, name)).filter((at) => at !== -1);
  const columns = new Map(
    Object.entries(HEADINGS).map(([field, names]) => [
      field,
      columnOf(header, ...names.split(' ')),
    ]),
  );
  return ({ cells }) => {
    const cell = (field: keyof typeof HEADINGS): string => cells[columns.get(field) ?? -1] ?? '';
    const [own = [], ...others] = idColumns
      .map((column) => idsIn(cells[column] ?? ''))
      .filter((ids) => ids.length > 0);
    // Several ids in one cell are several flaws; ids in other columns are names of the same one.
    return own.map((id) => ({
      id,
      aliases: own.length === 1 ? others.flat() : [],
      ecosystem: cell('ecosystem'),
      name: cell('name'),
      purl: cell('purl'),
      versions: [cell('version')],
      fixVersions: fixesIn(cell('fix')),
      manifests: [cell('manifest')],
      scope: scopeOf(cell('scope')),
      title: cell('title'),
      severity: cell('severity'),
      dropped: CLOSED.test(cell('state')) ? 'closed' : undefined,
    }));
  };
}

export const advisoryTable: TextFormat<AlertsDocument> = {
  id: 'advisory-csv',
  label: 'CSV of advisories',
  syntax: 'text',
  recognise: (content) => headerOf(content) !== null,
  read: (content, context) => {
    const header = headerOf(content);
    const rows = header ? readRows(content, header, 'CSV file') : [];
    const found = header ? rows.map(rowReader(header)) : [];
    if (found.every((records) => records.length === 0)) {
      throw new Refusal(
        'unrecognised',
        'No row of this CSV file has an advisory id in its id column. Head that column vuln_id.',
      );
    }
    const skipped = rows.filter((_, index) => found[index]?.length === 0);
    warnOfSkipped(
      skipped.map(({ number }) => `row ${number}`),
      'row',
      context,
    );
    return [listDocument(context.source, found.flat())];
  },
};
