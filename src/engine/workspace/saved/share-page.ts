import type { TextFormat } from '../../io/formats/format';
import { dataInPage, readShareData } from './read-share';
import type { WorkspaceDocument } from './schema';

export const sharePage: TextFormat<WorkspaceDocument> = {
  id: 'share-page',
  label: 'Riskdeck shared view',
  syntax: 'text',
  recognise: (text) => dataInPage(text) !== null,
  read: (text, { source }) => [
    { kind: 'workspace', source, saved: readShareData(dataInPage(text) ?? '') },
  ],
};
