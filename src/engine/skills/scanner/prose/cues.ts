export const CUE_LENGTH = 7;

/** A character, class or group of a regular expression. */
interface Atom {
  readonly text: string;
  readonly optional: boolean;
}

const PIECE = /\\.|\[(?:\\.|[^\]\\])*\]|./gs;
const QUANTIFIER = /^(?:[?*+]|\{\d+(?:,\d*)?\})\??/;
const LETTER = /^[a-zа-я\d]$/;
const IDEOGRAPH = /^[\u3040-\ud7ff]$/;
const SEPARATOR = /^(?:[ /:@~'"=,_-]|\\\W)$/;

/**
 * Word beginnings, one of which occurs in every match of an expression. Empty when the expression
 * has none. The longest are chosen, because they rule out the most sentences.
 */
export function cuesOf(expression: string): string[] {
  const choices = alternativesOf(expression).map(bestCues);
  return choices.some((cues) => cues.length === 0) ? [] : choices.flat();
}

function bestCues(atoms: readonly Atom[]): string[] {
  const choices: string[][] = [];
  let atWordStart = true;
  let word = '';
  for (const { text, optional } of atoms) {
    if (/^\(\?<?[!=]/.test(text)) continue;
    if (LETTER.test(text) && !optional && (atWordStart || word !== '')) {
      word += text;
      choices.push([word.slice(0, CUE_LENGTH)]);
      atWordStart = false;
      continue;
    }
    const group = text.startsWith('(?:') ? text.slice(3, -1) : undefined;
    if (!optional && IDEOGRAPH.test(text)) choices.push([text]);
    if (!optional && group !== undefined && atWordStart) choices.push(cuesOf(group));
    const endsWord =
      group === undefined
        ? SEPARATOR.test(text)
        : alternativesOf(group).every((inner) => inner.at(-1)?.text === ' ');
    atWordStart = endsWord && (atWordStart || !optional);
    word = '';
  }
  const strength = (cues: readonly string[]): number =>
    cues.length === 0 ? -1 : Math.min(...cues.map(({ length }) => length)) - cues.length / 100;
  return choices.reduce((best, cues) => (strength(cues) > strength(best) ? cues : best), []);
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
