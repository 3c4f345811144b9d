import { Refusal } from '../../base/refusal';
import type { Span } from '../../analysis/text/span';

const WINDOW = 6;
/** This much of a longer secret is masked even where the rest was cut off. */
const TELLING_PART = 14;
const MOST_WINDOWS = 4_000_000;

/**
 * Secrets seen once, to be found again wherever they occur with no label. Every short window of
 * each is indexed, so a search is linear in the text however many secrets there are.
 */
export class KnownSecrets {
  /** For each window, how long a run through it must be to count. */
  private readonly windows = new Map<string, number>();

  add(secret: string): void {
    const needed = Math.min(secret.length, TELLING_PART);
    for (let start = 0; start + WINDOW <= secret.length; start++) {
      const part = secret.slice(start, start + WINDOW);
      this.windows.set(part, Math.min(needed, this.windows.get(part) ?? needed));
    }
    if (this.windows.size > MOST_WINDOWS) {
      throw new Refusal(
        'limit',
        'These subjects hold too many secrets to mask them all, so nothing was written. Choose fewer subjects.',
      );
    }
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.windows.size === 0) return spans;
    let start = 0;
    let needed = Infinity;
    for (let index = 0; index + WINDOW <= text.length + 1; index++) {
      const length = this.windows.get(text.slice(index, index + WINDOW));
      if (length !== undefined) {
        needed = Math.min(needed, length);
        continue;
      }
      const end = index - 1 + WINDOW;
      if (end - start >= needed) spans.push({ start, end });
      start = index + 1;
      needed = Infinity;
    }
    return spans;
  }
}
