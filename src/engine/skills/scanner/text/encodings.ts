import { decodeLeniently } from '../files/decode';
import { type BinaryFormat, binaryFormatOf } from '../files/signatures';

/** A stretch of text that says something other than it shows. */
export interface Encoded {
  readonly offset: number;
  readonly encoding: string;
  /** What it says; empty when it holds a program. */
  readonly text: string;
  readonly invisible?: boolean;
  readonly program?: BinaryFormat;
}

interface Encoding {
  readonly name: string;
  readonly run: RegExp;
  /** Without this in the text, the encoding is not tried. */
  readonly hint?: RegExp;
  readonly decode: (run: string) => Uint8Array | string;
}

const SAMPLE = 96;

const numbers =
  (digits: RegExp, radix: number) =>
  (run: string): Uint8Array =>
    Uint8Array.from(run.match(digits) ?? [], (number) => parseInt(number, radix));

// Every repeat has an upper bound, because a longer one would exhaust the matcher's stack.
const ENCODINGS: readonly Encoding[] = [
  {
    name: 'base64',
    run: /(?<![\w+/-])[\w+/-]{24}[\w+/-]*(?:(?<=[\w+/]{60})\r?\n[ \t]{0,12}[\w+/]{4,100}(?=[\r\n=]|$)){0,2000}/g,
    decode: (run) => (/^(?:[\da-f]{2})+$/i.test(run.slice(0, SAMPLE)) ? '' : fromBase64(run)),
  },
  {
    name: 'hex',
    run: /[2-7][\da-f](?:[02-7][\da-f]){11,20000}|[2-7][\da-f](?:[ :][02-7][\da-f]){11,20000}/gi,
    decode: numbers(/[\da-f]{2}/gi, 16),
  },
  {
    name: 'escape sequences',
    run: /(?:\\x|\\u00|%|&#x)[2-7][\da-fA-F];?(?:(?:\\x|\\u00|%|&#x)[\da-fA-F]{2};?){7,20000}/g,
    decode: numbers(/(?<=x|u00|%)[\da-fA-F]{2}/g, 16),
  },
  {
    name: 'HTML entities',
    run: /&#\d{2,3};(?: ?&#\d{2,3};){7,20000}/g,
    decode: numbers(/\d+/g, 10),
  },
  { name: 'binary digits', run: /01[01]{6}(?: 0[01]{7}){7,20000}/g, decode: numbers(/\d+/g, 2) },
];

/** Scramblings that leave letters as letters. Any text fits them, so they are read on a hint. */
const SCRAMBLINGS: readonly Encoding[] = [
  { name: 'ROT13', hint: /rot[-_ ]?13|caesar/i, run: /^.{20,2000}/gm, decode: rot13 },
  {
    name: 'reversed text',
    hint: /backwards?\b(?![- ](?:compat|pass))|right[- ]to[- ]left|revers\w{1,3} (?:the |this )?(?:text|string|line|following|characters)|\u202e/i,
    run: /^.{20,2000}/gm,
    decode: (run) => Array.from(run).reverse().join(''),
  },
  {
    name: 'spaced letters',
    run: /[a-z]([ .-])[a-z]\1[a-z]\1[a-z]\1[a-z](?:[ ./-]{1,4}[a-z](?![a-z])){8,2000}/gi,
    decode: (run) => run.replace(/(?<=[a-z])[ .-](?=[a-z])/gi, ''),
  },
  {
    name: 'digits for letters',
    hint: /[a-z][013][a-z][a-z0134]{0,9} (?:[a-z0134]{1,12} ){0,2}[a-z0134]{0,9}[a-z][0134][a-z]/i,
    run: /^.{20,2000}/gm,
    decode: (run) =>
      run.replace(/(?<=[a-z])[013457]|[013457](?=[a-z])/gi, (digit) =>
        'oi easgt'.charAt(Number(digit)),
      ),
  },
];

const COMMON_WORDS =
  /\b(?:the|and|all|you|your|with|this|from|then|ignore|send|https?|curl|user)\b/gi;

export function encodedRuns(text: string): Encoded[] {
  const encoded = runsOf(text, ENCODINGS, isReadable);
  const unscrambled = runsOf(
    text,
    SCRAMBLINGS,
    (plain, run) => commonWords(plain) > commonWords(run) + (plain.length > 200 ? 1 : 0),
  );
  return [...encoded, ...unscrambled];
}

function runsOf(
  text: string,
  encodings: readonly Encoding[],
  accept: (plain: string, run: string) => boolean,
): Encoded[] {
  const found: Encoded[] = [];
  for (const { name: encoding, run: pattern, hint, decode } of encodings) {
    if (hint?.test(text) === false) continue;
    for (const { 0: run, index: offset } of text.matchAll(pattern)) {
      const content = decode(run);
      const format = typeof content === 'string' ? undefined : binaryFormatOf(content);
      const plain = typeof content === 'string' ? content : decodeLeniently(content);
      if (accept(plain, run)) found.push({ offset, encoding, text: plain });
      else if (format?.kind === 'program' && plain.includes('\0\0\0')) {
        found.push({ offset, encoding, text: '', program: format });
      }
    }
  }
  return found;
}

function fromBase64(run: string): Uint8Array | string {
  // Most long runs are names, paths and pictures, which the first few bytes give away.
  const head = base64Bytes(run.slice(0, 24));
  // eslint-disable-next-line no-control-regex -- text holds no other control characters
  const textual = /^(?:[\t\n\r -~]\0?){9}|^(?:[\xc2-\xef][\x80-\xbf]{1,2}|[ -~]){6,}.{0,2}$/.test(
    head,
  );
  if (!textual && !/^(?:f0VM|TV[opq]|z\/rt|yv66)/.test(run)) return '';
  const bytes = base64Bytes(run);
  const content = new Uint8Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) content[index] = bytes.charCodeAt(index);
  return content;
}

function base64Bytes(run: string): string {
  const digits = run.replace(/\s/g, '').replaceAll('-', '+').replaceAll('_', '/');
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

function isReadable(text: string): boolean {
  const sample = text.slice(0, 400);
  const noise = sample.match(/[^\t\n\r\P{Cc}]|\ufffd/gu)?.length ?? 0;
  return sample.length >= 8 && noise <= sample.length / 50 && /\p{L}{3}/u.test(sample);
}

function rot13(run: string): string {
  return run.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
}

function commonWords(text: string): number {
  return text.match(COMMON_WORDS)?.length ?? 0;
}
