import { dataInPage, readShareData } from './read-share';
import type { TextFormat } from '../../io/formats/format';

export const sharePage: TextFormat = {
  id: 'share-page',
  label: 'Riskdeck shared view',
  syntax: 'text',
  recognise: (text) => dataInPage(text) !== null,
  read: (text, { source }) => [
    { kind: 'workspace', source, saved: readShareData(dataInPage(text) ?? '') },
  ],
};
