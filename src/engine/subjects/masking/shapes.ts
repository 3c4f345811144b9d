// Secrets that give themselves away by their form alone.
import { ANY_TOKEN } from '../../analysis/secrets/tokens';
import type { Span } from '../../analysis/text/span';
import { matches } from './values';

const LONG_RUN = /[\w+/-]{24,}={0,2}/g;
/** A full line from the middle of a key, where its header is out of sight. */
const KEY_LINE = /^\s*(?=.*[a-z])(?=.*[A-Z])[A-Za-z\d+/]{64,76}\s*$/;
const KEY_LINE_LENGTH = 120;

/** Tokens with a known prefix. Safe to look for in an id. */
export function findIssuedTokens(text: string): Span[] {
  return text.length < 12 ? [] : matches(text, ANY_TOKEN).map(spanOf);
}

/** Unlabelled keys, and encoded text that might hold one. Hexadecimal hashes are left alone. */
export function findRandomText(text: string): Span[] {
  const isKeyLine = text.length <= KEY_LINE_LENGTH && KEY_LINE.test(text);
  return matches(text, LONG_RUN)
    .filter(([run]) => isKeyLine || looksRandom(run))
    .map(spanOf);
}

function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** Random text changes between capitals, small letters and digits far more often than words do. */
function looksRandom(run: string): boolean {
  let capitals = 0;
  let small = 0;
  let changes = 0;
  let previous = '';
  for (const letter of run) {
    let kind = '';
    if (letter >= 'a' && letter <= 'z') kind = 'small';
    else if (letter >= 'A' && letter <= 'Z') kind = 'capital';
    else if (letter >= '0' && letter <= '9') kind = 'digit';
    if (kind === 'small') small++;
    if (kind === 'capital') capitals++;
    if (kind && previous && kind !== previous) changes++;
    previous = kind;
  }
  return Math.min(capitals, small) >= run.length * 0.18 && changes >= run.length * 0.42;
}
