import { at } from '../../base/collections';
import type { SearchHit, SearchResult } from '../../protocol/views/search';
import type { SubjectCard, Tone } from '../../protocol/views/summary';
import type { Terms } from '../../subjects/kind/terms';
import { parseSearch } from '../../subjects/lists/search';
import { kindOf, reporterOf, type Subject } from '../../subjects/table';
import type { Snapshot } from '../../workspace/state/snapshot';

const HITS_SHOWN = 200;
const URGENCY: readonly (Tone | null)[] = ['danger', 'unknown', 'caution', null, 'ok'];

/** The hits of one tone, each made only if it is shown. */
type Rank = Record<'first' | 'lesser', (() => Omit<SearchHit, 'id'>)[]>;

// Loops, because a callback would be made anew for each of 100,000 texts at each keystroke.
function holdsAll(text: string, words: readonly string[]): boolean {
  for (const word of words) if (!text.includes(word)) return false;
  return true;
}

function holdsAny(text: string, words: readonly string[]): boolean {
  for (const word of words) if (text.includes(word)) return true;
  return false;
}

/** A subject is found by its own name too. */
function itself(snapshot: Snapshot, subject: Subject): Terms {
  const card = (): SubjectCard => kindOf(subject).assess(snapshot, subject).card;
  return {
    texts: [subject.name.toLowerCase()],
    toneAt: () => card().tone,
    foundAt() {
      const { name, verdict, reason } = card();
      return {
        badge: reporterOf(subject).shortLabel ?? reporterOf(subject).label,
        title: name,
        detail: `${verdict}. ${reason}`,
      };
    },
  };
}

/**
 * Every word must be in the thing's text or in its subject's name, and one at least in the text,
 * so that "jquery shop" finds that package in that project.
 */
export function searchSubjects(snapshot: Snapshot, search: string): SearchResult {
  const words = parseSearch(search);
  const wanted = words.filter(({ excluded }) => !excluded).map(({ text }) => text);
  const unwanted = words.filter(({ excluded }) => excluded).map(({ text }) => text);
  const ranks = URGENCY.map((): Rank => ({ first: [], lesser: [] }));
  let [total, subjects] = [0, 0];
  for (const subject of wanted.length > 0 ? snapshot.workspace.subjects : []) {
    const { id, kind, name } = subject;
    const inName = (word: string): boolean => name.toLowerCase().includes(word);
    if (unwanted.some(inName)) continue;
    const needed = wanted.filter((word) => !inName(word));
    const matches = (text: string): boolean =>
      (needed.length > 0 ? holdsAll(text, needed) : holdsAny(text, wanted)) &&
      !holdsAny(text, unwanted);
    const before = total;
    for (const terms of [
      itself(snapshot, subject),
      ...reporterOf(subject).terms(snapshot, subject),
    ]) {
      terms.texts.forEach((text, index) => {
        if (!matches(text)) return;
        total++;
        const tone = terms.toneAt(index);
        const { first, lesser } = at(ranks, URGENCY.indexOf(tone));
        if (first.length === HITS_SHOWN) return;
        const rank = terms.isLesserAt?.(index) ? lesser : first;
        if (rank.length < HITS_SHOWN)
          rank.push(() => ({ ...terms.foundAt(index), tone, subject: { id, kind, name } }));
      });
    }
    if (total > before) subjects++;
  }
  const shown = ranks.flatMap(({ first, lesser }) => [...first, ...lesser]).slice(0, HITS_SHOWN);
  return { total, subjects, hits: shown.map((hit, index) => ({ ...hit(), id: String(index) })) };
}
