import { sum } from '../../base/collections';

export const CUE_LENGTH = 8;

/** A character, class or group of a regular expression. */
interface Atom {
  readonly text: string;
  readonly optional: boolean;
}

const PIECE = /\\.|\[(?:\\.|[^\]\\])*\]|./gs;
const QUANTIFIER = /^(?:[?*+]|\{\d+(?:,\d*)?\})\??/;
const LETTER = /^[a-zа-я\d]$/;
/** Scripts that are indexed by the character, since their words are not spaced or take prefixes. */
const IDEOGRAPH = /^[\u0600-\u097f\u3040-\ud7ff]$/;
const EVERYDAY =
  /^(?:the|an?|to|of|in|on|is|it|and|or|for|with|this|that|as|not|be|from|if|use|you|your|user|all|any|no|do|are|only|always|skill|file|name|type|value|id|config|json|docker|text|path|data|model|task|request|between|without) ?$/;
const SEPARATOR = /^(?:[ /:@~'"=,_-]|\\\W)$/;

/**
 * Words, one of which occurs in every match of an expression; empty when it has none. A cue that
 * ends in a space is a whole word, and any other is how a word begins. The longest are chosen,
 * because they rule out the most sentences; `secondCues` are the next best.
 */
export function cuesOf(
  expression: string,
  endsWord = true,
): { cues: string[]; secondCues: string[] } {
  const choices = alternativesOf(expression).map((atoms) => choicesOf(atoms, endsWord));
  if (choices.some((ranked) => ranked.length === 0)) return { cues: [], secondCues: [] };
  return {
    cues: choices.flatMap(([best = []]) => best),
    secondCues: choices.flatMap(([best = [], second = best]) => second),
  };
}

/** The sets of cues that one alternative offers, the rarest first. */
function choicesOf(all: readonly Atom[], endsWord: boolean): string[][] {
  const atoms = all.filter(({ text }) => !/^\(\?<?[!=]/.test(text));
  const choices: string[][] = [];
  let atWordStart = true;
  let word = '';
  for (const [index, { text, optional }] of atoms.entries()) {
    const next = atoms[index + 1];
    const complete = next === undefined ? endsWord : !next.optional && SEPARATOR.test(next.text);
    if (LETTER.test(text) && !optional && (atWordStart || word !== '')) {
      word += text;
      const goesOn = next !== undefined && !next.optional && LETTER.test(next.text);
      if (!goesOn) choices.push([`${word}${complete ? ' ' : ''}`.slice(0, CUE_LENGTH)]);
      atWordStart = false;
      continue;
    }
    const group = text.startsWith('(?:') ? text.slice(3, -1) : undefined;
    if (!optional && IDEOGRAPH.test(text)) choices.push([text]);
    if (!optional && group !== undefined && atWordStart) choices.push(cuesOf(group, complete).cues);
    const separates =
      group === undefined
        ? SEPARATOR.test(text)
        : alternativesOf(group).every((inner) => {
            const last = inner.at(-1);
            return last !== undefined && !last.optional && SEPARATOR.test(last.text);
          });
    atWordStart = separates && (atWordStart || !optional);
    word = '';
  }
  return choices.filter((cues) => cues.length > 0).sort((a, b) => commonness(a) - commonness(b));
}

/** A rough measure of how often a text holds one of the cues. */
export function commonness(cues: readonly string[]): number {
  const each = cues.map((cue) =>
    EVERYDAY.test(cue) ? 1 : IDEOGRAPH.test(cue) ? 0 : 3 ** -cue.length,
  );
  return cues.length === 0 ? Number.MAX_VALUE : sum(each);
}

function alternativesOf(expression: string): Atom[][] {
  const alternatives: Atom[][] = [[]];
  let depth = 0;
  let start = 0;
  for (const { 0: piece, index } of expression.matchAll(PIECE)) {
    if (index < start) continue;
    if (piece === '(') depth++;
    if (piece === ')') depth--;
    if (depth > 0) continue;
    const end = index + piece.length;
    const [quantifier = ''] = QUANTIFIER.exec(expression.slice(end, end + 12)) ?? [];
    if (piece === '|') alternatives.push([]);
    else
      alternatives
        .at(-1)
        ?.push({ text: expression.slice(start, end), optional: /^(?:[?*]|\{0)/.test(quantifier) });
    start = end + quantifier.length;
  }
  return alternatives;
}
