import { fingerprint } from '../../../base/hash';

const TOKEN = /^\d{4}\.\d{2}\.\d{2}-v\d+-[0-9a-f]+-[0-9a-f]+$/i;
const PROCEDURE_VERSION = 1;

/** Only the form can be checked: k9 alone knows which tokens it gave out. */
export function isBasisToken(text: string): boolean {
  return TOKEN.test(text);
}

/** A token for one pass through Riskdeck's own procedure. `seed` tells the passes of a day apart. */
export function mintBasisToken(today: string, seed: string): string {
  const digits = fingerprint(`${today} ${seed}`);
  return `${today.replaceAll('-', '.')}-v${PROCEDURE_VERSION}-${digits.slice(0, 8)}-${digits.slice(8)}`;
}
