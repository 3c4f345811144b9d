// A finding's identity rests on what was found, never on a line number or a producer's own id.
import { fingerprint } from '../../base/hash';

export function squeeze(text: string): string {
  return text.slice(0, 1000).replace(/\s+/g, ' ').trim();
}

export function numberRepeats(descriptions: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return descriptions.map((description) => {
    const id = fingerprint(description);
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  });
}
