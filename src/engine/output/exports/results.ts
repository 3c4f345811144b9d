// Whole subjects with their scores, for the exports and the command line.
import type { Policy } from '../../policy/model';
import type { Problem } from '../../protocol/problem';
import { holdersOf } from '../../subjects/kind/holders';
import { reporterOf, type SubjectResult } from '../../subjects/table';
import { repeatedRows } from '../../workspace/records/twins';
import type { Session } from '../../workspace/session';

/** Always the recorded state: a what-if never reaches an export or an exit code. */
export interface Results {
  readonly subjects: readonly SubjectResult[];
  /** By subject id, the subject that it came in. */
  readonly holders: ReadonlyMap<string, { readonly id: string }>;
  readonly problems: readonly Problem[];
  readonly policy: Policy;
}

export function resultsOf(session: Session, subjectIds?: readonly string[]): Results {
  const { snapshot, problems } = session;
  const chosen = session.choose(subjectIds);
  const repeated = repeatedRows(snapshot, chosen);
  return {
    subjects: chosen.map((subject) => {
      const result = reporterOf(subject).result(snapshot, subject);
      return repeated.has(subject.id) ? { ...result, repeats: repeated.get(subject.id) } : result;
    }),
    holders: holdersOf(chosen),
    problems,
    policy: snapshot.workspace.policy,
  };
}
