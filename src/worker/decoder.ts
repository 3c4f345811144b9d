import { decodeText } from '../engine/entries/decode';

/** The encoding library unpacks its tables on first use, which takes longer than reading most reports. */
export function warmUp(): void {
  decodeText(new TextEncoder().encode('{}'));
}
