import type { Passage } from './findings';

export const TOPICS = [
  'secrets',
  'addresses',
  'rules',
  'concealment',
  'persistence',
  'money',
  'damage',
] as const;
export type Topic = (typeof TOPICS)[number];

const PASSAGES_KEPT = 10;
/** A tool's description is met twice: by itself, and between the quotes of its source. */
const PUNCTUATION = /[^\p{L}\p{N}]+/gu;

/** The best of several ranked lists, taking from each in turn. A text is listed once. */
export function mergePassages(lists: readonly (readonly Passage[])[]): Passage[] {
  const seen = new Set<string>();
  return lists
    .flatMap((list) => list.map((passage, rank) => ({ passage, rank })))
    .sort((a, b) => a.rank - b.rank || b.passage.topics.length - a.passage.topics.length)
    .map(({ passage }) => passage)
    .filter(({ text }) => seen.size < seen.add(text.replace(PUNCTUATION, '')).size)
    .slice(0, PASSAGES_KEPT);
}
