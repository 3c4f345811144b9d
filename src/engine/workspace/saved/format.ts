import { isRecord } from '../../base/validate';
import type { DataFormat, TextFormat } from '../../io/formats/format';
import { dataInPage, readShareData } from './read-share';
import { readSavedWorkspace, SAVED_FORMAT, type WorkspaceDocument } from './schema';

export const savedWorkspace: DataFormat<WorkspaceDocument> = {
  id: 'workspace',
  label: 'Riskdeck workspace',
  syntax: 'data',
  recognise: ([first]) => isRecord(first) && first.format === SAVED_FORMAT,
  read: (values, { source }) =>
    values.map((value) => ({ kind: 'workspace', source, saved: readSavedWorkspace(value) })),
};

export const sharePage: TextFormat<WorkspaceDocument> = {
  id: 'share-page',
  label: 'Riskdeck shared view',
  syntax: 'text',
  recognise: (text) => dataInPage(text) !== null,
  read: (text, { source }) => [
    { kind: 'workspace', source, saved: readShareData(dataInPage(text) ?? '') },
  ],
};
