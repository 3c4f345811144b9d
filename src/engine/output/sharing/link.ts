// A share as the value of a fragment key: `<version>.<length>.<gzip in base64url>`.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { inMebibytes } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import { gunzip } from '../../io/archives/gzip';
import { Budget } from '../../io/archives/member';
import { formatCount } from '../../protocol/text';

const VERSION = 1;
/** Chromium opens no longer address than 2 MiB. */
const LONGEST_PAYLOAD = 2_000_000;
export const MOST_LINK_BYTES = 32 * 1024 * 1024;

const ASK_AGAIN = 'Ask the sender for the whole link, or for the HTML file instead.';

/** Null when no browser could open the link. */
export async function encodeLink(json: string): Promise<string | null> {
  const plain = new Blob([json]);
  if (plain.size > MOST_LINK_BYTES) return null;
  const packed = plain.stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if ((bytes.length * 4) / 3 > LONGEST_PAYLOAD) return null;
  const body = toBase64url(bytes);
  return `${VERSION}.${body.length}.${body}`;
}

/** Gives back the JSON text, which is still to be validated. */
export async function decodeLink(payload: string): Promise<string> {
  // Mail folds long lines, and chat takes the sentence's full stop into the link.
  const [, version, length, rest = ''] =
    /^(\d{1,3})\.(\d{1,9})\.([\w-]*)/.exec(payload.replace(/\s+/g, '')) ?? [];
  if (version === undefined) {
    throw new Refusal('malformed', `This link is cut off or damaged at its start. ${ASK_AGAIN}`);
  }
  if (Number(version) !== VERSION) {
    throw new Refusal(
      'unsupported',
      'This link needs a newer Riskdeck than the one at this address.',
    );
  }
  if (rest.length < Number(length)) {
    throw new Refusal(
      'malformed',
      `This link is cut off: only ${formatCount(rest.length)} of its ${formatCount(Number(length))} characters of data arrived. ${ASK_AGAIN}`,
    );
  }
  try {
    const bytes = fromBase64url(rest.slice(0, Number(length)));
    return new TextDecoder().decode(await gunzip(bytes, new LinkBudget(), {}));
  } catch (error) {
    if (error instanceof Refusal && error.code === 'limit') throw error;
    throw new Refusal(
      'malformed',
      `This link was changed on its way and cannot be read. ${ASK_AGAIN}`,
    );
  }
}

class LinkBudget extends Budget {
  #left = MOST_LINK_BYTES;

  override spendBytes(count: number): void {
    this.#left -= count;
    if (this.#left >= 0) return;
    throw new Refusal(
      'limit',
      `This link expands to more than ${inMebibytes(MOST_LINK_BYTES)}, which no link from Riskdeck does, so it was not opened.`,
    );
  }
}
