import { applyEdits } from '../apply-edits';
import type { BatchStats } from '../contract';
import type { Edit } from '../edits';
import { checkResponse } from '../k9/check-response';
import { batchStats } from '../stats';
import { buildTable, isScannerOutput, type Table } from '../table';
import type { VexDocument } from '../vex/model';
import { at } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { evaluateGates } from '../../../policy/evaluate';
import type { Policy } from '../../../policy/model';
import type { AlertsAssessment, GateResult } from '../../../policy/outcome';
import type { Integrity } from '../../../protocol/integrity';
import type { ThreatData } from '../../../threat/model';
import { dismisses } from '../../decisions';
import type { AlertsSubject } from '../../../workspace/model';
import type { Snapshot } from '../../../workspace/snapshot';
import type { DecisionView } from '../../../protocol/views/rows';
import { decisionColumn } from './decisions';

export const NO_EDITS: readonly Edit[] = [];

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
  { workspace, threat }: Snapshot,
  subject: AlertsSubject,
): NonNullable<AlertsSubject['evidence']> {
  return subject.evidence ?? { threat, vex: workspace.vex };
}

/** Without `edits`, the state as recorded. */
export function bindingsState(
  snapshot: Snapshot,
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
    const asGiven = buildTable(facts, subject.riskContext, vex, threat);
    const baseline = applyEdits(asGiven, subject.adopted);
    const table = applyEdits(baseline, edits);
    const check = facts.response && checkResponse(facts.response, facts);
    const version = isScannerOutput(facts)
      ? subject.riskContext?.version
      : facts.riskContextVersion;
    const stats =
      check && table.judgements.every(({ stated }) => stated)
        ? check.stats
        : batchStats(table, version);

    const { column: decisions, decided } = decisionColumn(table, subject.decisions, today);
    const openBuckets = { ...stats.buckets };
    const dismissed = decided.filter((row) => dismisses(at(decisions, row)));
    for (const row of dismissed) openBuckets[at(table.judgements, row).bucket]--;
    const assessment = {
      openBuckets,
      integrity: check?.integrity ?? COMPUTED,
      inconclusive: facts.inconclusive ?? null,
    };
    return {
      subject,
      vex,
      baseline,
      table,
      decisions,
      dismissedRows: dismissed,
      reopened: decided.filter((row) => decisions[row]?.reopened).length,
      stats,
      assessment,
      gates: evaluateGates(policy, { kind: 'alerts', assessment }),
    };
  },
  3,
);
