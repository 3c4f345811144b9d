import type { FindingsSubject } from '../findings/subject';
import type { SkillFacts } from './model/facts';

const ENOUGH_WORDS = 0.5;

function wordsOf(text: string): Set<string> {
  const words = new Intl.Segmenter('en', { granularity: 'word' }).segment(text.toLowerCase());
  // Short words of the Latin alphabet are in every description.
  const isTelling = ({ segment, isWordLike }: Intl.SegmentData): boolean =>
    isWordLike === true && !/^(?:\w{1,3}|this|that|with|when|from|your|user|skill)$/.test(segment);
  return new Set([...words].filter(isTelling).map(({ segment }) => segment));
}

/** Many unrelated skills are named "pdf" or "review". A new version keeps more than its name. */
export function sharesOnlyName(
  earlier: FindingsSubject<SkillFacts>,
  next: FindingsSubject<SkillFacts>,
): boolean {
  if (earlier.facts.within && earlier.facts.within.name === next.facts.within?.name) return false;
  const traces = ({ facts, findingIds }: FindingsSubject<SkillFacts>): string[] => [
    ...findingIds.filter((_, index) => facts.findings[index]?.locations[0]?.snippet),
    ...facts.files
      .filter(({ path, bytes }) => bytes > 0 && !/(?:^|\/)licen[cs]e/i.test(path))
      .map(({ path, bytes }) => `${path} ${bytes}`),
  ];
  const before = new Set(traces(earlier));
  if (traces(next).some((trace) => before.has(trace))) return false;

  const [was, is] = [wordsOf(earlier.facts.description), wordsOf(next.facts.description)];
  if (was.size > 0 && is.size > 0) {
    const shared = [...is].filter((word) => was.has(word)).length;
    return shared < Math.min(was.size, is.size) * ENOUGH_WORDS;
  }
  // A report may give no description. Then the files beside the manifest must tell.
  const paths = ({ files }: SkillFacts): string[] =>
    files.map(({ path }) => path).filter((path) => !/^skill\.md$/i.test(path));
  const [had, has] = [new Set(paths(earlier.facts)), paths(next.facts)];
  return had.size > 0 && has.length > 0 && !has.some((path) => had.has(path));
}
