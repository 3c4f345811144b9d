import { validate } from '../../base/validate';
import { refuse, rulingSchema } from '../../subjects/kind/subject';
import { selectedRows } from '../../subjects/lists/list';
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
  if (ruling && ruling.date > snapshot.today) refuse('A decision cannot be dated in the future.');
  if (ruling?.expires && ruling.expires < ruling.date)
    refuse('The expiry cannot be before the date of the decision.');
  const decided = kindOf(subject).decide(snapshot, subject, selection, ruling);
  const rowIds = (): string[] => {
    const list = kindOf(subject).list(snapshot, subject);
    return Array.from(selectedRows(list, selection), list.idAt);
  };
  const workspace = EVERY_KIND.flatMap((kind) => kind.twinRows?.(snapshot, subject, rowIds) ?? [])
    .map(({ subjectId: id, ids }) => {
      const twin = requireSubject(snapshot, id);
      return kindOf(twin).decide(snapshot, twin, { kind: 'rows', ids }, ruling).subject;
    })
    .reduce(withSubject, snapshot.workspace);
  return updated({ ...snapshot, workspace }, decided.subject, decided.message);
};
