import { validate } from '../../base/validate';
import { refuse, rulingSchema } from '../../subjects/kind/subject';
import { kindOf } from '../../subjects/table';
import { requireSubject, updated } from '../state/effect';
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
  return updated(snapshot, decided.subject, decided.message);
};
