import { fingerprint } from '../../base/hash';
import type { Reporter } from '../kind/reporter';
import { withScans } from '../kind/subject';
import { bindingsState } from './bindings/state';
import type { AlertsSubject, AlertsWorld } from './bindings/subject';
import { type AlertsFacts, isEditable } from './model/facts';
import { alertBlocks, verdictEntries, verdictRows } from './report/exports';
import { relativeContexts, withRelativeManifests } from './report/manifests';
import { jointLines } from './report/joint-queue';
import { alertMembers } from './report/members';
import { alertTerms } from './report/terms';
import { alertLines } from './report/queue';
import { alertsResult, type AlertsResult } from './report/result';
import { writeAlerts } from './report/text';
import { responseMembers } from './report/verdicts';
import { alertsOf } from './table/table';
import { signOfAge } from './work/age';
import { joinCopy, joinTabs } from './work/copies';
import { ALERTS_LEDGERS } from './work/ledgers';
import { alertsLikeness, alertsMatchKeys, isSameScanner } from './work/match';
import { reportsOf, withReports } from './work/merged';
import { pairFacts } from './work/pair';
import { withRespeltContexts } from './project/apply';

export const alertsReporter: Reporter<AlertsSubject, AlertsWorld, AlertsResult> = {
  label: 'Dependency alerts',
  shortLabel: 'Alerts',
  scale: null,

  likeness: ({ threat }, earlier, next) =>
    isSameScanner(earlier, next) ? alertsLikeness(earlier, next, threat.aliases) : 0,
  isAnswer: (facts) => !isEditable(facts),
  pair: pairFacts,
  matchKeys: alertsMatchKeys,
  scanId: ({ facts }) => fingerprint([facts.name, ...alertsOf(facts).map(({ key }) => key)].join()),
  scannedAt: ({ facts }) => facts.scannedAt ?? null,
  signOfAge,
  merging: { reportsOf, join: withReports },
  ledgers: ALERTS_LEDGERS,
  joinLists: joinTabs,
  joinCopy,
  queue: (world, subject) => alertLines(bindingsState(world, subject)),
  jointQueue: (world, subjects) => jointLines(subjects.map((one) => bindingsState(world, one))),
  terms: (world, subject) => [alertTerms(bindingsState(world, subject))],

  result: alertsResult,
  json: (result, mask) => ({
    accounting: result.view.accounting,
    open_buckets: result.view.openBuckets,
    ...(result.unscored !== undefined && { unscored: mask.text(result.unscored) }),
    ...(result.view.vex.applied + result.unusedVex.length > 0 && {
      vex: {
        applied: result.view.vex.applied,
        unused: result.unusedVex.map(({ vulnId, status, source, why }) => ({
          vuln_id: mask.id(vulnId),
          status: mask.id(status),
          source: mask.path(source),
          reason: mask.text(why),
        })),
      },
    }),
    ...responseMembers(result, mask, { decisions: true }),
    ...alertMembers(result.state, mask),
  }),
  csv: verdictRows,
  sarif: verdictEntries,
  blocks: alertBlocks,
  text: writeAlerts,

  clues: ({ adopted }) => adopted,
  resultClues: ({ view }) => view.manifests,
  withoutQuotes: [
    'facts',
    'previous',
    'riskContext',
    'evidence',
    'project',
    'adopted',
    'draft',
    'scenarios',
    'decisions',
    'history',
  ],
  redact({ workspace }, whole) {
    const { riskContext, skillId } = whole;
    const subject = {
      ...whole,
      reports: undefined,
      skillId: workspace.subjects.some(({ id }) => id === skillId) ? skillId : null,
    };
    if (riskContext === null) return subject;
    return {
      ...withScans(subject, (facts: AlertsFacts) => withRelativeManifests(facts, riskContext)),
      riskContext: relativeContexts(riskContext),
      project: withRespeltContexts(subject.project, riskContext, relativeContexts(riskContext)),
    };
  },
  tally: ({ stats }) => ({ findings: 0, alerts: stats.alerts_total, sourceFilesLeftOut: 0 }),
  figures: ({ stats, view }) => [stats.buckets, view.openBuckets, stats.reachability_basis_counts],
};
