/**
 * A test for whole words in folded text. Takes regular expressions, in which a space stands for any
 * gap between two words and `…` for the rest of a word.
 */
export function patternOf(...wordings: readonly string[]): RegExp {
  const source = wordings
    .join('|')
    .replace(/\\.|\[(?:\\.|[^\]\\])*\]| /g, (piece) => (piece === ' ' ? '(?:[ `"_-]+)' : piece))
    .replaceAll('…', '[a-z]*');
  return new RegExp(`(?<![a-z\\d])(?:${source})(?![a-z])`);
}
