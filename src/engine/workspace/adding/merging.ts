// Shows what merging colleagues' files would do, and does it with the user's answers.
import { type Problem, warning } from '../../protocol/problem';
import { counted, joinWithAnd } from '../../protocol/text';
import type { MergeAnswers, MergeReview, SubjectMerge } from '../../protocol/views/records';
import { describeMerge, withChoices } from '../records/review';
import { chosenForRepeats, withoutRepeats } from '../records/twins';
import { findSubject, type Snapshot, withSubjects } from '../state/snapshot';
import type { InputDocument } from './documents';
import { type Import, importAll, type Imported, isImport } from './import-workspace';

const NAMES_SHOWN = 2;

function mergesOf(start: Snapshot, { snapshot, mergedIds }: Imported): SubjectMerge[] {
  return mergedIds.flatMap((id) => {
    const subject = findSubject(snapshot.workspace, id);
    if (!subject) return [];
    const merge = describeMerge(start, snapshot, subject);
    const isSame =
      subject === findSubject(start.workspace, id) && merge.before?.verdict === merge.after.verdict;
    return isSame ? [] : merge;
  });
}

/** Null when there is nothing to ask: the files touch no open subject, or change nothing. */
export function reviewMerge(
  start: Snapshot,
  documents: readonly InputDocument[],
): MergeReview | null {
  const imports = documents.filter(isImport);
  const imported = importAll(start, imports);
  const { snapshot, mergedIds, notes, problems } = imported;
  const isIdle = snapshot.workspace === start.workspace && notes.length === 0;
  if (mergedIds.length === 0 || isIdle) return null;
  return {
    sources: imports.map(({ source }) => source),
    subjects: withoutRepeats(snapshot, mergesOf(start, imported)),
    notes: [...notes, ...problems.map(({ message }) => message)],
    canKeepApart: imports.some(({ kind }) => kind === 'workspace'),
  };
}

/** `sentences` are for the outcome's message. A conflict that is left unsettled becomes a warning. */
export function mergeImports(
  start: Snapshot,
  imports: readonly Import[],
  { chosen = {}, keepApart }: MergeAnswers,
): Imported & { sentences: string[] } {
  const imported = importAll(start, imports, keepApart);
  const { snapshot, mergedIds } = imported;
  if (mergedIds.length === 0) return { ...imported, sentences: [] };
  const merges = mergesOf(start, imported);
  const choices = chosenForRepeats(snapshot, merges, chosen);
  const warnings = withoutRepeats(snapshot, merges).flatMap(({ after, conflicts }): Problem[] => {
    const left = conflicts.filter(({ id }) => !(id in chosen));
    if (left.length === 0) return [];
    const titles = left.slice(0, NAMES_SHOWN).map(({ title }) => `“${title}”`);
    const message = `The records on ${counted(left.length, 'row')} of ${after.name} conflict, such as ${joinWithAnd(titles)}. The more cautious one stands until the row is decided again.`;
    return [warning(imports.map(({ source }) => source).join(', '), message)];
  });
  const settled = merges
    .filter(({ conflicts }) => conflicts.length > 0)
    .flatMap(({ after }) => findSubject(snapshot.workspace, after.id) ?? [])
    .map((subject) => withChoices(snapshot, subject, choices));
  const names = merges.map(({ after }) => after.name);
  const into = names.length > NAMES_SHOWN ? counted(names.length, 'subject') : joinWithAnd(names);
  const isIdle = snapshot.workspace === start.workspace && snapshot.threat === start.threat;
  return {
    ...imported,
    snapshot: { ...snapshot, workspace: withSubjects(snapshot.workspace, settled) },
    problems: [...imported.problems, ...warnings],
    sentences: into ? [`Merged into ${into}.`] : isIdle ? ['There is nothing new in that.'] : [],
  };
}
