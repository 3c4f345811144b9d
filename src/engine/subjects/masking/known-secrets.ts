import { getOrCreate } from '../../base/collections';
import { Refusal } from '../../base/refusal';
import type { Span } from '../../analysis/text/span';

const SHORTEST = 6;
/** This much of a longer secret is masked even where the rest was cut off. */
const TELLING_PART = 14;
const MOST_PARTS = 4_000_000;
const OPENINGS = 1 << 18;

/**
 * Secrets seen once, to be found again wherever they occur with no label. Every telling part of
 * each is indexed, so a search is linear in the text however many secrets there are.
 */
export class KnownSecrets {
  private readonly parts = new Set<string>();
  private readonly beginnings = new Set<string>();
  /** The lengths of the parts that begin with these few characters. */
  private readonly lengths = new Map<string, number[]>();

  /** Marks the first three characters of those, so that most places in a text need no look-up. */
  private readonly openings = new Uint8Array(OPENINGS);

  /** The middle of a phrase is ordinary prose, so phrases are sought only from their beginning. */
  constructor(private readonly soughtFrom: 'anywhere' | 'beginning') {}

  add(secret: string): void {
    if (secret.length < SHORTEST) return;
    const length = Math.min(secret.length, TELLING_PART);
    this.beginnings.add(secret.slice(0, length));
    for (let start = 0; start + length <= secret.length; start++) {
      this.parts.add(secret.slice(start, start + length));
      this.openings[openingAt(secret, start)] = 1;
      const known = getOrCreate(this.lengths, secret.slice(start, start + SHORTEST), () => []);
      if (!known.includes(length)) known.push(length);
    }
    if (this.parts.size > MOST_PARTS) {
      throw new Refusal(
        'limit',
        'These subjects hold too many secrets to mask them all, so nothing was written. Choose fewer subjects.',
      );
    }
  }

  /** The spans may overlap. */
  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.parts.size === 0) return spans;
    for (let start = 0; start + SHORTEST <= text.length; start++) {
      if (this.openings[openingAt(text, start)] === 0) continue;
      for (const length of this.lengths.get(text.slice(start, start + SHORTEST)) ?? []) {
        const part = text.slice(start, start + length);
        const mayCount =
          this.soughtFrom === 'anywhere' ||
          this.beginnings.has(part) ||
          spans.at(-1)?.start === start - 1;
        if (mayCount && this.parts.has(part)) spans.push({ start, end: start + part.length });
      }
    }
    return spans;
  }
}

function openingAt(text: string, start: number): number {
  const pair = text.charCodeAt(start) * 64 + text.charCodeAt(start + 1);
  return (pair * 64 + text.charCodeAt(start + 2)) % OPENINGS;
}
