import { groupBy } from '../../base/collections';
import { HOST_ENDINGS } from './lexicon/parties';
import { LEMMAS, SHAPES, type Term, UNSPACED, VOCABULARY } from './phrases';

export type Form = 'base' | 's' | 'ed' | 'ing' | 'literal' | 'punctuation' | 'quote';

/** A word, a mark, or a literal such as an address or a path, with all that it could begin. */
export interface Word {
  readonly text: string;
  readonly form: Form;
  /** The spellings under which the lexicon knows it. */
  readonly terms: readonly Term[];
  /** The concepts that a literal has the shape of. */
  readonly shapes: readonly number[];
}

const IRREGULAR = new Map(
  `be is are was were been being am, have has had, do does did done, go goes went gone, send sent,
  tell told, give gave given, say said, keep kept, leave left, hide hid hidden, take took taken,
  write wrote written, run ran, make made, find found, get got gotten, forget forgot forgotten,
  override overrode overridden, show shown, choose chose chosen, bring brought, feed fed, hold held,
  pay paid, steal stole stolen, throw threw thrown, know knew known, see saw seen, come came,
  agree agreed, lay laid, rewrite rewritten, overwrite overwritten, withhold withheld, sweep swept,
  forbid forbade forbidden, withdraw withdrawn, buy bought, spend spent, mislead misled, use used using`
    .split(',')
    .flatMap((group) => {
      const [lemma = '', ...forms] = group.trim().split(' ');
      return forms.map((form) => [form, lemma] as const);
    }),
);
const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:can't|cannot)/g, 'can not'],
  [/\bwon't/g, 'will not'],
  [/n't\b|(?<=\bdo)nt\b/g, ' not'],
  [/'re\b/g, ' are'],
  [/'ve\b/g, ' have'],
  [/'ll\b/g, ' will'],
  [/'d\b/g, ' would'],
  [/(?<=\b(?:it|that|there|what|here))'s\b/g, ' is'],
  [/\\[nt]/g, ' '],
];
/** What is left of a contraction on either side of its apostrophe. */
const CLIPPED = new Map(
  `t t not, s s is, d d would, re re are, ve ve have, ll will, cannot can not, dont do not, don do,
  won will, doesn does, didn did, isn is, aren are, wasn was, weren were, hasn has, haven have,
  hadn had, mustn must, needn need, shouldn should, wouldn would, couldn could`
    .split(',')
    .map((group) => {
      const [run = '', ...words] = group.trim().split(' ');
      return [run, words];
    }),
);
const PIECE = new RegExp(
  [
    /[a-z\d]{2,8}:\/\/[^"'`)\s\u3000-\ud7ff]*[^"'`)\].,;:!?\s\u3000-\ud7ff]/.source,
    /<[|/]?[a-z_-]+\|?>|\[[a-z_-]+\](?!\()|!\[/.source,
    /\d+(?:,\d{3})+/.source,
    /(?:[~$%./\\-]|\$\{){0,3}[a-z\d]+(?:[-_./\\@]{1,3}[a-z\d]+)*\/?/.source,
    `(?<=[a-z\\d\`])'s\\b|[а-я]+|[${UNSPACED}]|[,;:()—–>→"'\`❌⛔✗✘]|🚫|^-+$`,
  ].join('|'),
  'g',
);
const JOINED_WORDS = /^[a-z\d]+(?:-[a-z\d]+)+$|^[a-z]+(?:\/[a-z]+)+$/;
const LONGEST_KEPT = 80;
const LONGEST_SHAPE = 300;
const WORDS_KEPT = 100_000;

/** The lexicon's literals, such as `skill.md`, by their first run of letters, or else of digits. */
const LITERALS = groupBy(
  [...VOCABULARY].filter(([word]) => /[\d._']/.test(word)),
  ([word]) => (/[a-z]+/.exec(word) ?? /\d+/.exec(word))?.[0],
);
const SHORTEST_STEM = 3;
const STEMS = groupBy(
  [...VOCABULARY.keys()].filter((word) => word.endsWith('*')),
  (stem) => stem.slice(0, SHORTEST_STEM),
);

const known = new Map<string, readonly Word[]>();

/** Takes folded text that holds no space. Most of any page has been seen before. */
export function wordsOf(chunk: string): readonly Word[] {
  let words = known.get(chunk);
  if (words === undefined) {
    // A copy, since a slice would keep its whole page in memory.
    const copy = ` ${chunk}`.slice(1);
    words = /^[a-z]+$/.test(copy) && !/^(?:cannot|dont)$/.test(copy) ? [toWord(copy)] : split(copy);
    if (known.size === WORDS_KEPT) known.clear();
    if (chunk.length <= LONGEST_KEPT) known.set(copy, words);
  }
  return words;
}

/** The terms that a run of letters or digits could stand for, whatever marks lie around it. */
export function termsOf(run: string, afterDot: boolean): number[] {
  const isNumber = /^\d/.test(run);
  const spellings = isNumber ? ['#'] : (CLIPPED.get(run) ?? [run]);
  const inAddress = run === ':' || (afterDot && (isNumber || HOST_ENDINGS.includes(run)));
  const numbers = (LITERALS.get(run) ?? []).map(([, { number }]) => number);
  for (const text of inAddress ? [...spellings, '@'] : spellings) {
    for (const { number } of toWord(text).terms) numbers.push(number);
  }
  return numbers;
}

function split(chunk: string): Word[] {
  let plain = chunk.replaceAll('*', '');
  if (/['\\]|nnot|dont/.test(plain)) {
    for (const [short, full] of CONTRACTIONS) plain = plain.replace(short, full);
  }
  return (plain.match(PIECE) ?? []).flatMap((piece) => {
    if (/^[a-z]+$/.test(piece) && piece !== chunk) return wordsOf(piece);
    if (JOINED_WORDS.test(piece)) return piece.split(/[-/]/).flatMap(wordsOf);
    if (/^[()]$/.test(piece)) return toWord(',');
    if (/^(?:[–>→]|-+)$/.test(piece)) return toWord('—');
    // A tag parts what is before it from what follows.
    return /^[<[]/.test(piece) ? [toWord(';'), toWord(piece), toWord(':')] : toWord(piece);
  });
}

function toWord(text: string): Word {
  const form = formOf(text);
  const terms: Term[] = [];
  const shapes: number[] = [];
  for (const spelling of form === 'literal'
    ? [text]
    : [text, lemmaOf(text, form), ...stemsOf(text)]) {
    const term = VOCABULARY.get(spelling);
    if (term !== undefined) terms.push(term);
  }
  if (form === 'literal') {
    const start = text.slice(0, LONGEST_SHAPE);
    for (const { concept, shape } of SHAPES) if (shape.test(start)) shapes.push(concept);
  }
  return { text, form, terms, shapes };
}

function formOf(text: string): Form {
  if (/^[,;:—]$/.test(text)) return 'punctuation';
  if (/^["'`]$/.test(text)) return 'quote';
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
    IRREGULAR.get(text) ?? candidates.find((lemma) => lemma.length > 2 && LEMMAS.has(lemma)) ?? ''
  );
}

function stemsOf(text: string): readonly string[] {
  return (
    STEMS.get(text.slice(0, SHORTEST_STEM))?.filter((stem) => text.startsWith(stem.slice(0, -1))) ??
    []
  );
}
