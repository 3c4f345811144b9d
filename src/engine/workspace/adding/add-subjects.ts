import { isEditable } from '../../subjects/alerts/table';
import { isSameJson } from '../../base/equal';
import type { Problem } from '../../protocol/problem';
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
    const { subject, as } = arrival;
    subjects.set(subject.id, subject);
    // A request that has had one response may still await others.
    if (as !== 'new')
      unclaimed = unclaimed
        .filter(({ id }) => id !== subject.id)
        .concat(as === 'paired' ? subject : []);
    return arrival;
  });
  const latest = new Map(arrivals.map((arrival) => [arrival.subject.id, arrival]));
  return { subjects: [...subjects.values()], arrivals: [...latest.values()] };
}

/** Each response joins the request that it answers, which stands where the first of them stood. */
function pairUp(documents: readonly SubjectDocument[]): SubjectDocument[] {
  const placed = documents.map((document, position) => ({ document, position }));
  const joined = new Set<object>();
  for (const answer of placed) {
    const { document } = answer;
    if (document.kind !== 'alerts' || isEditable(document.facts)) continue;
    for (const request of placed) {
      const { kind, facts: asked } = request.document;
      const facts = kind === 'alerts' && pairFacts(asked, document.facts);
      if (!facts) continue;
      const first = answer.position < request.position ? answer : request;
      request.document = { kind, facts, source: first.document.source };
      request.position = first.position;
      joined.add(answer);
      break;
    }
  }
  return placed
    .filter((entry) => !joined.has(entry))
    .sort((a, b) => a.position - b.position)
    .map(({ document }) => document);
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
