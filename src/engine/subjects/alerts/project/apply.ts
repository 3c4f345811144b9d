import { fingerprint } from '../../../base/hash';
import { remember } from '../../../base/remember';
import { PROJECT_STATUS_LABELS } from '../../../protocol/project';
import type { RiskContext } from '../contexts/model';
import type { Alert, Reachability } from '../model/facts';
import type { Finding, ProjectEvidence } from './model';
import { baseName } from '../../../base/paths';
import { packageOf } from '../model/package';

type Entry = ProjectEvidence['alerts'][number];

/** A share shortens the manifests' paths, so only their names count. */
export function reportSignature({ details }: Alert): string {
  return fingerprint(
    JSON.stringify([details?.versions, details?.manifests.map(({ path }) => baseName(path))]),
  );
}

export function contextsSignature(riskContext: RiskContext | null): string {
  const paths = riskContext?.contexts.map((one) => [
    one.id,
    one.isDefault,
    one.include,
    one.exclude,
    one.scope,
  ]);
  return fingerprint(JSON.stringify(paths ?? []));
}

export function withDevelopmentScope(alert: Alert, places: readonly number[] | undefined): Alert {
  const { details } = alert;
  if (!details || !places) return alert;
  const manifests = details.manifests.map(({ path, scope }, place) => ({
    path,
    scope: scope === 'unknown' && places.includes(place) ? ('development' as const) : scope,
  }));
  return { ...alert, details: { ...details, manifests } };
}

const entriesOf = remember(
  (evidence: ProjectEvidence, alerts: readonly Alert[]): (Entry | undefined)[] => {
    const byKey = new Map(evidence.alerts.map((entry) => [entry.key, entry]));
    return alerts.map((alert) => {
      const entry = byKey.get(alert.key);
      return entry?.reported === reportSignature(alert) ? entry : undefined;
    });
  },
);

/** The alerts with development scope filled in, where the scanner gave none. */
export const scopedByProject = remember((evidence: ProjectEvidence, alerts: readonly Alert[]) => {
  const entries = entriesOf(evidence, alerts);
  return alerts.map((alert, index) => withDevelopmentScope(alert, entries[index]?.developmentIn));
});

function reachabilityOf(finding: Finding, date: string): Reachability {
  const { status, reason, chain = [], direct, lockfiles } = finding;
  const isSettled = status === 'gone' || status === 'never_loaded';
  const digests = lockfiles.map(({ path, sha256 }) => `${path} at SHA-256 ${sha256.slice(0, 12)}`);
  const note = [
    `${PROJECT_STATUS_LABELS[status]}: ${reason}`,
    chain.length > 1 && `Chain: ${chain.join(' > ')}.`,
    status === 'loaded' && direct && `The direct dependency is ${direct}.`,
    `Project read on ${[date, ...digests].join(', ')}.`,
  ];
  return {
    ...(isSettled
      ? { value: false, basis: 'code_not_loaded' }
      : { value: null, basis: 'undetermined' }),
    note: note.filter(Boolean).join(' '),
    project: { ...finding, date },
  };
}

/**
 * What the project shows for a binding. Once the contexts' paths have changed, only what holds
 * for the whole project is still known.
 */
export function projectReachability(
  evidence: ProjectEvidence,
  alerts: readonly Alert[],
  riskContext: RiskContext | null,
): (alertIndex: number, context: string) => Reachability | undefined {
  const entries = entriesOf(evidence, alerts);
  const isByContext = evidence.contextPaths === contextsSignature(riskContext);
  return (alertIndex, context) => {
    const entry = entries[alertIndex];
    const own = isByContext ? entry?.inContexts?.find((one) => one.context === context) : undefined;
    return entry && reachabilityOf((own ?? entry).finding, evidence.date);
  };
}

/**
 * A newer report that names another package or version shows that the lockfile may have changed,
 * which ends all the evidence. One that repeats an alert outranks a finding that it had gone.
 */
export function evidenceAfterRescan(
  evidence: ProjectEvidence | undefined,
  before: readonly Alert[],
  after: readonly Alert[],
): ProjectEvidence | undefined {
  if (!evidence) return undefined;
  const copyOf = (alert: Alert): string =>
    JSON.stringify([packageOf(alert), alert.details?.versions, alert.details?.manifests]);
  const known = new Set(before.map(copyOf));
  if (!after.every((alert) => known.has(copyOf(alert)))) return undefined;
  const isGone = ({ finding }: { finding: Finding }): boolean => finding.status === 'gone';
  const alerts = evidence.alerts.filter(
    (entry) => !isGone(entry) && !entry.inContexts?.some(isGone),
  );
  return { ...evidence, alerts };
}

/** The same evidence for contexts whose paths are only spelt another way. */
export function withRespeltContexts(
  evidence: ProjectEvidence | undefined,
  before: RiskContext,
  after: RiskContext,
): ProjectEvidence | undefined {
  return evidence?.contextPaths === contextsSignature(before)
    ? { ...evidence, contextPaths: contextsSignature(after) }
    : evidence;
}
