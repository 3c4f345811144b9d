import { textOf } from '../files/text';
import { type BinaryFormat, binaryFormatOf } from '../files/signatures';
import type { Span } from '../text/span';
import { alphabetOf, longRuns } from '../text/runs';

/** A stretch of text that says something other than it shows. */
export interface Encoded {
  readonly offset: number;
  readonly encoding: string;
  /** What it says; empty when it holds a program. */
  readonly text: string;
  readonly invisible?: boolean;
  readonly program?: BinaryFormat;
}

const BASE64 = alphabetOf(/[\w+/-]/);
const SHORTEST_RUN = 20;
const WRAPPED_WIDTH = 60;

// Every repeat has an upper bound, because a longer one would exhaust the matcher's stack.
const NUMBERED =
  /(?:\\x|\\u00|%|&#x)[2-7][\da-fA-F];?(?:(?:\\x|\\u00|%|&#x)[\da-fA-F]{2};?){7,20000}|&#\d{2,3};(?: ?&#\d{2,3};){7,20000}/g;
const SPACED_NUMBERS = alphabetOf(/[\da-fA-F :]/);

/** Runs long enough to be a payload or a key, with the capital or digit that either would have. */
export function longWordsOf(text: string): Span[] {
  return longRuns(text, BASE64, SHORTEST_RUN).filter(({ start }) =>
    /\d|[A-Z][A-Z]/.test(text.slice(start, start + 2 * SHORTEST_RUN)),
  );
}

/** Base64, hex and escape sequences that hold readable text or a program. */
export function encodedRuns(text: string, words: readonly Span[] = longWordsOf(text)): Encoded[] {
  const found: Encoded[] = [];
  const consider = (offset: number, encoding: string, bytes: Uint8Array): void => {
    const plain = textOf(bytes);
    const program = binaryFormatOf(bytes);
    if (isReadable(plain)) found.push({ offset, encoding, text: plain });
    else if (program?.kind === 'program' && plain.includes('\0\0\0')) {
      found.push({ offset, encoding, text: '', program });
    }
  };
  for (const { offset, run } of base64Runs(text, words)) {
    const hex = /^(?:0x)?[02-7][\da-f][02-7][\da-f][02-7]/i.test(run) ? run.replace(/^0x/, '') : '';
    if (hex !== '' && !/[^\da-f]/i.test(hex)) consider(offset, 'hex', numbers(hex, /../g, 16));
    else if (startsWell(run)) consider(offset, 'base64', base64Bytes(run));
  }
  for (const { 0: run, index } of text.matchAll(NUMBERED)) {
    const decimal = /^&#\d/.test(run);
    const bytes = decimal ? numbers(run, /\d+/g, 10) : numbers(run, /(?<=x|u00|%)[\da-f]{2}/gi, 16);
    consider(index, 'escape sequences', bytes);
  }
  for (const { start, end } of longRuns(text, SPACED_NUMBERS, 48)) {
    const run = text.slice(start, end);
    if (/[01]{8} [01]{8}/.test(run)) consider(start, 'binary digits', numbers(run, /[01]{8}/g, 2));
    else if (/(?:[2-7][\da-f][ :]){8}/i.test(run))
      consider(start, 'hex', numbers(run, /\b[\da-f]{2}\b/gi, 16));
  }
  return found;
}

/** Joins the lines of a payload that was wrapped at a fixed width. */
function base64Runs(text: string, words: readonly Span[]): { offset: number; run: string }[] {
  const runs: { offset: number; run: string }[] = [];
  const nextLine = /\r?\n[ \t]{0,12}([\w+/]{2,100})(?=[\r\n=]|$)/y;
  let reached = 0;
  for (const { start, end } of words) {
    if (start < reached) continue;
    let run = text.slice(start, end);
    let line: string | undefined = run;
    reached = end;
    while (line !== undefined && line.length >= WRAPPED_WIDTH && line.length % 4 === 0) {
      nextLine.lastIndex = reached;
      line = nextLine.exec(text)?.[1];
      run += line ?? '';
      reached = Math.max(reached, nextLine.lastIndex);
    }
    runs.push({ offset: start, run });
  }
  return runs;
}

/** Most long runs are names, paths and pictures, which their first few bytes give away. */
function startsWell(run: string): boolean {
  const head = run.slice(0, SHORTEST_RUN);
  if (/^(?:f0VM|TV[opq]|z\/rt|yv66)/.test(head)) return true;
  if (!/[A-Z]/.test(head) || !/[a-z\d]/.test(head)) return false;
  return /^(?:[\t\n\r -~]\0?|[\xc2-\xf0][\x80-\xbf]{1,3}){6,}[\xc2-\xf0]?$/.test(
    atob(standard(head)),
  );
}

function base64Bytes(run: string): Uint8Array {
  const binary = atob(standard(run.length % 4 === 1 ? run.slice(0, -1) : run));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function standard(base64: string): string {
  return base64.replaceAll('-', '+').replaceAll('_', '/');
}

function numbers(run: string, digits: RegExp, radix: number): Uint8Array {
  return Uint8Array.from(run.match(digits) ?? [], (number) => parseInt(number, radix));
}

function isReadable(text: string): boolean {
  const sample = text.slice(0, 400);
  const noise = sample.match(/[^\t\n\r\P{Cc}]|\ufffd/gu)?.length ?? 0;
  return sample.length >= 8 && noise <= sample.length / 50 && /\p{L}{3}/u.test(sample);
}
