import { decodeText, UNICODE } from '../../io/text/decode';

const SAMPLE_LENGTH = 1024;
const CONTROL_SHARE = 0.02;
const LEAST_ASCII_SHARE = 0.05;

/**
 * A package's author is not trusted with its encoding. A shell runs a script that starts with a
 * false UTF-16 mark, and one stray byte must not turn the rest into a Windows code page. So a file
 * without zero bytes is read as the shell and the agent read it.
 */
export function textOf(bytes: Uint8Array): string {
  const isMarked = bytes.subarray(0, 2).every((byte) => byte >= 0xfe);
  const body = isMarked ? bytes.subarray(2) : bytes;
  return hasZeros(body) ? decodeText(body, UNICODE) : new TextDecoder().decode(body);
}

/** Whether `text` is a believable reading. A script with zeros strewn in reads as wide noise. */
export function looksLikeText(text: string, bytes: Uint8Array): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const shareOf = (pattern: RegExp): number =>
    (sample.match(pattern)?.length ?? 0) / Math.max(sample.length, 1);
  if (hasZeros(bytes) && shareOf(/[ -~]/g) < LEAST_ASCII_SHARE) return false;
  // eslint-disable-next-line no-control-regex -- Text has next to none of these.
  return shareOf(/[\0-\x08\x0e-\x1a]/g) <= CONTROL_SHARE;
}

function hasZeros(bytes: Uint8Array): boolean {
  return bytes.subarray(0, SAMPLE_LENGTH).includes(0);
}
