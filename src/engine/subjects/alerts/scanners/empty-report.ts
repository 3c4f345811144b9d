import { isList } from '../../../base/validate';
import { scannerFormat } from './scanner';

function holdsOnlyEmptyPages(value: unknown): boolean {
  return isList(value) && value.every((page) => isList(page) && page.length === 0);
}

export const emptyReport = scannerFormat({
  id: 'empty-report',
  label: 'Empty alert list',
  producer: 'Unnamed scanner',
  isOwn: (value) => value === null || holdsOnlyEmptyPages(value),
  scanReport: () => ({
    name: '',
    records: [],
    inconclusive:
      'The file is an empty list. Dependabot and older releases of Trivy and pip-audit write that when they find nothing, but so does a filter that matched nothing, and the file names no scanner.',
  }),
});
