import { unique } from '../../base/collections';
import { Refusal } from '../../base/refusal';
import { latestDay, readDays, warnOfUnreadDate } from '../../io/csv/dates';
import { columnOf, findHeader, readRows, type Header, type Row } from '../../io/csv/table';
import type { FormatContext, TextFormat } from '../../io/formats/format';
import { PACKAGE_HEADINGS } from '../../packages/headings';
import { isCve, normaliseId } from '../../packages/identity';
import { truncate } from '../../protocol/text';
import type { EpssScores, ThreatDocument } from '../model';

const CVE = ['cve', 'cveid'];
const PROBABILITY = ['epss', 'epssscore', 'epssprobability', 'epss%'];
const PERCENTILE = ['percentile', 'epsspercentile', 'percentile%'];
const DATE = ['date', 'scoredate', 'created'];
const KNOWN = new Set([
  ...CVE,
  ...PROBABILITY,
  ...PERCENTILE,
  ...DATE,
  'model',
  'modelversion',
  '',
]);
const DAILY_COMMENT = /model_version/i;

/** Every daily file since 2021 has had more rows than this. */
const WHOLE_FILE_ROWS = 60_000;
const NUMBER = /^(\d*[.,]?\d+(?:e[-+]?\d+)?)\s*(%?)$/i;

function isHeader(names: readonly string[], preamble: string): boolean {
  const has = (wanted: readonly string[]): boolean => columnOf({ names }, ...wanted) !== -1;
  if (!has(CVE) || !(has(PROBABILITY) || has(PERCENTILE))) return false;
  if (DAILY_COMMENT.test(preamble) || names.every((name) => KNOWN.has(name))) return true;
  // Scores beside a package are someone's list of alerts.
  return has(PROBABILITY) && has(PERCENTILE) && !has(PACKAGE_HEADINGS);
}

function fractionIn({ number, cells }: Row, column: number, header: Header): number {
  const name = header.names[column] ?? '';
  const cell = cells[column] ?? '';
  const [, digits, sign] = NUMBER.exec(cell) ?? [];
  if (digits === undefined) {
    throw new Refusal(
      'malformed',
      cell === ''
        ? `Row ${number} of this EPSS file has no ${name}, so the file may be cut off. Download it again.`
        : `Row ${number} of this EPSS file has "${truncate(cell, 40)}" as its ${name}, which is no number. Use the file as downloaded.`,
    );
  }
  const written = Number(digits.replace(',', '.'));
  const isPercent = sign === '%' || name.endsWith('%');
  // Plain division would turn 99% into a hair under or over a threshold.
  const value = isPercent ? Number((written / 100).toPrecision(12)) : written;
  if (value > 1) {
    throw new Refusal(
      'ambiguous',
      `Row ${number} of this EPSS file has ${cell} as its ${name}, which runs from 0 to 1. A spreadsheet may have dropped the decimal point or a percent sign. Use the file as downloaded.`,
    );
  }
  return value;
}

function readColumns(
  content: string,
  header: Header,
): Pick<EpssScores, 'cves' | 'probabilities' | 'percentiles'> & { dates: string[] } {
  const cveColumn = columnOf(header, ...CVE);
  const probability = columnOf(header, ...PROBABILITY);
  const percentile = columnOf(header, ...PERCENTILE);
  if (probability === -1 || percentile === -1) {
    throw new Refusal(
      'invalid',
      'This EPSS file needs both an epss and a percentile column, and one cannot stand in for the other. Download a current daily file.',
    );
  }
  const rows = readRows(content, header, 'EPSS file');
  const cves = rows.map(({ number, cells }) => {
    const cve = normaliseId(cells[cveColumn] ?? '');
    if (isCve(cve)) return cve;
    throw new Refusal(
      'invalid',
      `Row ${number} of this EPSS file has "${truncate(cells[cveColumn] ?? '', 40)}" where a CVE id belongs. Use the file as downloaded.`,
    );
  });
  const dateColumn = columnOf(header, ...DATE);
  return {
    cves,
    probabilities: rows.map((row) => fractionIn(row, probability, header)),
    percentiles: rows.map((row) => fractionIn(row, percentile, header)),
    dates: unique(rows.map(({ cells }) => cells[dateColumn] ?? '')),
  };
}

export function readEpssCsv(content: string, { source, warn }: FormatContext): EpssScores {
  const header = findHeader(content, isHeader);
  if (!header)
    throw new Refusal(
      'unrecognised',
      'This is not an EPSS file: it has no cve,epss,percentile header.',
    );
  const { dates, ...columns } = readColumns(content, header);
  if (columns.cves.length === 0) {
    throw new Refusal('empty', 'This EPSS file has a header and no scores. Download it again.');
  }
  const stated = /score_date\W+([^,;\t"\n]+)/i.exec(header.preamble)?.[1];
  const date = readDays([stated ?? ''])[0] ?? latestDay(readDays(dates));
  if (date === null) warnOfUnreadDate([stated, ...dates], warn);
  return {
    source,
    date,
    complete: DAILY_COMMENT.test(header.preamble) || columns.cves.length >= WHOLE_FILE_ROWS,
    ...columns,
  };
}

export const epssCsv: TextFormat<ThreatDocument> = {
  id: 'epss-csv',
  label: 'EPSS file',
  syntax: 'text',
  recognise: (content) => findHeader(content, isHeader) !== null,
  read: (content, { source, warn }) => {
    const epss = readEpssCsv(content, { source, warn });
    if (!epss.complete && findHeader(content, isHeader)?.names.some((name) => !KNOWN.has(name))) {
      warn('It was read as EPSS scores. To read it as a list of alerts, add a package column.');
    }
    return [{ kind: 'threat', source, threat: { epss } }];
  },
};
