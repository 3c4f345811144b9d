import { isSameJson } from '../../base/equal';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import type { Subject } from '../../subjects/table';
import { combineThreat } from '../../threat/combine';
import type { ThreatData } from '../../threat/model';
import { whyNotReplace } from '../../threat/replacing';
import type { SavedWorkspace } from '../saved/schema';
import { selfContained } from '../saved/self-contained';
import type { Workspace } from '../state/model';
import { findSubject, type Snapshot } from '../state/snapshot';
import { withBaseline, withVex } from './attachments';
import { freshId } from './new-subject';

interface Imported {
  readonly snapshot: Snapshot;
  readonly subjectIds: readonly string[];
}

/** Adds to what is there. A subject that differs from its namesake is kept beside it. */
export function importWorkspace(current: Snapshot, saved: SavedWorkspace): Imported {
  const incoming = saved.shared ? selfContained(saved, current.today) : saved.workspace.subjects;
  const taken = new Set([...current.workspace.subjects, ...incoming].map(({ id }) => id));
  const ids = new Map<string, string>();
  const added: Subject[] = [];
  for (const subject of incoming) {
    const namesake = findSubject(current.workspace, subject.id);
    const isNew = !namesake || !isSameJson(namesake, subject);
    ids.set(subject.id, namesake && isNew ? freshId(subject.id, taken) : subject.id);
    if (isNew) added.push(subject);
  }
  const renumbered = added.map((subject): Subject => {
    const id = ids.get(subject.id) ?? subject.id;
    return isAlerts(subject) && subject.skillId !== null
      ? { ...subject, id, skillId: ids.get(subject.skillId) ?? subject.skillId }
      : { ...subject, id };
  });
  const workspace = {
    ...current.workspace,
    subjects: current.workspace.subjects.concat(renumbered),
  };
  const snapshot = saved.shared
    ? { ...current, workspace }
    : {
        ...current,
        workspace: withSettings(workspace, saved.workspace),
        threat: withBetterFeeds(current, saved.threat),
      };
  return { snapshot, subjectIds: [...ids.values()] };
}

function withSettings(own: Workspace, saved: Workspace): Workspace {
  return {
    ...own,
    riskContext: saved.riskContext ?? own.riskContext,
    vex: saved.vex.reduce((held, one) => withVex(held, one), own.vex),
    baselines: saved.baselines.reduce((held, one) => withBaseline(held, one), own.baselines),
    policy: Object.keys(saved.policy).length > 0 ? saved.policy : own.policy,
  };
}

/** Leaves out a feed that is older or much shorter than the one in use, and says why. */
export function withBetterFeeds(
  { threat, today }: Snapshot,
  incoming: Partial<ThreatData>,
  warn?: (message: string) => void,
): ThreatData {
  const better = { ...incoming };
  for (const name of ['kev', 'epss'] as const) {
    const objection = whyNotReplace(threat[name], incoming[name], today);
    if (objection === null) continue;
    better[name] = null;
    warn?.(objection);
  }
  return combineThreat(threat, better);
}
