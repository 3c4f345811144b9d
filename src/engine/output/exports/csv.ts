import { inChunks } from '../../base/json-text';
import { CSV_COLUMNS, type CsvCells } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import { reporterOf } from '../../subjects/table';
import { BYTE_ORDER_MARK, cell } from './csv-cell';
import { maskerFor, type TextExport } from './export';
import type { Results } from './results';

export const csv: TextExport = {
  id: 'csv',
  label: 'CSV',
  purpose: 'A row for each finding or verdict, for spreadsheets',
  role: 'report',
  extension: '.csv',
  mimeType: 'text/csv',
  output: 'text',
  write: ({ results, everySubject }) => inChunks(lines(results, maskerFor(results, everySubject))),
};

function* lines({ subjects, problems }: Results, mask: Masker): Generator<string> {
  yield `${BYTE_ORDER_MARK}${CSV_COLUMNS.join(',')}\r\n`;
  for (const subject of subjects) {
    const { name, kind, verdict, integrity, reason } = subject.card;
    const about = { subject: mask.text(name), kind, subject_verdict: verdict, integrity };
    let isEmpty = true;
    for (const cells of reporterOf(subject).csv(subject, mask)) {
      isEmpty = false;
      yield line(Object.assign(cells, about));
    }
    // An inconclusive scan has no findings either, and must not vanish from the sheet.
    if (isEmpty) yield line({ ...about, reason: mask.text(reason) });
  }
  for (const { source, level, message } of problems) {
    if (level !== 'error') continue;
    const reason = mask.text(message);
    yield line({ subject: mask.path(source), subject_verdict: 'Did not load', reason });
  }
}

function line(cells: CsvCells): string {
  return `${CSV_COLUMNS.map((column) => cell(cells[column])).join(',')}\r\n`;
}
