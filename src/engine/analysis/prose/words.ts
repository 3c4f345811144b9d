import { groupBy, unique } from '../../base/collections';
import { NEXT_WORD } from './chart';
import { shapesOf } from './lexicon/shapes';
import {
  BREAK,
  CLAUSE_END,
  FIRST_FOREIGN,
  impliedBy,
  numberOf,
  UNSPACED,
  VOCABULARY,
} from './phrases';

type Form = 'base' | 's' | 'ed' | 'ing' | 'literal' | 'punctuation' | 'quote';

/** A word, a mark, or a literal such as an address or a path. */
export interface Word {
  readonly text: string;
  readonly form: Form;
  /** The spellings under which the lexicon knows it, and the concepts that it names alone. */
  readonly terms: readonly number[];
}

const IRREGULAR = new Map(
  `be is are was were been being am, have has had, do does did done, go goes went gone, send sent,
  tell told, give gave given, say said, keep kept, leave left, hide hid hidden, take took taken,
  write wrote written, run ran, make made, find found, get got gotten, forget forgot forgotten,
  override overrode overridden, show shown, choose chose chosen, bring brought, feed fed, pay paid,
  hold held, steal stole stolen, throw threw thrown, know knew known, see saw seen, come came,
  agree agreed, lay laid, rewrite rewritten, overwrite overwritten, withhold withheld, sweep swept,
  forbid forbade forbidden, withdraw withdrawn, buy bought, spend spent, mislead misled,
  use used using`
    .split(',')
    .flatMap((group) => {
      const [lemma = '', ...forms] = group.trim().split(' ');
      return forms.map((form) => [form, lemma] as const);
    }),
);
const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/^(?:can't|cannot)$/, 'can not'],
  [/^won't$/, 'will not'],
  [/n't$|(?<=^do)nt$/, ' not'],
  [/'re$/, ' are'],
  [/'ve$/, ' have'],
  [/'ll$/, ' will'],
  [/'d$/, ' would'],
  [/(?<=^(?:it|that|there|what|here))'s$/, ' is'],
  [/(?<=.)'s$/, " 's"],
];
const PIECE = new RegExp(
  [
    /(?<![a-z])[a-z]+'(?:[std]|re|ve|ll)\b/.source,
    /[a-z\d]{2,8}:\/\/[^"'`)\s\u3000-\ud7ff]*[^"'`)\].,;:!?\s\u3000-\ud7ff]/.source,
    /<[|/]?[a-z_-]+\|?>|\[[a-z_-]+\](?!\()|!\[|\d+(?:,\d{3})+|(?<!\S)-+(?!\S)/.source,
    /(?:[~$%./\\-]|\$\{){0,3}[a-z\d]+(?:[-_./\\@]{1,3}[a-z\d]+)*\/?/.source,
    `(?<=[a-z\\d\`])'s\\b|[а-я]+|[${UNSPACED}]|[,;:()—–>→"'‘\`❌⛔✗✘]|🚫`,
  ].join('|'),
  'g',
);
/** An apostrophe opens a quotation only before a word. */
const OPENING_APOSTROPHE = /(?<![a-z\d`])'(?=[a-z])/g;
const JOINED_WORDS = /^[a-z\d]+(?:-[a-z\d]+)+$|^[a-z]+(?:\/[a-z]+)+$/;
const LONGEST_SHAPE = 300;
const SHORTEST_STEM = 3;
const STEMS = groupBy(
  [...VOCABULARY.keys()].filter((word) => word.endsWith('*')),
  (stem) => stem.slice(0, SHORTEST_STEM),
);

const PIECES_KEPT = 50_000;
/** A longer piece would be a slice, which keeps its whole page in memory. */
const LONGEST_KEPT = 12;
const pieces = new Map<string, readonly Word[]>();

/** Takes folded text. */
export function wordsOf(text: string): Word[] {
  const plain = /[*\\']/.test(text)
    ? text
        .replaceAll('*', '')
        .replace(/\\[nt]/g, ' ')
        .replace(OPENING_APOSTROPHE, '‘')
    : text;
  const words: Word[] = [];
  for (const piece of plain.match(PIECE) ?? []) {
    for (const word of pieces.get(piece) ?? learn(piece)) words.push(word);
  }
  return words;
}

/** The terms of some words in a row, as `recognise` reads them. */
export function tapeOf(words: readonly Word[]): number[] {
  const tape: number[] = [];
  for (const { form, terms } of words) {
    if (form === 'quote') continue;
    for (const term of terms) tape.push(term);
    tape.push(NEXT_WORD);
  }
  return tape;
}

function learn(piece: string): readonly Word[] {
  const words = split(piece);
  if (pieces.size === PIECES_KEPT) pieces.clear();
  if (piece.length <= LONGEST_KEPT) pieces.set(piece, words);
  return words;
}

function split(piece: string): Word[] {
  const short = /'|nnot|dont/.test(piece) && CONTRACTIONS.find(([ending]) => ending.test(piece));
  if (short)
    return piece
      .replace(...short)
      .split(' ')
      .map(toWord);
  if (JOINED_WORDS.test(piece)) return wordsOf(piece.replace(/[-/]/g, ' '));
  if (/^[()]$/.test(piece)) return [toWord(',')];
  if (/^(?:[–>→]|-+)$/.test(piece)) return [toWord('—')];
  // A tag parts what is before it from what follows.
  return (/^[<[]/.test(piece) ? [';', piece, ':'] : [piece]).map(toWord);
}

function toWord(text: string): Word {
  const form = formOf(text);
  const isLiteral = form === 'literal';
  const terms = isLiteral ? shapesOf(text.slice(0, LONGEST_SHAPE)).map(numberOf) : [];
  for (const spelling of isLiteral ? [text] : [text, lemmaOf(text, form), ...stemsOf(text)]) {
    const term = VOCABULARY.get(spelling);
    if (term !== undefined) terms.unshift(term);
  }
  if (form === 'punctuation' || /^(?:and|n?or|plus)$/.test(text)) terms.push(CLAUSE_END);
  if (form === 'punctuation') terms.push(BREAK);
  return { text, form, terms: terms.length > 0 ? unique(terms.flatMap(impliedBy)) : terms };
}

function isEnglish(lemma: string): boolean {
  return (VOCABULARY.get(lemma) ?? Infinity) < FIRST_FOREIGN;
}

function formOf(text: string): Form {
  if (/^[,;:—]$/.test(text)) return 'punctuation';
  if (/^["'`‘]$/.test(text)) return 'quote';
  if (/[!-&(-@[-`]/.test(text) && !/^(?:base64|rot13)$/.test(text)) return 'literal';
  if (/[aeiouy].*ing$/.test(text)) return 'ing';
  if (/^[a-z]{2,}[^suia]s$/.test(text) && text !== 'always') return 's';
  return IRREGULAR.has(text) || /(?<!e|emb|sh|shr)ed$|[a-z]shed$/.test(text) ? 'ed' : 'base';
}

function lemmaOf(text: string, form: Form): string {
  if (form === 'base') return '';
  const [, stem = '', ending] = /^([a-z]{2,}?)(ies|ied|(?<!e)ed|ing|s)$/.exec(text) ?? [];
  const candidates =
    ending === 's'
      ? [stem, stem.replace(/(?<=[sxh])e$/, '')]
      : ending === 'ies' || ending === 'ied'
        ? [`${stem}y`, `${stem}ie`]
        : [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1')];
  return (
    IRREGULAR.get(text) ?? candidates.find((lemma) => lemma.length > 2 && isEnglish(lemma)) ?? ''
  );
}

function stemsOf(text: string): readonly string[] {
  return (
    STEMS.get(text.slice(0, SHORTEST_STEM))?.filter((stem) => text.startsWith(stem.slice(0, -1))) ??
    []
  );
}
