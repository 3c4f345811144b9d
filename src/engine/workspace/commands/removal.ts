import { at } from '../../base/collections';
import { DAY_MILLISECONDS, utcDay } from '../../base/days';
import { counted } from '../../protocol/text';
import { refuse } from '../../subjects/kind/subject';
import type { Subject } from '../../subjects/table';
import { freshId } from '../adding/new-subject';
import { requireSubject } from '../state/effect';
import type { Workspace } from '../state/model';
import type { Handler } from './model';

const DAYS_KEPT = 30;

function describe(subjects: readonly Subject[]): string {
  return subjects.length === 1 ? at(subjects, 0).name : counted(subjects.length, 'subject');
}

export const removeSubjects: Handler<'removeSubjects'> = (snapshot, { subjectIds }) => {
  const { workspace, today, signature } = snapshot;
  const chosen = new Set(subjectIds.map((id) => requireSubject(snapshot, id)));
  const oldest = utcDay(Date.parse(today) - DAYS_KEPT * DAY_MILLISECONDS);
  const removed = [...chosen]
    .filter(({ role }) => role !== 'sample')
    .map((subject) => ({
      key: `${signature?.at ?? today} ${subject.id}`,
      removedOn: today,
      subject,
    }))
    .concat(workspace.removed?.filter(({ removedOn }) => removedOn >= oldest) ?? []);
  const subjects = workspace.subjects.filter((subject) => !chosen.has(subject));
  return {
    workspace: { ...workspace, subjects, removed },
    message: `Removed ${describe([...chosen])}.`,
  };
};

function takeRemoved(workspace: Workspace, keys: readonly string[]): [Subject[], Workspace] {
  const { removed = [] } = workspace;
  const taken = removed.filter(({ key }) => keys.includes(key)).map(({ subject }) => subject);
  if (taken.length === 0) refuse('That is no longer among the removed subjects.');
  return [taken, { ...workspace, removed: removed.filter(({ key }) => !keys.includes(key)) }];
}

export const restoreSubjects: Handler<'restoreSubjects'> = (snapshot, { keys }) => {
  const [taken, workspace] = takeRemoved(snapshot.workspace, keys);
  const ids = new Set(workspace.subjects.map(({ id }) => id));
  const restored = taken.map((subject) => {
    if (ids.has(subject.id)) return { ...subject, id: freshId(subject.id, ids) };
    ids.add(subject.id);
    return subject;
  });
  return {
    workspace: { ...workspace, subjects: [...workspace.subjects, ...restored] },
    message: `Restored ${describe(restored)}.`,
    subjectIds: restored.map(({ id }) => id),
  };
};

export const deleteRemoved: Handler<'deleteRemoved'> = (snapshot, { keys }) => {
  const [taken, workspace] = takeRemoved(snapshot.workspace, keys);
  return { workspace, message: `Deleted ${describe(taken)} from this browser.` };
};
