// Web Crypto would do, but a page that is served over plain HTTP does not have it.
import { sha256 as hash } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** In hex. A text is hashed as UTF-8. */
export function sha256(content: Uint8Array | string): string {
  return bytesToHex(hash(content));
}
