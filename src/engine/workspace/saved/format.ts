import { isRecord } from '../../base/validate';
import type { DataFormat } from '../../io/formats/format';
import { readSavedWorkspace, SAVED_FORMAT, type WorkspaceDocument } from './schema';

export const savedWorkspace: DataFormat<WorkspaceDocument> = {
  id: 'workspace',
  label: 'Riskdeck workspace',
  syntax: 'data',
  recognise: ([first]) => isRecord(first) && first.format === SAVED_FORMAT,
  read: (values, { source }) =>
    values.map((value) => ({ kind: 'workspace', source, saved: readSavedWorkspace(value) })),
};
