import { isRecord } from '../common/validate';
import { readSavedWorkspace, SAVED_FORMAT } from '../workspace/saved/schema';
import type { DataFormat } from './format';

export const savedWorkspace: DataFormat = {
  id: 'workspace',
  label: 'Riskdeck workspace',
  syntax: 'data',
  recognise: ([first]) => isRecord(first) && first.format === SAVED_FORMAT,
  read: (values, { source }) =>
    values.map((value) => ({ kind: 'workspace', source, saved: readSavedWorkspace(value) })),
};
