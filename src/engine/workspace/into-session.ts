// Apart from `Session`, so that a stored workspace does not load what only added files need.
import { isError } from '../protocol/problem';
import type { MergeAnswers } from '../protocol/views/records';
import type { AlertsFacts } from '../subjects/alerts/model/facts';
import type { Outcome } from './commands/model';
import type { Session } from './session';
import { addDocuments } from './adding/add';
import { withDependencyAlerts } from './adding/dependencies';
import { withSample } from './adding/sample';
import type { IntakeResult } from './adding/documents';

/** `openId` is the subject on screen, which a context file that comes alone is meant for. */
export function addIntake(
  session: Session,
  { documents, problems }: IntakeResult,
  openId?: string,
  answers?: MergeAnswers,
): Outcome {
  const added = addDocuments(session.signedBy(answers?.author ?? ''), documents, openId, answers);
  const givenAgain = new Set([...documents, ...problems].map(({ source }) => source));
  session.report([...problems, ...added.problems], givenAgain);
  return { ...session.advance(added.snapshot, added.message), subjectIds: added.subjectIds };
}

export function addSample(session: Session, { documents, problems }: IntakeResult): Outcome {
  session.report(problems.filter(isError));
  return session.attempt((snapshot) => {
    const workspace = withSample(snapshot, documents);
    const subjectIds = workspace.subjects
      .filter(({ role }) => role === 'sample')
      .map(({ id }) => id);
    return { workspace, message: 'Opened the sample.', subjectIds };
  });
}

/** The alerts on a skill's pinned dependencies, as a subject linked to that skill. */
export function addDependencyAlerts(
  session: Session,
  skillId: string,
  facts: AlertsFacts,
): Outcome {
  return session.attempt((snapshot) => withDependencyAlerts(snapshot, skillId, facts));
}
