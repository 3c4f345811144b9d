import type { Problem } from '../../protocol/problem';
import { withFacts } from '../../subjects/kind/subject';
import { kindOf, reporterOf, type Subject, type SubjectDocument } from '../../subjects/table';
import { withRescuedWork } from '../saved/rescue';
import type { Workspace } from '../state/model';
import { findSubject, type Snapshot } from '../state/snapshot';
import { doubtAboutAge, OpenScans } from './earlier';
import { newSubject } from './new-subject';
import { departed } from './departures';

export interface Arrival {
  readonly subject: Subject;
  readonly as: 'new' | 'rescan' | 'paired' | 'unchanged';
  /** The scan that it takes the place of. */
  readonly replaced?: Subject;
}

/** Reports that arrive together are never re-scans of each other, so none can hide another. */
export function addSubjects(
  snapshot: Snapshot,
  documents: readonly SubjectDocument[],
  problems: Problem[],
): { workspace: Workspace; arrivals: Arrival[] } {
  const { workspace } = snapshot;
  const subjects = new Map(workspace.subjects.map((subject) => [subject.id, subject]));
  const taken = new Set(subjects.keys());
  const drop = new Drop(snapshot, problems);
  const arrivals = pairUp(documents).map((document) => {
    const arrival = drop.place(newSubject(snapshot, document, taken));
    subjects.set(arrival.subject.id, arrival.subject);
    return arrival;
  });
  for (const subject of departed(workspace.subjects, arrivals))
    subjects.set(subject.id, { ...subject, goneOn: snapshot.today });
  const rescued = workspace.rescued?.filter(({ id }) => !subjects.has(id));
  return {
    workspace: { ...workspace, subjects: [...subjects.values()], ...(rescued && { rescued }) },
    arrivals,
  };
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

class Drop {
  private readonly scans: OpenScans;
  /** By subject id: its one scan, or the reports that it was merged from, as they now stand. */
  private readonly reports = new Map<string, Subject[]>();
  /** A request that has had one response may still await others. */
  private readonly answered = new Map<Subject, Subject>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly problems: Problem[],
  ) {
    for (const subject of snapshot.workspace.subjects.filter(({ role }) => role === 'own'))
      this.reports.set(subject.id, reporterOf(subject).merging?.reportsOf(subject) ?? [subject]);
    this.scans = new OpenScans(snapshot, [...this.reports.values()].flat());
  }

  place(next: Subject): Arrival {
    const shortlist = this.scans.shortlist(next);
    for (const candidate of shortlist) {
      const held = this.answered.get(candidate) ?? candidate;
      const facts = reporterOf(next).pair?.(held.facts, next.facts);
      if (!facts) continue;
      const subject = reporterOf(next).paired?.(held, facts) ?? withFacts(held, facts);
      this.answered.set(candidate, subject);
      return { subject, as: 'paired' };
    }
    const earlier = this.scans.find(
      next,
      shortlist.filter((scan) => !this.answered.has(scan)),
    );
    if (!earlier) {
      const work = this.snapshot.workspace.rescued?.find(({ id }) => id === next.id)?.work;
      return { subject: work ? withRescuedWork(next, work) : next, as: 'new' };
    }
    const { scan, is } = earlier;
    const warning = { source: next.source, level: 'warning' } as const;
    if (is === 'in_doubt') {
      const message = `Another subject is named ${scan.name}, but has little else in common with this one. Both are kept, and share no decisions.`;
      this.problems.push({ ...warning, message, namesakes: [scan.id, next.id] });
      return { subject: next, as: 'new' };
    }
    if (is === 'newer') {
      const message = `This scan of ${scan.name} is older than the one that is open, so it was added beside it.`;
      this.problems.push({ ...warning, message });
      return { subject: { ...next, isSuperseded: true }, as: 'new' };
    }
    const doubt = is === 'older' && doubtAboutAge(next, scan);
    if (doubt) {
      const message = `This scan of ${scan.name} has no date and has replaced the open one, but it may be older: ${doubt}. If so, undo this, or add the newer one again.`;
      this.problems.push({ ...warning, message });
    }
    this.scans.claim(scan);
    return { ...this.replace(scan, next, is === 'same'), replaced: scan };
  }

  private replace(scan: Subject, next: Subject, isSame: boolean): Arrival {
    const { snapshot } = this;
    const whole = findSubject(snapshot.workspace, scan.id) ?? scan;
    const kind = kindOf(whole);
    const { merging } = reporterOf(whole);
    if (whole === scan || !merging) {
      if (!isSame) return { subject: kind.rescan(snapshot, scan, next), as: 'rescan' };
      // The same findings again disprove every "fixed" tick.
      const settled = (kind.tickFixed && kind.withoutWhatIf(scan)) ?? scan;
      return {
        subject: { ...settled, source: next.source, foundIn: next.foundIn, goneOn: undefined },
        as: 'unchanged',
      };
    }
    const held = this.reports.get(whole.id) ?? [];
    const reports = isSame ? held : held.map((report) => (report === scan ? next : report));
    this.reports.set(whole.id, reports);
    if (reports.every(({ id }) => id === whole.id)) return { subject: whole, as: 'unchanged' };
    return {
      subject: kind.rescan(snapshot, whole, merging.join(snapshot, next, reports)),
      as: 'rescan',
    };
  }
}
