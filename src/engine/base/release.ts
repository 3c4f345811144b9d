/**
 * Orders a scanner's stated version against a release such as `2.9.6`, by their first three
 * numbers. NaN when the version does not begin with numbers, so every comparison is then false.
 */
export function compareRelease(version: string, release: string): number {
  const [stated, known] = [numbersOf(version), numbersOf(release)];
  if (!stated || !known) return NaN;
  return stated.map((part, index) => part - (known[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

function numbersOf(version: string): number[] | undefined {
  const match = /^v?(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?/i.exec(version.trim());
  return match ? [Number(match[1]), Number(match[2]), Number(match[3] ?? 0)] : undefined;
}
