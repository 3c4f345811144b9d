import { Refusal } from '../../base/refusal';
import { mergePolicies } from '../../policy/merge';
import { type Problem, warning } from '../../protocol/problem';
import { counted, joinWithAnd } from '../../protocol/text';
import type { MergeAnswers } from '../../protocol/views/records';
import { bindingsState } from '../../subjects/alerts/bindings/state';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import { latestOfEach } from '../../subjects/kind/merge';
import type { Subject, SubjectDocument } from '../../subjects/table';
import type { Workspace } from '../state/model';
import type { Snapshot } from '../state/snapshot';
import { addSubjects, type Arrival } from './add-subjects';
import {
  type Warn,
  withBaseline,
  withBetterFeeds,
  withLock,
  withoutReplacedAnalyses,
  withVex,
} from './attachments';
import { placeContexts } from './contexts';
import type { InputDocument } from './documents';
import { type Import, isImport } from './import-workspace';
import { mergeImports } from './merging';
import { unmatchedReports, workSetAsideByDrop } from './unapplied';
import { withoutRestatedScans, withProductsAdopted } from './vex-project';

export interface Added {
  readonly snapshot: Snapshot;
  readonly message: string;
  /** The reports' subjects in order; a saved workspace's only when no report came with it. */
  readonly subjectIds: readonly string[];
  readonly problems: readonly Problem[];
}

type Attachment = Exclude<InputDocument, SubjectDocument | Import>;

const ATTACHMENT_NAMES: Readonly<Record<Attachment['kind'], string>> = {
  threat: 'threat data',
  risk_context: 'execution contexts',
  vex: 'VEX statements',
  baseline: 'a baseline',
  lock: 'a lock file',
  policy: 'a policy',
};

/**
 * Saved workspaces go first, so that the reports beside them are their re-scans. Threat data goes
 * last, so that an earlier scan keeps the evidence that it had.
 */
export function addDocuments(
  start: Snapshot,
  documents: readonly InputDocument[],
  openId?: string,
  answers: MergeAnswers = {},
): Added {
  const imports = documents.filter(isImport);
  const merged = mergeImports(start, imports, answers);
  const imported = merged.subjectIds;
  const problems = [...merged.problems];
  const reports: SubjectDocument[] = [];
  const attachments: Attachment[] = [];
  let { snapshot } = merged;
  for (const document of withoutRestatedScans(snapshot, documents)) {
    if ('facts' in document) reports.push(document);
    else if (!isImport(document)) attachments.push(document);
  }

  const added = addSubjects(snapshot, reports, problems);
  const arrivals = latestOfEach(added.arrivals, ({ subject }) => subject.id);
  if (arrivals.length > 0) {
    const vex = withoutReplacedAnalyses(added.workspace.vex, added.arrivals);
    snapshot = { ...snapshot, workspace: { ...added.workspace, vex } };
  }
  const unattached = snapshot;
  const arrivedIds = arrivals.map(({ subject }) => subject.id);
  const seen = new Set<Attachment['kind']>();
  for (const attachment of attachments) {
    const warn = (message: string): void => void problems.push(warning(attachment.source, message));
    snapshot = attach(snapshot, attachment, seen.has(attachment.kind), warn);
    seen.add(attachment.kind);
  }

  const placed = placeContexts(snapshot.workspace, {
    files: attachments.filter((attachment) => attachment.kind === 'risk_context'),
    arrivedIds: arrivedIds.length > 0 ? arrivedIds : imported,
    newIds: arrivals.filter(({ as }) => as === 'new').map(({ subject }) => subject.id),
    openId,
    problems,
  });
  const adopted = withProductsAdopted(
    placed.workspace,
    unattached.workspace.vex,
    arrivedIds,
    (source, message) => void problems.push(warning(source, message)),
  );
  snapshot = withoutOversized(start, { ...snapshot, workspace: adopted }, problems);
  const present = new Set(snapshot.workspace.subjects.map(({ id }) => id));
  const isLoaded =
    merged.sentences.length === 0 && imports.some(({ kind }) => kind === 'workspace');
  const loaded = [
    ...(isLoaded ? ['a workspace'] : []),
    ...[...seen].map((kind) => ATTACHMENT_NAMES[kind]),
  ];
  return {
    snapshot,
    message: describe(
      arrivals.filter(({ subject }) => present.has(subject.id)),
      loaded,
      merged.sentences.concat(placed.note ?? []),
    ),
    subjectIds: (arrivedIds.length > 0 ? arrivedIds : imported).filter((id) => present.has(id)),
    problems: problems.concat(
      unmatchedReports(snapshot, imported, arrivals),
      workSetAsideByDrop(unattached, snapshot),
    ),
  };
}

/** `isRepeated` says that another file of its kind came with it. */
function attach(
  snapshot: Snapshot,
  document: Attachment,
  isRepeated: boolean,
  warn: Warn,
): Snapshot {
  const { workspace } = snapshot;
  const having = (part: Partial<Workspace>): Snapshot => ({
    ...snapshot,
    workspace: { ...workspace, ...part },
  });
  switch (document.kind) {
    case 'threat':
      return { ...snapshot, threat: withBetterFeeds(snapshot, document.threat, warn) };
    case 'risk_context':
      // These are placed together, since each report takes the one nearest to it.
      return snapshot;
    case 'vex':
      return having({ vex: withVex(workspace.vex, document.vex, warn) });
    case 'baseline': {
      const { source, baseline } = document;
      return having({ baselines: withBaseline(workspace.baselines, { source, baseline }, warn) });
    }
    case 'lock': {
      const { source, entries } = document;
      return having({ locks: withLock(workspace.locks ?? [], { source, entries }, warn) });
    }
    case 'policy':
      return having({ policy: mergePolicies(isRepeated ? workspace.policy : {}, document.policy) });
  }
}

/** Contexts multiply alerts into verdicts, so that limit can be checked only once they are bound. */
function withoutOversized(start: Snapshot, snapshot: Snapshot, problems: Problem[]): Snapshot {
  const before = new Map(start.workspace.subjects.map((subject) => [subject.id, subject]));
  const refused = new Set<Subject>();
  for (const subject of snapshot.workspace.subjects) {
    if (!isAlerts(subject) || before.get(subject.id) === subject) continue;
    try {
      bindingsState(snapshot, subject);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ source: subject.source, level: 'error', message: error.message });
      refused.add(subject);
    }
  }
  if (refused.size === 0) return snapshot;
  const subjects = snapshot.workspace.subjects.flatMap((subject) =>
    refused.has(subject) ? (before.get(subject.id) ?? []) : subject,
  );
  return { ...snapshot, workspace: { ...snapshot.workspace, subjects } };
}

function describe(
  arrivals: readonly Arrival[],
  loaded: readonly string[],
  notes: readonly string[],
): string {
  const isHeld = ({ subject }: Arrival): number =>
    Number('within' in subject.facts && subject.facts.within !== undefined);
  const holdersFirst = arrivals.toSorted((a, b) => isHeld(a) - isHeld(b));
  const names = (as: Arrival['as']): string => {
    const matching = holdersFirst.filter((arrival) => arrival.as === as);
    return matching.length > 2
      ? counted(matching.length, 'subject')
      : joinWithAnd(matching.map(({ subject }) => subject.name));
  };
  const sentence = (subject: string, before: string, after = ''): string[] =>
    subject ? [`${before}${subject}${after}.`] : [];
  return (
    [
      ...sentence(names('new'), 'Added '),
      ...sentence(names('rescan'), 'Updated ', ' with a new scan'),
      ...sentence(names('paired'), 'Paired the request and the response of '),
      ...sentence(names('unchanged'), 'Nothing has changed in '),
      ...sentence(joinWithAnd(loaded), 'Loaded '),
      ...notes,
    ].join(' ') || 'Nothing was loaded.'
  );
}
