import { isRecord } from '../../base/validate';
import { readSavedWorkspace, SAVED_FORMAT } from './schema';
import type { DataFormat } from '../../io/formats/format';

export const savedWorkspace: DataFormat = {
  id: 'workspace',
  label: 'Riskdeck workspace',
  syntax: 'data',
  recognise: ([first]) => isRecord(first) && first.format === SAVED_FORMAT,
  read: (values, { source }) =>
    values.map((value) => ({ kind: 'workspace', source, saved: readSavedWorkspace(value) })),
};
