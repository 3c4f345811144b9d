import { severityRank } from '../../../terms/severity';
import { truncate } from '../../../terms/text';
import type { Location } from '../../model';
import type { Page } from '../page';
import type { EarlierHit, Hit } from '../rule';

const EXCERPT_LENGTH = 2000;

/** A hit at each match of a global pattern. */
export function hitsOf(page: Page, pattern: RegExp, message?: string): Hit[] {
  return Array.from(page.text.matchAll(pattern), ({ index }) => ({
    location: page.locate(index),
    message,
  }));
}

export function wholeFile(file: string): Location {
  return { file, line: null };
}

export function placeKey({ file, line }: Location): string {
  return `${line ?? 1}:${file}`;
}

export function excerpt(text: string): string {
  return truncate(text, EXCERPT_LENGTH).trim();
}

export function isSerious({ severity }: EarlierHit): boolean {
  return severityRank(severity) >= severityRank('HIGH');
}
