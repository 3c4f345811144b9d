export interface SearchTerm {
  /** In lower case. */
  readonly text: string;
  readonly excluded: boolean;
}

const TERM = /(-?)(?:"([^"]*)"?|(\S+))/g;

export function parseSearch(search: string): SearchTerm[] {
  return Array.from(search.toLowerCase().matchAll(TERM), ([, minus, phrase, word]) => ({
    text: phrase ?? word ?? '',
    excluded: minus === '-',
  })).filter(({ text }) => text !== '' && text !== '-');
}
