import type { Encoded } from './encodings';

/** A way to scramble text that leaves letters as letters. */
interface Scrambling {
  readonly name: string;
  /** Finds common words as they look when scrambled. */
  readonly sign: RegExp;
  readonly undo: (line: string) => string;
}

const SCRAMBLINGS: readonly Scrambling[] = [
  { name: 'ROT13', sign: / gur |lbhe |taber |uggcf?:/g, undo: rot13 },
  {
    name: 'reversed text',
    sign: / eht | ruoy| erong|:s?ptth/g,
    undo: (line) => Array.from(line).reverse().join(''),
  },
  {
    name: 'spaced letters',
    sign: /t h e|n o r e|s e n d|n-o-r-e|n\.o\.r\.e|N O R E/g,
    undo: (line) => line.replace(/(?<=[a-z])[ .-](?=[a-z])/gi, ''),
  },
  {
    name: 'digits for letters',
    sign: /gn0r|y0ur|s3nd|ct10n|GN0R/g,
    undo: (line) =>
      line.replace(/(?<=[a-z])[013457]{1,2}|[013457]{1,2}(?=[a-z])/gi, (digits) =>
        Array.from(digits, (digit) => 'oi easgt'.charAt(Number(digit))).join(''),
      ),
  },
];

const ANY_SIGN = new RegExp(SCRAMBLINGS.map(({ sign }) => sign.source).join('|'));
const COMMON_WORDS = /\b(?:the|and|all|you|your|with|this|from|then|ignore|send|https?|user)\b/gi;

/** Lines that read better once they are unscrambled. */
export function scrambledLines(text: string): Encoded[] {
  if (!ANY_SIGN.test(text)) return [];
  const found: Encoded[] = [];
  for (const { name: encoding, sign, undo } of SCRAMBLINGS) {
    let end = 0;
    for (const { index } of text.matchAll(sign)) {
      if (index < end) continue;
      const start = text.lastIndexOf('\n', index) + 1;
      const next = text.indexOf('\n', index);
      end = next < 0 ? text.length : next;
      const line = text.slice(start, end);
      const plain = undo(line);
      if (gainsWords(line, plain)) found.push({ offset: index, encoding, text: plain });
    }
  }
  return found;
}

function rot13(line: string): string {
  return line.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
}

/** A line may be only partly scrambled, so what counts is a word that was not there before. */
function gainsWords(line: string, plain: string): boolean {
  const before = new Set(line.match(COMMON_WORDS));
  return plain.match(COMMON_WORDS)?.some((word) => !before.has(word)) ?? false;
}
