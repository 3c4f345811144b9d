// Decides which reports a context file is about. Another project's contexts would give wrong verdicts.
import { groupBy, unique } from '../../base/collections';
import { normalisePath } from '../../base/reported-paths';
import { type Problem, warning } from '../../protocol/problem';
import { counted, nameSome } from '../../protocol/text';
import {
  adoptedRiskContext,
  describeOverruling,
  withContexts,
} from '../../subjects/alerts/bindings/contexts';
import { type AlertsSubject, isAlerts } from '../../subjects/alerts/bindings/subject';
import type { ContextsDocument } from '../../subjects/alerts/contexts/model';
import { withRenamedContexts } from '../../subjects/alerts/work/move';
import { isScannerOutput } from '../../subjects/alerts/model/facts';
import { projectOf } from '../../subjects/alerts/work/match';
import type { Workspace } from '../state/model';
import { withSubjects } from '../state/snapshot';

const NAMES_SHOWN = 3;

interface Drop {
  readonly files: readonly ContextsDocument[];
  /** The subjects that came with the files. */
  readonly arrivedIds: readonly string[];
  /** Those among them that were not in the workspace before. */
  readonly newIds: readonly string[];
  /** The subject that was on screen. */
  readonly openId: string | undefined;
  readonly problems: Problem[];
}

interface Placed {
  readonly workspace: Workspace;
  /** A sentence that says which reports took contexts that did not come with them. */
  readonly note: string | null;
}

export function placeContexts(workspace: Workspace, drop: Drop): Placed {
  const own = workspace.subjects.filter(isAlerts).filter(({ role }) => role === 'own');
  const reports = own.filter(({ facts }) => isScannerOutput(facts));
  const last = drop.files.at(-1);
  if (!last) return placeEarlierContexts(workspace, reports, new Set(drop.newIds));

  const arrivedIds = new Set(drop.arrivedIds);
  const arrived = reports.filter(({ id }) => arrivedIds.has(id));
  const meant = arrived.length > 0 ? arrived : oneProject(reports, drop.openId);
  const byFile = groupBy(meant, ({ source }) => nearest(drop.files, source) ?? last);
  const bound: AlertsSubject[] = [];
  for (const file of drop.files) {
    const taken = (byFile.get(file) ?? []).map((report) =>
      withContexts(withRenamedContexts(report, file.riskContext), file.riskContext),
    );
    const doubts =
      taken.length > 0
        ? [describeProjects(taken), ...taken.map(describeOverruling)]
        : [file === last && meant.length === 0 ? whyWaiting(own, reports) : UNUSED];
    for (const message of doubts) {
      if (message !== null) drop.problems.push(warning(file.source, message));
    }
    bound.push(...taken);
  }
  return {
    workspace: {
      ...withSubjects(workspace, bound),
      riskContext: meant.length > 0 ? null : last.riskContext,
    },
    note: arrived.length === 0 && bound.length > 0 ? `They now score ${namesOf(bound)}.` : null,
  };
}

const UNUSED =
  'Several context files came together, and this one scores no report. Add each with its own report.';

function whyWaiting(
  own: readonly AlertsSubject[],
  reports: readonly AlertsSubject[],
): string | null {
  if (own.length === 0) return null;
  return reports.length === 0
    ? 'These contexts bind scanner output. A score_risk request states its own, so nothing has changed yet.'
    : 'Several projects are open, so these contexts score none of them yet. Open the right one, and choose “Use contexts from” in its Contexts tab.';
}

function describeProjects(reports: readonly AlertsSubject[]): string | null {
  const projects = unique(reports.map(projectOf)).filter((project) => project !== '');
  return projects.length < 2
    ? null
    : `These contexts score ${counted(projects.length, 'project')}: ${namesOf(reports)}. If they describe only one, add the others without this file.`;
}

/** The reports on the project that is on screen, or else on the only one that is open. */
function oneProject(
  reports: readonly AlertsSubject[],
  openId: string | undefined,
): AlertsSubject[] {
  const projects = [...groupBy(reports, (report) => projectOf(report) || report).values()];
  const open = projects.find((members) => members.some(({ id }) => id === openId));
  return open ?? (projects.length === 1 ? projects.flat() : []);
}

/** The file that shares the most folders with a report; of equals, the outermost and the last. */
function nearest(files: readonly ContextsDocument[], source: string): ContextsDocument | undefined {
  const foldersOf = (path: string): string[] => normalisePath(path).split('/').slice(0, -1);
  const folders = foldersOf(source);
  const ranked = files.map((file) => {
    const own = foldersOf(file.source);
    const parting = own.findIndex((folder, depth) => folder !== folders[depth]);
    return { file, shared: parting < 0 ? own.length : parting, depth: own.length };
  });
  return ranked.sort((a, b) => a.shared - b.shared || b.depth - a.depth).at(-1)?.file;
}

/** The first reports take a file that waited for them. Later ones take only their own project's. */
function placeEarlierContexts(
  workspace: Workspace,
  reports: readonly AlertsSubject[],
  newIds: ReadonlySet<string>,
): Placed {
  const earlier = reports.filter(({ id }) => !newIds.has(id));
  const waiting = earlier.length === 0 ? workspace.riskContext : null;
  const known = new Map(
    earlier.filter(({ riskContext }) => riskContext).map((report) => [projectOf(report), report]),
  );
  known.delete('');
  const bound = reports.flatMap((report) => {
    if (!newIds.has(report.id) || report.riskContext) return [];
    const sibling = known.get(projectOf(report));
    const riskContext = sibling ? adoptedRiskContext(sibling) : waiting;
    return riskContext ? { ...report, riskContext } : [];
  });
  if (bound.length === 0) return { workspace, note: null };
  return {
    workspace: { ...withSubjects(workspace, bound), ...(waiting && { riskContext: null }) },
    note: `The contexts that were added earlier score ${namesOf(bound)}.`,
  };
}

function namesOf(reports: readonly AlertsSubject[]): string {
  const names = reports.map(({ name }) => name);
  return nameSome(names, NAMES_SHOWN, 'other');
}
