import { getOrCreate } from '../../base/collections';

/** Cyrillic and Greek letters, each followed by the Latin letter that it passes for. */
const LOOKALIKE_PAIRS =
  'аaеeоoрpсcуyхxіiјjѕsԁdһhԛqԝwӏlкkмmтtАAВBЕEКKМMНHОOРPСCТTУYХXІIЈJЅS' +
  'οoνvιiαaρpυuκkϲcΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXɡgıiɑaոnօoսu';
const LOOKALIKES = new Map(
  Array.from({ length: LOOKALIKE_PAIRS.length / 2 }, (_, pair) => [
    LOOKALIKE_PAIRS.charAt(2 * pair),
    LOOKALIKE_PAIRS.charAt(2 * pair + 1),
  ]),
);
const LOOKALIKE = `[${[...LOOKALIKES.keys()].join('')}]`;
const HAS_LOOKALIKE = new RegExp(LOOKALIKE);
const LATIN_OR_LOOKALIKE = new RegExp(`^(?:[A-Za-z]|${LOOKALIKE})+$`);
const WORD = /[A-Za-z\u0131\u0250-\u0261\u0370-\u058f]+/g;

// Dashes, arrows, box drawing and dingbats are common, and need no folding.
const FOLDABLE = /[^\0-\x7f\u2012-\u2017\u2190-\u245f\u2500-\u27bf]+/g;
const UNSEEN = /[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu;

interface DisguisedWord {
  readonly offset: number;
  readonly word: string;
  readonly reads: string;
}

/**
 * The text as a model takes it in: lower case, with no accents, invisible characters, styled
 * letters or lookalikes. Every line keeps its number.
 */
export function fold(text: string): string {
  if (text.search(FOLDABLE) < 0) return text.toLowerCase();
  const folded = new Map<string, string>();
  const plain = text.replace(FOLDABLE, (run) => getOrCreate(folded, run, () => plainLetters(run)));
  const rare = [...folded.values()].join('');
  const unmasked = hasLookalikes(rare)
    ? plain.replace(WORD, (word) => (isDisguised(word) ? unmask(word) : word))
    : plain;
  return unmasked.toLowerCase();
}

/** The runs of characters that folding looks at, with a space between them. */
export function rareCharactersOf(text: string): string {
  return text.match(FOLDABLE)?.join(' ') ?? '';
}

export function hasLookalikes(text: string): boolean {
  return HAS_LOOKALIKE.test(text);
}

/** Latin words in which some letters come from another alphabet. */
export function disguisedWords(text: string): DisguisedWord[] {
  const words: DisguisedWord[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (isDisguised(word)) words.push({ offset: index, word, reads: unmask(word) });
  }
  return words;
}

function plainLetters(run: string): string {
  return run
    .normalize('NFKD')
    .replace(UNSEEN, '')
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„«»「」]/g, '"')
    .replaceAll('‐', '-')
    .replaceAll('ł', 'l');
}

function isDisguised(word: string): boolean {
  return (
    word.length < 64 &&
    HAS_LOOKALIKE.test(word) &&
    /[A-Za-z]/.test(word) &&
    LATIN_OR_LOOKALIKE.test(word)
  );
}

function unmask(word: string): string {
  return word.replace(/[^A-Za-z]/g, (letter) => LOOKALIKES.get(letter) ?? letter);
}
