import { at } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { evaluateGates } from '../../../policy/evaluate';
import type { Policy } from '../../../policy/model';
import type { GateResult } from '../../../protocol/gates';
import type { Integrity } from '../../../protocol/integrity';
import type { DecisionView } from '../../../protocol/views/rows';
import type { ThreatData } from '../../../threat/model';
import { dismisses } from '../../kind/decisions';
import type { BatchStats } from '../model/contract';
import type { Edit } from '../model/edits';
import { isScannerOutput } from '../model/facts';
import { applyEdits } from '../table/apply-edits';
import { judgementAt } from '../table/cohorts';
import { checkResponse } from '../table/check-response';
import { batchStats } from '../table/stats';
import { buildTable, type Table } from '../table/table';
import type { VexDocument } from '../vex/model';
import { decisionColumn } from './decisions';
import { ALERTS_GATES } from './gates';
import { type AlertsAssessment, type AlertsSubject, type AlertsWorld, scannedOf } from './subject';

const NO_EDITS: readonly Edit[] = [];

const COMPUTED: Integrity = {
  status: 'computed',
  explanation: 'No verdicts were stated. These come from Riskdeck’s own rubric.',
  differences: [],
};

/** A subject's verdicts under some what-if edits, with its decisions applied. */
export interface BindingsState {
  readonly subject: AlertsSubject;
  readonly vex: readonly VexDocument[];
  readonly baseline: Table;
  readonly edits: readonly Edit[];
  /** The baseline itself when there are no edits. */
  readonly table: Table;
  readonly decisions: readonly (DecisionView | null)[];
  readonly dismissedRows: readonly number[];
  readonly reopened: number;
  readonly stats: BatchStats;
  readonly assessment: AlertsAssessment;
  readonly gates: readonly GateResult[];
}

export function evidenceOf(
  { workspace, threat }: AlertsWorld,
  subject: AlertsSubject,
): NonNullable<AlertsSubject['evidence']> {
  return subject.evidence ?? { threat, vex: workspace.vex };
}

/** Without `edits`, the state as recorded. */
export function bindingsState(
  snapshot: AlertsWorld,
  subject: AlertsSubject,
  edits = NO_EDITS,
): BindingsState {
  const { threat, vex } = evidenceOf(snapshot, subject);
  return derive(
    subject,
    edits.length > 0 ? edits : NO_EDITS,
    threat,
    vex,
    snapshot.workspace.policy,
    snapshot.today,
  );
}

const derive = remember(
  (
    subject: AlertsSubject,
    edits: readonly Edit[],
    threat: ThreatData,
    vex: readonly VexDocument[],
    policy: Policy,
    today: string,
  ): BindingsState => {
    const { facts } = subject;
    const asGiven = buildTable(
      facts,
      subject.riskContext,
      vex,
      threat,
      subject.project,
      scannedOf(subject),
    );
    const baseline = applyEdits(asGiven, subject.adopted);
    const table = applyEdits(baseline, edits);
    const check = facts.response && checkResponse(facts.response, facts);
    const version = isScannerOutput(facts)
      ? subject.riskContext?.version
      : facts.riskContextVersion;
    const stats =
      check && table.cohorts.every(({ judgement }) => judgement.stated)
        ? check.stats
        : batchStats(table, version);

    const { column: decisions, decided } = decisionColumn(table, subject.decisions, today);
    const openBuckets = { ...stats.buckets };
    const dismissed = decided.filter((row) => dismisses(at(decisions, row)));
    for (const row of dismissed) openBuckets[judgementAt(table, row).bucket]--;
    const assessment = {
      openBuckets,
      integrity: check?.integrity ?? COMPUTED,
      inconclusive: facts.inconclusive ?? null,
    };
    return {
      subject,
      vex,
      baseline,
      edits,
      table,
      decisions,
      dismissedRows: dismissed,
      reopened: decided.filter((row) => decisions[row]?.reopened).length,
      stats,
      assessment,
      gates: evaluateGates(ALERTS_GATES, policy, { assessment }),
    };
  },
  3,
);

/** With the open what-if. */
export function draftState(world: AlertsWorld, subject: AlertsSubject): BindingsState {
  return bindingsState(world, subject, subject.draft);
}
