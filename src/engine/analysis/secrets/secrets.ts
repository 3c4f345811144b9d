// Finds credentials in text. It errs towards masking: a false alarm here only hides a few letters.

import type { Span } from '../text/span';
import { ANY_TOKEN } from './tokens';

/** In each of these the last group is the secret, and it ends the match or precedes an `@`. */
const FRAMED = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----\s{0,4}((?:[\w+/=\s\\:,"']|-(?!-)){8,20000})/dg,
  /:\/\/[^\s/:@"'`]{0,200}:(?![${<[])([^\s/"'`]{1,200})@/dg,
  /:\/\/([\w-]{20,200})@/dg,
  /\b(?:Bearer|Basic) {1,4}(?=[\w.~+/=-]{0,200}[\d=]|[a-z]{0,20}[A-Z][a-z]{0,20}[A-Z])([\w.~+/=-]{8,})/dg,
  /(?:\s-u|--user)[ =]["']?[\w.@-]{1,100}:(?![${<[/])(?!\d{1,5}\b)([^\s"']{3,})/dg,
  /(?:hooks\.slack\.com\/\w{1,20}|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{12,})/dg,
  /\bbot\d{6,12}:([\w-]{20,})/dg,
  /[?&](?:sig|signature|key|code|x-amz-signature)=([\w%.~+/=-]{12,})/dgi,
  /<(?:password|secret|token|api_?key)>([^<\s$]{4,})/dgi,
];

const SECRET_WORD =
  /pass(?:word|wd|phrase)|(?<![a-z])pass|pwd|secret|token|credentials?|(?<![a-z])auth|(?:api|access|secret|private|auth|account|signing|encryption|licen[cs]e|master)[_ -]?key/;
const SECRET_NAME = new RegExp(`(?:${SECRET_WORD.source})$`, 'i');
const MENTIONS_SECRET = new RegExp(`${SECRET_WORD.source}|key`, 'i');

const HARMLESS_KEYS = 'cache|sort|primary|foreign|partition|storage|public|finding|config';

const ASSIGNMENT = new RegExp(
  [
    `(?:(?<word>${SECRET_WORD.source})|(?<!(?:${HARMLESS_KEYS})_)key)(?<suffix>(?:[_-][a-z\\d]{1,16}){1,3})?`,
    /(?:\\?["'`])?[\])]?/.source,
    /(?:(?: {0,2}: {0,2}str(?:ing)?)?[ \t]{0,40}(?<sign>[:=]=?=?>?)[ \t]{0,40}|(?<hint> {0,2}(?:,|\|\||\?\?) {0,2}| (?:is |was |or )?))/
      .source,
    /(?:[bfr]?\\?(?<quote>["'`])\k<quote>{0,2}(?<quoted>(?:(?!\\?\k<quote>)[^\n]){1,2000})|(?=(?<bare>[^\s"'`,;&<>)\]}]{4,300})))/
      .source,
  ].join(''),
  'dgi',
);

const PLACEHOLDER =
  /^(?:\$[{(]|\$[A-Z_]+$|[{<%]|\[masked|(?:your|my)[_ -][a-z_ -]+$|[x*.•_ -]+$|(?:true|false|null|none|undefined|required|optional|string)$)/i;
const NOT_A_VALUE = /^(?:(?:CVE|GHSA|CWE|GO|PYSEC|RUSTSEC)-|https?:|[.~]{0,2}\/[\w.-]+\/)/;
const CODE = /[([{]|^\$|^[a-z_]+(?:\.[a-z_]\w*)+$/i;
const LONG_RUN = /[\w+/-]{24,}={0,2}/g;

/** Whether a field with this name holds a credential, such as `db_password`. */
export function namesSecret(name: string): boolean {
  return SECRET_NAME.test(name.slice(-24));
}

export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

/** Tokens whose form alone gives them away. Safe to look for in an id. */
export function findIssuedTokens(text: string): Span[] {
  if (text.length < 12 || text.search(ANY_TOKEN) < 0) return [];
  return Array.from(text.matchAll(ANY_TOKEN), spanOf);
}

/** Values that their surroundings show to be secret: an assignment, a header, an address. */
export function findLabelledSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (const pattern of FRAMED) {
    for (const match of matches(text, pattern)) {
      const place = match.indices?.[1];
      if (place) spans.push({ start: place[0], end: place[1] });
    }
  }
  for (const match of matches(text, ASSIGNMENT)) {
    const place = match.indices?.groups?.quoted ?? match.indices?.groups?.bare;
    if (place && assignsSecret(match, text.charAt(place[1]))) {
      spans.push({ start: place[0], end: place[1] });
    }
  }
  return spans;
}

/** Unlabelled keys, and encoded text that might hold one. Hexadecimal hashes are left alone. */
export function findRandomText(text: string): Span[] {
  return matches(text, LONG_RUN)
    .filter(([run]) => looksRandom(run))
    .map(spanOf);
}

function matches(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) found.push(match);
  return found;
}

function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

function assignsSecret(match: RegExpExecArray, after: string): boolean {
  const { word, suffix, sign, quoted, bare } = match.groups ?? {};
  const value = quoted ?? bare ?? '';
  if (isPlaceholder(value) || NOT_A_VALUE.test(value)) return false;
  if (bare !== undefined && CODE.test(bare)) return false;
  const mixed = /\d/.test(value) && /[a-z]/i.test(value) && !/[\s:]/.test(value);
  // `key`, `token_url` and "the token is" come before much that is no secret.
  const isConstant = match[0].startsWith('KEY') && !suffix && sign !== undefined;
  if (word === undefined) return isConstant ? /^\S{12,}$/.test(value) : mixed && value.length >= 16;
  if (suffix !== undefined || sign === undefined) return mixed && value.length >= 7;
  if (quoted !== undefined || mixed) return true;
  // A bare word is a value only where it ends the line; `token=token` passes a variable on.
  return /^[\r\n&"']?$/.test(after) && value.length >= 6 && !MENTIONS_SECRET.test(value);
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
