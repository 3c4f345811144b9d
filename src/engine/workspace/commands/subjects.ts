import { unique } from '../../base/collections';
import { isSameJson } from '../../base/equal';
import { counted } from '../../protocol/text';
import { describeOverruling, withContexts } from '../../subjects/alerts/bindings/contexts';
import { evidenceOf } from '../../subjects/alerts/bindings/state';
import { scannedOf } from '../../subjects/alerts/bindings/subject';
import { isScannerOutput } from '../../subjects/alerts/model/facts';
import { buildTable } from '../../subjects/alerts/table/table';
import { mergeProjects } from '../../subjects/alerts/work/merged';
import { withRenamedContexts } from '../../subjects/alerts/work/move';
import { refuse } from '../../subjects/kind/subject';
import { kindOf } from '../../subjects/table';
import { freshId, nameOf } from '../adding/new-subject';
import { workSetAside } from '../adding/unapplied';
import { requireAlerts, requireSubject, updated } from '../state/effect';
import { withSubject, withSubjects } from '../state/snapshot';
import type { Handler } from './model';

export const renameSubject: Handler<'renameSubject'> = (snapshot, { subjectId, name }) => {
  const trimmed = name.trim() || refuse('A name cannot be empty.');
  return updated(
    snapshot,
    { ...requireSubject(snapshot, subjectId), name: trimmed },
    `Renamed to ${trimmed}.`,
  );
};

export const mergeSubjects: Handler<'mergeSubjects'> = (snapshot, { subjectIds }) => {
  const all = unique(subjectIds).map((id) => requireAlerts(snapshot, id));
  const [first, ...others] = all;
  if (!first || others.length === 0) refuse('Choose at least two scanner reports to merge.');
  if (others.some(({ role }) => role !== first.role)) {
    refuse(
      'The sample and shared subjects have their own threat data, so they cannot be merged with yours.',
    );
  }
  const merged = mergeProjects(snapshot, all);
  const workspace = withSubject(snapshot.workspace, merged);
  const subjects = workspace.subjects.filter((subject) =>
    others.every(({ id }) => id !== subject.id),
  );
  const message = `Merged ${all.length} reports into ${counted(merged.facts.alerts.length, 'alert')}.`;
  return { workspace: { ...workspace, subjects }, message, subjectIds: [merged.id] };
};

export const separateRescan: Handler<'separateRescan'> = (snapshot, { subjectId }) => {
  const subject = requireSubject(snapshot, subjectId);
  const taken = new Set(snapshot.workspace.subjects.map(({ id }) => id));
  const fresh = {
    id: freshId(subject.name, taken),
    name: nameOf(subject),
    decisions: [],
    history: [],
    previous: null,
  };
  const [earlier, later] =
    kindOf(subject).splitRescan(subject, fresh) ?? refuse('It has no earlier scan.');
  return {
    workspace: withSubjects(snapshot.workspace, [earlier, later]),
    message: 'The two scans are now separate subjects.',
    subjectIds: [later.id],
  };
};

export const joinRescan: Handler<'joinRescan'> = (snapshot, { subjectId, earlierId }) => {
  const later = requireSubject(snapshot, subjectId);
  const earlier = requireSubject(snapshot, earlierId);
  if (later.id === earlier.id || later.role !== earlier.role || later.kind !== earlier.kind)
    refuse('A re-scan must be another subject of the same kind, and not the sample or a share.');
  const joined = kindOf(earlier).rescan(snapshot, earlier, { ...later, isSuperseded: undefined });
  const workspace = withSubject(snapshot.workspace, joined);
  return {
    workspace: { ...workspace, subjects: workspace.subjects.filter(({ id }) => id !== later.id) },
    message: `${later.source} is now the latest scan of ${earlier.name}.`,
    subjectIds: [joined.id],
  };
};

export const setContexts: Handler<'setContexts'> = (snapshot, { subjectId, riskContext }) => {
  const subject = withRenamedContexts(requireAlerts(snapshot, subjectId), riskContext, true);
  if (!isScannerOutput(subject.facts))
    refuse('A score_risk request states its own contexts. Use a what-if to change them.');
  const ids = riskContext?.contexts.map(({ id }) => id) ?? [];
  if (ids.includes('') || new Set(ids).size < ids.length)
    refuse('Give each context a name of its own.');
  const next = withContexts(subject, riskContext);
  const { threat, vex } = evidenceOf(snapshot, subject);
  // Binding now refuses a result past the limit while the workspace is still as it was.
  buildTable(subject.facts, riskContext, vex, threat, subject.project, scannedOf(subject));
  const done = riskContext
    ? `Saved ${counted(ids.length, 'execution context')}.`
    : 'Removed the execution contexts.';
  const notes = [done, workSetAside(snapshot, subject, next), describeOverruling(next)];
  const effect = updated(snapshot, next, notes.filter(Boolean).join(' '));
  const wasWaiting = isSameJson(riskContext, snapshot.workspace.riskContext);
  return wasWaiting ? { ...effect, workspace: { ...effect.workspace, riskContext: null } } : effect;
};

export const removeAttachment: Handler<'removeAttachment'> = ({ workspace }, { kind, source }) => {
  const field = ({ vex: 'vex', baseline: 'baselines', lock: 'locks' } as const)[kind];
  const kept = workspace[field]?.filter((file) => file.source !== source);
  return { workspace: { ...workspace, [field]: kept }, message: `Removed ${source}.` };
};

export const removeProject: Handler<'removeProject'> = (snapshot, { subjectId }) => {
  const { project, ...subject } = requireAlerts(snapshot, subjectId);
  if (!project) refuse('No project has been added.');
  return updated(snapshot, subject, `Removed the evidence from ${project.name}.`);
};
