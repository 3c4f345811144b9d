// A finding's identity rests on what was found, never on a line number or a producer's own id.
import { fingerprint } from '../../base/hash';

export function squeeze(text: string): string {
  return text.slice(0, 1000).replace(/\s+/g, ' ').trim();
}

export function urlsIn(text: string): string[] {
  return text.match(/\b[a-z]{2,8}:\/\/[^\s"'`<>)]{1,500}/gi) ?? [];
}

/** Whatever is written like a host or an IP address, file names among them. */
export function hostsIn(text: string): string[] {
  return text.toLowerCase().match(/(?<![\w.-])(?:[a-z\d-]{1,63}\.){1,8}[a-z\d]{1,24}/g) ?? [];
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
