// No list of labels and places is complete, so a word that looks made up as a password is masked
// wherever its line is about signing in. It is only a suspect, and so is not sought elsewhere.
import type { Span } from '../../analysis/text/span';
import { PASSWORD } from './labels';
import { isReference } from './values';

const ABOUT_ACCESS = new RegExp(
  `${PASSWORD}|token|credential|log ?(?:in|on)|sign|auth|user|admin|root|account|connect|crypt|cipher|hmac|ftp|smtp|ldap|sql|ssh|wi-?fi|vpn|unlock|\\b(?:pass|pwd?|pin|key|dsn)\\b|\\s-[uU]\\s`,
  'i',
);
const REACH = 100;
const WORD = /[^\s"'`“”‘’(),;=:<>[\]{}|]{8,}/g;
const SIGN = /\w[!#$^&*]/;
const PATH_OR_HOST = /[\\/]|\.[a-z]{1,12}$|@[v^~]?\d+\.\d/;
/** Sizes and standards, as in `Uint8Array`, `sha256sum` and `X509Certificate`. */
const TECHNICAL_NUMBER =
  /(?<!\d)(?:16|32|64|86|128|192|256|365|384|509|512|1024|2048|4096|8601|25519)(?!\d)/g;

function hasSign(word: string): boolean {
  return SIGN.test(word) && !/\*\*|\w#\d+$/.test(word);
}

function looksMadeUp(word: string): boolean {
  if (word.length < 8 || word.length > 64 || !/[a-z]/.test(word)) return false;
  if (PATH_OR_HOST.test(word) || isReference(word) || /^[\da-f]+$|^[$%*]/.test(word)) return false;
  const plain = word.replace(TECHNICAL_NUMBER, '');
  if (hasSign(word)) return /\d/.test(plain);
  const isName = /^[a-z\d]+(?:[-_.][a-z\d]+)+$/.test(word);
  return !isName && /\d\d|\d[a-z]+\d.*\d/i.test(plain);
}

function lineAround(text: string, { start, end }: Span): string {
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(end, end + REACH);
  return `${before.slice(before.lastIndexOf('\n') + 1)} ${after.split('\n', 1).join('')}`;
}

export function findSuspects(text: string): Span[] {
  if (!/\d/.test(text) || !(SIGN.test(text) || ABOUT_ACCESS.test(text))) return [];
  const spans: Span[] = [];
  for (const { 0: run, index: start } of text.matchAll(WORD)) {
    const word = run.endsWith('.') ? run.slice(0, -1) : run;
    // Before `=` stands a name, such as the next one in an address's query.
    if (text[start + run.length] === '=' || !looksMadeUp(word)) continue;
    const span = { start, end: start + word.length };
    // Capitals, small letters, digits and a sign together are what a password policy asks for.
    const meetsPolicy = hasSign(word) && /[A-Z]/.test(word);
    if (meetsPolicy || ABOUT_ACCESS.test(lineAround(text, span))) spans.push(span);
  }
  return spans;
}
