// Where a value ends, and the few kinds of value that are plainly no secret.
import { namesSecret } from './labels';

export interface Value {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly isQuoted: boolean;
}

const OPENING = /(?:[bfru@$]|rb|br)?(\\{0,3})("""|'''|["'`“‘«])/iy;
const CLOSING: Readonly<Record<string, string>> = { '“': '”', '‘': '’', '«': '»' };
const BARE = /\S{1,2000}/y;
const LONGEST = 2000;
/** What closes the text around a value: a quote, brackets, a stop. */
const TRAILER = /(?:\\?["'`]|[)\],;]){1,6}$/;

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** `matchAll` copies its pattern, which costs more than searching a short text. */
export function matches(text: string, pattern: RegExp): RegExpExecArray[] {
  const found = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) found.push(match);
  return found;
}

function valueOf(text: string, start: number, end: number, isQuoted: boolean): Value {
  return { start, end, text: text.slice(start, end), isQuoted };
}

/** A quote that is never closed, as in a line cut short, runs to the line's end. */
export function quotedAt(text: string, index: number): Value | undefined {
  const [opening, escapes = '', quote = ''] = matchAt(OPENING, text, index) ?? [];
  if (opening === undefined) return undefined;
  const closing = escapes + (CLOSING[quote] ?? quote);
  const start = index + opening.length;
  const limit = Math.min(text.length, start + LONGEST);
  let end = start;
  for (; end < limit && (text[end] !== '\n' || quote.length === 3); end++) {
    if (text.startsWith(closing, end)) {
      // SQL and YAML write a quote inside a string twice.
      if (end === start || !text.startsWith(closing, end + closing.length)) break;
      end += closing.length * 2 - 1;
    } else if (text[end] === '\\') end++;
  }
  return valueOf(text, start, Math.min(end, limit), true);
}

/** A quoted string, or else all up to the next space: a password may hold any punctuation. */
export function valueAt(text: string, index: number, bare = BARE): Value | undefined {
  const quoted = quotedAt(text, index);
  if (quoted) return quoted;
  const kept = matchAt(bare, text, index)?.[0];
  if (kept === undefined) return undefined;
  const trailer = TRAILER.exec(kept.slice(-8))?.[0] ?? '';
  const isOwn = trailer === ')' && kept.includes('(');
  return valueOf(text, index, index + kept.length - (isOwn ? 0 : trailer.length), false);
}

const PLACEHOLDER =
  /^(?:\$\{\{.*|\$\{[\w.[\]"']*\}?|\$\(.*|\$(?:env:)?(?:[A-Z_][A-Z\d_]*|\d)|\{\{[^{}]*\}{0,2}|%\w+%|%s|\{\d?\}|<[^\d<>]*>?|\[(?:masked|redacted|left out).*|[xX*.•…_ =|>-]*)$/;
const STAND_IN =
  /^(?:(?:your|insert|enter)[_ -][a-z_ -]+|true|false|null|nil|none|undefined|required|optional|str|string|await|new)$/i;

/** Stands where a secret would, or names the variable that holds it. */
export function isPlaceholder(value: string): boolean {
  if (PLACEHOLDER.test(value) || STAND_IN.test(value)) return true;
  const variable = /^(?:\$|#?\{)([a-z_.]+)\}?$/i.exec(value)?.[1];
  return variable !== undefined && (/^key$/i.test(variable) || namesSecret(variable));
}

const ADVISORY = /^(?:CVE|CWE|GHSA|GO|PYSEC|RUSTSEC|SNYK|MAL|OSV)-/;
const VERSION = /^[v^~<>=]{0,2}\d{1,4}(?:\.[\dx]{1,4}){1,3}(?:[-+][\w.]{1,12})?\.?$/;
const LOCATION = /^(?:[a-z+]{2,12}:\/\/|(?:~|\.{1,2}|\$HOME|[A-Z]:)[\\/]|\/[a-z._-]+\/)/;

/** An advisory's id, a version, an address or a path: evidence, which a share should keep. */
export function isReference(value: string): boolean {
  return ADVISORY.test(value) || VERSION.test(value) || LOCATION.test(value);
}

/** Letters with digits or signs among them, or a long number: no word of a sentence. */
export function isUnlikeAWord(value: string): boolean {
  if (/\s/.test(value) || value.length < 6 || isReference(value)) return false;
  if (
    /^(?:(?:sha|aes|rsa|base|oauth|utf|pkcs|argon|pbkdf|ed|[hre]s)[-#]?\d+\w{0,2}|\d+-[a-z]+)\.?$/i.test(
      value,
    )
  ) {
    return false;
  }
  return /\d{6}/.test(value) || (/\p{L}/u.test(value) && /[\d!@#$%^&+]|\w\*\w/.test(value));
}
