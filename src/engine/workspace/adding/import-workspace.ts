import { unique } from '../../base/collections';
import { isSameJson } from '../../base/equal';
import type { Problem } from '../../protocol/problem';
import { counted } from '../../protocol/text';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import { saysMore } from '../../subjects/kind/merge';
import type { Subject } from '../../subjects/table';
import type { ReplyDocument } from '../records/reply';
import { scanNamed, withRecords } from '../records/unite';
import { type SavedWorkspace, subjectsOf, type WorkspaceDocument } from '../saved/schema';
import type { Workspace } from '../state/model';
import { findSubject, type Snapshot, withSubjects } from '../state/snapshot';
import { addBeside, withBaseline, withBetterFeeds, withVex } from './attachments';
import { Counterparts, mergeCopy } from './counterparts';
import type { InputDocument } from './documents';
import { freshId } from './new-subject';

export type Import = WorkspaceDocument | ReplyDocument;

export interface Imported {
  readonly snapshot: Snapshot;
  readonly subjectIds: readonly string[];
  /** The open subjects that something was merged into, whether or not it changed them. */
  readonly mergedIds: readonly string[];
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
}

export function isImport(document: InputDocument): document is Import {
  return document.kind === 'workspace' || document.kind === 'reply';
}

/** Merges copies of open subjects into them, unless they are to be kept apart, and adds the rest. */
export function importAll(
  start: Snapshot,
  documents: readonly Import[],
  keepApart = false,
): Imported {
  let snapshot = start;
  const results = documents.map((document) => {
    const result =
      document.kind === 'reply'
        ? importReply(snapshot, document)
        : importWorkspace(snapshot, document.saved, keepApart);
    snapshot = result.snapshot;
    return result;
  });
  return {
    snapshot,
    subjectIds: unique(results.flatMap(({ subjectIds }) => subjectIds)),
    mergedIds: unique(results.flatMap(({ mergedIds }) => mergedIds)),
    notes: unique(results.flatMap(({ notes }) => notes)),
    problems: results.flatMap(({ problems }) => problems),
  };
}

function importReply(current: Snapshot, { source, subjects }: ReplyDocument): Imported {
  const counterparts = new Counterparts(current);
  const problems: Problem[] = [];
  const notes: string[] = [];
  const merged = subjects.flatMap((theirs) => {
    const own = counterparts.ofReply(theirs);
    if (!own) {
      const message = `It answers a share of ${theirs.name}, which is not in this workspace. Add or restore that subject, then add the reply again.`;
      problems.push({ source, level: 'error', message });
      return [];
    }
    const from = scanNamed(own, theirs.scanId);
    if (from !== own)
      notes.push(
        `The reply is about another scan of ${own.name}. What may have changed since stays open.`,
      );
    return withRecords(current, own, ({ name }) => theirs.records[name] ?? [], from);
  });
  const ids = merged.map(({ id }) => id);
  const snapshot = { ...current, workspace: withSubjects(current.workspace, merged) };
  return { snapshot, subjectIds: ids, mergedIds: ids, notes, problems };
}

function importWorkspace(current: Snapshot, saved: SavedWorkspace, keepApart: boolean): Imported {
  const incoming = subjectsOf(saved, current.today);
  const counterparts = new Counterparts(current)
    .ofSubjects(incoming)
    .map((own, index) => (keepApart && !isSameJson(own, incoming[index]) ? undefined : own));
  const taken = new Set([...current.workspace.subjects, ...incoming].map(({ id }) => id));
  const idHere = ({ id }: Subject): string =>
    findSubject(current.workspace, id) ? freshId(id, taken) : id;
  const ids = new Map(
    incoming.map((theirs, index) => [theirs.id, counterparts[index]?.id ?? idHere(theirs)]),
  );

  const notes: string[] = [];
  const note = (sentence: string): void => void notes.push(sentence);
  const subjects = incoming.map((theirs, index): Subject => {
    const own = counterparts[index];
    if (own) return mergeCopy(current, own, theirs, note);
    const id = ids.get(theirs.id) ?? theirs.id;
    return isAlerts(theirs) && theirs.skillId !== null
      ? { ...theirs, id, skillId: ids.get(theirs.skillId) ?? theirs.skillId }
      : { ...theirs, id };
  });
  const mergedIds = counterparts.flatMap((own) => own?.id ?? []);
  const added = incoming.length - mergedIds.length;
  if (added > 0) note(`${counted(added, 'other subject')} will be added.`);

  let snapshot = { ...current, workspace: withSubjects(current.workspace, subjects) };
  if (!saved.shared) snapshot = withSettings(snapshot, saved, mergedIds.length > 0, note);
  return { snapshot, subjectIds: [...ids.values()], mergedIds, notes, problems: [] };
}

/** What a colleague's workspace says does not overrule what is set here. */
function withSettings(
  snapshot: Snapshot,
  { workspace: theirs, threat }: SavedWorkspace,
  isMerge: boolean,
  note: (sentence: string) => void,
): Snapshot {
  const own = snapshot.workspace;
  const hasGates = ({ policy }: Workspace): boolean => Object.keys(policy).length > 0;
  const yields = isSameJson(own.policy, own.mergedPolicy) && saysMore(theirs.policy, own.policy);
  const keepsPolicy = !hasGates(theirs) || (isMerge && hasGates(own) && !yields);
  if (hasGates(theirs) && !isSameJson(own.policy, theirs.policy))
    note(keepsPolicy ? 'The file’s policy differs. Yours stays.' : 'The file’s policy will apply.');
  const isHeld = (held: readonly object[], one: object): boolean =>
    held.some((other) => isSameJson({ ...other, source: '' }, { ...one, source: '' }));
  const vex = theirs.vex.filter((one) => !isHeld(own.vex, one));
  const baselines = theirs.baselines.filter((one) => !isHeld(own.baselines, one));
  const locks = theirs.locks?.filter((one) => !isHeld(own.locks ?? [], one)) ?? [];
  for (const { source } of [...vex, ...baselines, ...locks])
    note(`The file’s ${source} will apply.`);
  const settings = {
    riskContext: theirs.riskContext ?? own.riskContext,
    vex: vex.reduce((held, one) => (isMerge ? addBeside(held, one) : withVex(held, one)), own.vex),
    baselines: baselines.reduce(
      (held, one) => (isMerge ? addBeside(held, one) : withBaseline(held, one)),
      own.baselines,
    ),
    ...(locks.length > 0 && {
      locks: locks.reduce((held, one) => addBeside(held, one), own.locks ?? []),
    }),
    policy: keepsPolicy ? own.policy : theirs.policy,
    ...(isMerge && !keepsPolicy && { mergedPolicy: theirs.policy }),
  };
  const workspace = { ...own, ...settings };
  const feeds = withBetterFeeds(snapshot, threat);
  return {
    ...snapshot,
    workspace: isSameJson(workspace, own) ? own : workspace,
    threat: isSameJson(feeds, snapshot.threat) ? snapshot.threat : feeds,
  };
}
