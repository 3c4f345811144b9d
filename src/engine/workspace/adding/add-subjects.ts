import { isSameJson } from '../../base/equal';
import type { Problem } from '../../protocol/problem';
import { findEarlier } from '../../subjects/kind/match';
import { withFacts } from '../../subjects/kind/subject';
import { reporterOf } from '../../subjects/reporters';
import { kindOf, type Subject, type SubjectDocument } from '../../subjects/table';
import type { Snapshot } from '../state/snapshot';
import { newSubject } from './new-subject';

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
    const reporter = reporterOf(document);
    if (!reporter.isAnswer?.(document.facts)) continue;
    for (const request of placed) {
      const { kind, facts: asked } = request.document;
      const facts =
        kind === document.kind && !joined.has(request) && reporter.pair?.(asked, document.facts);
      if (!facts) continue;
      const first = answer.position < request.position ? answer : request;
      request.document = { ...withFacts(request.document, facts), source: first.document.source };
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
  unclaimed: readonly Subject[],
  next: Subject,
  problems: Problem[],
): Arrival {
  const reporter = reporterOf(next);
  const candidates = unclaimed.filter(({ kind }) => kind === next.kind);
  for (const candidate of candidates) {
    const facts = reporter.pair?.(candidate.facts, next.facts);
    if (facts)
      return {
        subject: reporter.paired?.(candidate, facts) ?? withFacts(candidate, facts),
        as: 'paired',
      };
  }
  const earlier = findEarlier(candidates, next, (one) => reporter.likeness(snapshot, one, next));
  if (!earlier)
    return { subject: reporter.inherit?.(snapshot, candidates, next) ?? next, as: 'new' };
  if (isSameJson(earlier.facts, next.facts)) {
    const kind = kindOf(earlier);
    // The same findings again disprove every "fixed" tick.
    const settled = (kind.tickFixed && kind.withoutWhatIf(earlier)) ?? earlier;
    return { subject: { ...settled, source: next.source }, as: 'unchanged' };
  }
  const timeOf = (scan: Subject): number => Date.parse(reporter.scannedAt?.(scan) ?? '');
  if (timeOf(next) < timeOf(earlier)) {
    const message = `This scan of ${earlier.name} is older than the one that is open, so it was added beside it.`;
    problems.push({ source: next.source, level: 'warning', message });
    return { subject: next, as: 'new' };
  }
  return { subject: kindOf(next).rescan(snapshot, earlier, next), as: 'rescan' };
}
