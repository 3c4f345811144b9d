import { at, getOrCreate } from '../../../base/collections';
import { remember } from '../../../base/remember';
import type { ThreatData } from '../../../threat/model';
import { bindContexts } from '../contexts/bind';
import type { ContextBindings, RiskContext } from '../contexts/model';
import { linkAlerts } from '../import/link';
import { statedAlerts, statedJudgements, withStatedSignal } from '../k9/stated';
import { idsToClear } from '../model/aliases';
import { isDefaulted, NO_ASSET } from '../model/asset';
import {
  type Alert,
  type AlertsFacts,
  type Binding,
  isEditable,
  isScannerOutput,
  type Reachability,
  refuseTooManyVerdicts,
  UNDETERMINED,
} from '../model/facts';
import { type Reading, readThreats } from '../model/reading';
import { judge } from '../rubric/judge';
import { applyVex } from '../vex/apply';
import type { VexDocument, VexEffect, VexOutcome } from '../vex/model';
import { projectReachability, scopedByProject } from '../project/apply';
import type { ProjectEvidence } from '../project/model';
import type { Scanned } from '../vex/products';
import { CohortBuilder, type Cohorts } from './cohorts';

/** Which rows there are. No edit changes it, so indexes hang on it. */
export interface Layout {
  readonly alerts: readonly Alert[];
  readonly readings: readonly Reading[];
  readonly threat: ThreatData;
  /** The rows of alert `a` run from `firstRow[a]` to just before `firstRow[a + 1]`. */
  readonly firstRow: Uint32Array;
  readonly alertOf: Uint32Array;
  readonly contexts: readonly string[];
  readonly bound: ContextBindings | null;
  readonly vex: VexOutcome;
}

/** One row for each binding. */
export interface Table extends Cohorts {
  readonly layout: Layout;
}

const NO_VEX: VexOutcome = {
  effects: new Map(),
  applied: 0,
  fates: new Map(),
  metIds: new Set(),
  keys: [],
};

export const buildTable = remember(
  (
    facts: AlertsFacts,
    riskContext: RiskContext | null,
    documents: readonly VexDocument[],
    threat: ThreatData,
    project?: ProjectEvidence,
    scanned?: Scanned,
  ): Table => {
    const hasInputs = isEditable(facts);
    const linked = linkAlerts(alertsOf(facts), threat.aliases);
    const alerts = project ? scopedByProject(project, linked) : linked;
    const fromProject = project && projectReachability(project, linked, riskContext);
    const stated = facts.response && statedJudgements(facts.response);
    const fromFeeds = readThreats(alerts, threat);
    const readings = stated ? withStatedSignal(alerts, fromFeeds, stated) : fromFeeds;
    const bound = riskContext && isScannerOutput(facts) ? bindContexts(alerts, riskContext) : null;
    const vex =
      documents.length > 0 && hasInputs
        ? applyVex(alerts, documents, (alert) => idsToClear(alert, alerts, threat.aliases), {
            ...scanned,
            name: facts.name,
            product: facts.product,
          })
        : NO_VEX;

    const firstRow = new Uint32Array(alerts.length + 1);
    const contexts: string[] = [];
    const rows = new CohortBuilder();
    alerts.forEach((alert, index) => {
      const reading = at(readings, index);
      const bindings = alert.bindings ?? bindingsByContext(alert, bound?.matches[index]);
      for (const binding of keepMostUrgent(bindings, reading)) {
        const { context, asset } = binding;
        const effect = effectOn(vex, index, context);
        // The project's files speak only where neither a report nor a statement has.
        const shown = binding.reachable.value === null ? fromProject?.(index, context) : undefined;
        const reach = effect
          ? inPlaceOf(binding.reachable, effect.reachable)
          : (shown ?? binding.reachable);
        contexts.push(context);
        const given =
          effect || reach.value !== binding.reachable.value
            ? undefined
            : stated?.get(alert.key)?.get(context);
        if (given) {
          const judgement = hasInputs ? { ...given, defaulted: isDefaulted(asset) } : given;
          rows.addAlone({ context, danger: reading, asset, reachable: reach, judgement });
        } else rows.add(context, reading, asset, reach);
      }
      firstRow[index + 1] = contexts.length;
      refuseTooManyVerdicts(contexts.length);
    });

    const alertOf = new Uint32Array(contexts.length);
    for (let index = 0; index < alerts.length; index++) {
      alertOf.fill(index, firstRow[index], firstRow[index + 1]);
    }
    const layout = { alerts, readings, threat, firstRow, alertOf, contexts, bound, vex };
    return { layout, ...rows.finish() };
  },
);

export function effectOn(vex: VexOutcome, alert: number, context: string): VexEffect | undefined {
  return vex.effects.get(alert)?.findLast((effect) => (effect.context ?? context) === context);
}

/** A statement may rightly correct a call graph, but it may also be stale, so the conflict is shown. */
function inPlaceOf(reported: Reachability, stated: Reachability): Reachability {
  if (!reported.value || stated.value) return stated;
  const conflict = `It overrules the report, which says reachable${reported.note ? `: ${reported.note}` : '.'}`;
  return { ...stated, note: [stated.note, conflict].filter(Boolean).join(' ') };
}

export function alertsOf(facts: AlertsFacts): readonly Alert[] {
  return facts.response ? statedAlerts(facts.response, facts.alerts) : facts.alerts;
}

function bindingsByContext(
  alert: Alert,
  matches: ContextBindings['matches'][number] | undefined,
): readonly Binding[] {
  const reachable = alert.details?.reachable ?? UNDETERMINED;
  if (!matches?.length) return [{ context: '', asset: NO_ASSET, reachable }];
  return matches.map(({ context }) => ({ context: context.id, asset: context.asset, reachable }));
}

/** Repeats of a key can disagree about a context, and which is more urgent depends on the threat. */
function keepMostUrgent(bindings: readonly Binding[], reading: Reading): Iterable<Binding> {
  const [first, second] = bindings;
  if (bindings.length <= 2 && first?.context !== second?.context) return bindings;
  const rank = ({ reachable, asset }: Binding): number =>
    judge(reading, reachable.value, asset).rank;
  const kept = new Map<string, Binding>();
  for (const binding of bindings) {
    const rival = getOrCreate(kept, binding.context, () => binding);
    if (rival !== binding && rank(binding) > rank(rival)) kept.set(binding.context, binding);
  }
  return kept.values();
}

export function alertAt({ alerts, alertOf }: Layout, row: number): Alert {
  return at(alerts, at(alertOf, row));
}

export function readingAt({ readings, alertOf }: Layout, row: number): Reading {
  return at(readings, at(alertOf, row));
}

export function rowsOfAlert({ firstRow }: Layout, alertIndex: number): number[] {
  const rows: number[] = [];
  for (let row = firstRow[alertIndex] ?? 0; row < (firstRow[alertIndex + 1] ?? 0); row++)
    rows.push(row);
  return rows;
}
