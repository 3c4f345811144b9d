import { validate } from '../../base/validate';
import { refuse, rulingSchema } from '../../subjects/kind/subject';
import { EVERY_KIND, kindOf } from '../../subjects/table';
import { requireSubject, updated } from '../state/effect';
import { withSubject } from '../state/snapshot';
import type { Handler } from './model';

export const decide: Handler<'decide'> = (snapshot, { subjectId, selection, ruling: given }) => {
  const subject = requireSubject(snapshot, subjectId);
  const ruling =
    given && validate(rulingSchema, { ...given, reason: given.reason.trim() }, 'decision');
  if (ruling && ruling.status !== 'fix' && ruling.reason === '')
    refuse('Give a reason for dismissing it.');
  if (ruling?.expires && ruling.expires < ruling.date)
    refuse('The expiry cannot be before the date of the decision.');
  const decided = kindOf(subject).decide(snapshot, subject, selection, ruling);
  const workspace = EVERY_KIND.flatMap(
    (kind) => kind.echoDecisions?.(snapshot, subject, decided.subject) ?? [],
  ).reduce(withSubject, snapshot.workspace);
  return updated({ ...snapshot, workspace }, decided.subject, decided.message);
};
