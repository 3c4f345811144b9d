import { at, getOrCreate, sum } from '../../../base/collections';
import { ratio, rounded } from '../../../base/numbers';
import { remember } from '../../../base/remember';
import { isCve } from '../../../packages/identity';
import type { BucketCounts } from '../../../protocol/alerts';
import { ALL_ROWS } from '../../../protocol/query';
import { counted, formatCount } from '../../../protocol/text';
import { threatStatus } from '../../../threat/status';
import { contextQuery, shapeOf } from '../../lists/list';
import { idsOf } from '../model/aliases';
import { type BatchStats, RUBRIC_VERSION } from '../model/contract';
import type { Edit } from '../model/edits';
import { type Accounting, type Alert, isEditable, isScannerOutput } from '../model/facts';
import { describeEdit } from '../table/describe';
import { countBuckets, countDeferred, movesBetween, noBuckets } from '../table/figures';
import { FLAG_RULES } from '../table/quality-flags';
import type { Layout, Table } from '../table/table';
import { bindingsCard } from './card';
import { compareWithEarlier } from './changes';
import { adoptedRiskContext } from './contexts';
import { bindingsList } from './list';
import { overridesOf } from './overrides';
import { type BindingsState, bindingsState } from './state';
import { type AlertsSubject, type AlertsWorld, isAlerts } from './subject';
import { unusedStatements } from './unused-vex';
import type { AlertsView, QualityFlag, ScenarioColumn } from './views';
import { projectView } from './project';

const UNBOUND_SHOWN = 20;
const CONTEXTS_SHOWN = 200;
const MANIFESTS_SHOWN = 30;
const OFFERS_SHOWN = 10;
const UNUSED_SHOWN = 500;

export function bindingsView(state: BindingsState, snapshot: AlertsWorld): AlertsView {
  const { subject, table, baseline, stats } = state;
  const { facts, previous } = subject;
  const { layout } = table;
  const unbound = stats.findings_without_context_binding;
  const unused = unusedStatements(snapshot, subject.id);
  const deferred = countDeferred(table);
  const comparison = compareWithEarlier(state);
  const linked = Math.max(0, facts.alerts.length - layout.alerts.length);
  const { merged, alerts } = facts.accounting;
  const accounting = { ...facts.accounting, merged: merged + linked, alerts: alerts - linked };
  return {
    kind: 'alerts',
    card: bindingsCard(state),
    list: shapeOf(bindingsList(state)),
    gates: state.gates,
    dismissed: state.dismissedRows.length,
    reopened: state.reopened,
    producers: facts.producers,
    rubricVersion: facts.response?.rubricVersion ?? RUBRIC_VERSION,
    stated: facts.response !== undefined,
    ...state.assessment,
    accounting,
    accountingText: describeAccounting(accounting),
    stats: { ...stats, findings_without_context_binding: unbound.slice(0, UNBOUND_SHOWN) },
    unbound: unbound.length,
    flags: stats.quality_flags.map((flag) => explainFlag(flag, stats)),
    contexts: largestContexts(table),
    noise: { deferred, fraction: ratio(deferred, stats.alerts_total) },
    threat: threatStatus(layout.threat, subject.role === 'sample' ? null : snapshot.today),
    ...countUnread(layout),
    riskContext: adoptedRiskContext(subject),
    overrides: overridesOf(state),
    offeredContexts: offeredContexts(snapshot, subject),
    globs: layout.bound?.globs ?? [],
    roots: layout.bound?.roots ?? [],
    manifests: commonManifests(layout.alerts),
    vex: {
      applied: layout.vex.applied,
      unused: unused.slice(0, UNUSED_SHOWN),
      unusedCount: unused.length,
    },
    project: projectView(state),
    editable: isEditable(facts),
    whatIf:
      table === baseline
        ? null
        : {
            edits: subject.draft.map(describeEdit),
            baseline: countBuckets(baseline),
            moves: movesBetween(table, baseline),
          },
    scenarios: subject.scenarios.map(({ name }) => name),
    rescan: previous &&
      comparison && { source: previous.source, addedOn: previous.addedOn, ...comparison.summary },
    skillId: subject.skillId,
  };
}

function offeredContexts(
  { workspace }: AlertsWorld,
  subject: AlertsSubject,
): AlertsView['offeredContexts'] {
  if (subject.role !== 'own' || !isScannerOutput(subject.facts)) return [];
  const others = subject.riskContext ? [] : workspace.subjects.filter(isAlerts);
  return [
    { label: 'The file that was added on its own', riskContext: workspace.riskContext },
    ...others
      .filter(({ role, riskContext }) => role === 'own' && riskContext)
      .slice(-OFFERS_SHOWN)
      .map((other) => ({ label: other.name, riskContext: adoptedRiskContext(other) })),
  ].flatMap(({ label, riskContext }) => (riskContext ? { label, riskContext } : []));
}

export function compareScenarios(snapshot: AlertsWorld, subject: AlertsSubject): ScenarioColumn[] {
  const column = (
    kind: ScenarioColumn['kind'],
    name: string,
    edits: readonly Edit[],
  ): ScenarioColumn => {
    const state = bindingsState(snapshot, subject, edits);
    const { findings_without_context_binding, ...stats } = state.stats;
    const failedGates = state.gates.filter(({ passed }) => !passed).length;
    return {
      kind,
      name,
      edits: edits.map(describeEdit),
      stats,
      moves: movesBetween(state.table, state.baseline),
      failedGates,
    };
  };
  return [
    column('baseline', 'Baseline', []),
    ...(subject.draft.length > 0 ? [column('draft', 'Open what-if', subject.draft)] : []),
    ...subject.scenarios.map(({ name, edits }) => column('scenario', name, edits)),
  ];
}

function largestContexts({ cohorts, sizes }: Table): AlertsView['contexts'] {
  const byContext = new Map<string, BucketCounts>();
  cohorts.forEach(({ context, judgement }, index) => {
    getOrCreate(byContext, context, noBuckets)[judgement.bucket] += at(sizes, index);
  });
  return Array.from(byContext, ([id, buckets]) => ({
    id,
    buckets,
    size: sum(Object.values(buckets)),
  }))
    .sort((a, b) => b.size - a.size)
    .slice(0, CONTEXTS_SHOWN)
    .map(({ id, buckets }) => ({ id, buckets, query: contextQuery(id) }));
}

const countUnread = remember(({ alerts, readings, threat }: Layout) => {
  const unread = alerts.filter((_, index) => readings[index]?.signal === 'none');
  const withoutCve = unread.filter((alert) => !idsOf(alert, threat.aliases).some(isCve));
  return { withoutReading: unread.length, withoutCve: withoutCve.length };
});

const commonManifests = remember((alerts: readonly Alert[]) => {
  const counts = new Map<string, number>();
  for (const { details } of alerts) {
    if (!details) continue;
    for (const path of new Set(details.manifests.map((manifest) => manifest.path))) {
      if (path !== '') counts.set(path, (counts.get(path) ?? 0) + 1);
    }
  }
  return Array.from(counts, ([path, count]) => ({ path, alerts: count }))
    .sort((a, b) => b.alerts - a.alerts)
    .slice(0, MANIFESTS_SHOWN);
});

function explainFlag(flag: string, stats: BatchStats): QualityFlag {
  const rule = FLAG_RULES.find((candidate) => candidate.flag === flag);
  if (!rule)
    return {
      flag,
      title: flag,
      remedy: 'k9 raised this flag; its documentation gives the remedy.',
      query: ALL_ROWS,
    };
  const percent = rounded(stats[rule.fraction] * 100, 1);
  return {
    flag,
    title: `${percent}% of verdicts ${rule.title}`,
    remedy: rule.remedy,
    query: rule.query,
  };
}

function describeAccounting({
  records,
  expanded,
  closed,
  suppressed,
  merged,
  alerts,
}: Accounting): string {
  const parts = Object.entries({
    'more for their other packages': expanded,
    closed,
    suppressed,
    merged,
  })
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${formatCount(count)} ${label}`);
  return `${counted(records, 'record')}: ${[...parts, counted(alerts, 'alert')].join(', ')}`;
}
