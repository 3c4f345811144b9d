import { isSameJson } from '../../common/equal';
import type { Problem } from '../../terms/problem';
import type { Subject } from '../model';
import type { Snapshot } from '../snapshot';
import { findEarlier, isOlderScan, isSameScanner } from './match';
import { newSubject, type SubjectDocument } from './new-subject';
import { pairFacts } from './pair';
import { asRescan, withWorkOf } from './rescan';

export interface Arrival {
  readonly subject: Subject;
  readonly as: 'new' | 'rescan' | 'paired' | 'unchanged';
}

/** Reports that arrive together are never re-scans of each other, so none can hide another. */
export function addSubjects(
  snapshot: Snapshot,
  documents: readonly SubjectDocument[],
  problems: Problem[],
): { subjects: Subject[]; arrivals: Arrival[] } {
  const subjects = new Map(snapshot.workspace.subjects.map((subject) => [subject.id, subject]));
  const taken = new Set(subjects.keys());
  let unclaimed = snapshot.workspace.subjects.filter(({ role }) => role === 'own');
  const arrivals = pairUp(documents).map((document) => {
    const arrival = place(snapshot, unclaimed, newSubject(snapshot, document, taken), problems);
    subjects.set(arrival.subject.id, arrival.subject);
    if (arrival.as !== 'new') unclaimed = unclaimed.filter(({ id }) => id !== arrival.subject.id);
    return arrival;
  });
  return { subjects: [...subjects.values()], arrivals };
}

function pairUp(documents: readonly SubjectDocument[]): SubjectDocument[] {
  const paired: SubjectDocument[] = [];
  for (const document of documents) {
    const joined =
      document.kind === 'alerts' &&
      paired.some((other, index) => {
        const facts = other.kind === 'alerts' && pairFacts(other.facts, document.facts);
        if (facts) paired[index] = { kind: 'alerts', facts, source: other.source };
        return facts;
      });
    if (!joined) paired.push(document);
  }
  return paired;
}

function place(
  snapshot: Snapshot,
  candidates: readonly Subject[],
  next: Subject,
  problems: Problem[],
): Arrival {
  for (const candidate of candidates) {
    if (candidate.kind !== 'alerts' || next.kind !== 'alerts') continue;
    const facts = pairFacts(candidate.facts, next.facts);
    if (facts) return { subject: { ...candidate, facts }, as: 'paired' };
  }
  const { aliases } = snapshot.threat;
  const earlier = findEarlier(
    candidates.filter((candidate) => isSameScanner(candidate, next)),
    next,
    aliases,
  );
  if (!earlier) return { subject: withMergedWork(snapshot, candidates, next), as: 'new' };
  if (isSameJson(earlier.facts, next.facts))
    return { subject: { ...earlier, source: next.source }, as: 'unchanged' };
  if (isOlderScan(next, earlier)) {
    const message = `This scan of ${earlier.name} is older than the one that is open, so it was added beside it.`;
    problems.push({ source: next.source, level: 'warning', message });
    return { subject: next, as: 'new' };
  }
  return { subject: asRescan(snapshot, earlier, next) ?? next, as: 'rescan' };
}

/** One scanner's new report on a merged project stands alone, but starts from that project's work. */
function withMergedWork(
  snapshot: Snapshot,
  candidates: readonly Subject[],
  next: Subject,
): Subject {
  if (next.kind !== 'alerts') return next;
  const merged = candidates
    .filter((candidate) => candidate.kind === 'alerts')
    .filter(
      ({ facts }) =>
        !facts.response && next.facts.producers.every((name) => facts.producers.includes(name)),
    );
  const project = findEarlier(merged, next, snapshot.threat.aliases);
  return project ? withWorkOf(snapshot, project, next) : next;
}
