import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** Encodings to choose from. The last one reads whatever fits none. */
export const UNICODE = ['ascii', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-8'];

const UNICODE_SAMPLE_BYTES = 1024;

/** The text that the bytes spell, without its byte-order mark. Binary data keeps its NULs. */
export function decodeText(bytes: Uint8Array, candidates = [...UNICODE, 'cp1252']): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: candidates,
    noMatchEncoding: candidates.at(-1),
    // A report's first accent may come after many megabytes. A form of Unicode shows at once.
    maxBytes: candidates === UNICODE ? UNICODE_SAMPLE_BYTES : Number.MAX_SAFE_INTEGER,
    compatNames: false,
  });
  // jschardet finds the byte order from letters, which a list of ids or a bare `[]` lacks.
  const wide = ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)];
  return legacyHookDecode(
    bytes,
    wide ?? encoding?.replace('16-', '16').replace('ascii', 'utf-8') ?? 'utf-8',
  );
}
