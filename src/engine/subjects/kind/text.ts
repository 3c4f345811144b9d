// What every kind of subject shows in the same way.
import type { Integrity } from '../../protocol/integrity';
import { type Fact, type Sheet, styled } from './sheet';

/** Whatever bears on how far the numbers can be believed. */
export function trustFacts(
  { status, explanation }: Integrity,
  inconclusive: string | null,
  reason: string,
): Fact[] {
  const text = `${status}. ${explanation}`.replace(/^./, (first) => first.toUpperCase());
  const isNews = inconclusive !== null && !reason.includes(inconclusive);
  return [
    ['Integrity', status === 'mismatch' ? styled(text, 'red') : text],
    ['Inconclusive', isNews ? styled(inconclusive, 'magenta') : null],
  ];
}

export function writeDifferences(sheet: Sheet, { differences }: Integrity): void {
  sheet.list(
    'Stated values that do not follow',
    differences.map(({ field, stated, recomputed }) => ({
      cells: [`${field}: stated ${stated}, recomputed ${recomputed}`],
    })),
  );
}

export function joinFacts(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
