import { remember } from '../../../base/remember';
import { effectiveAsset } from '../model/asset';
import type { Evidence, Factor, Verdict } from '../model/contract';
import type { Alert, Reachability } from '../model/facts';
import { isUnconfirmedQuiet, type Reading } from '../model/reading';
import { alertAt, readingAt, type Table } from './table';
import { cohortAt } from './cohorts';

export function verdictAt(table: Table, row: number): Verdict {
  const { layout } = table;
  const alert = alertAt(layout, row);
  const reading = readingAt(layout, row);
  const { context, asset, reachable, judgement } = cohortAt(table, row);
  const { bucket, rationale, factors, floors, nist, defaulted, stated } = judgement;
  const threat = stated ? factors.threat : explainThreat(factors.threat, reading);
  // A field that is undefined is left out of JSON, which is how the contract says "none".
  return {
    execution_context_id: context || undefined,
    threat_vuln_id: isAliasResolved(alert, reading) ? reading.id : undefined,
    bucket,
    rationale,
    factors: { threat, exposure: factors.exposure, impact: factors.impact },
    activated_floors: floors,
    evidence: {
      kev: reading.kev,
      epss: reading.epss,
      reachable: echoReachability(reachable),
      asset_context: effectiveAsset(asset),
      default_context_applied: defaulted,
    },
    risk_assessment: nist,
  };
}

const echoReachability = remember(
  ({ value, basis, token, note, agent, project }: Reachability): Evidence['reachable'] => ({
    value,
    basis,
    basis_procedure_token: token,
    note,
    recorded_by_agent: agent,
    project,
  }),
);

export function isAliasResolved(
  alert: Alert,
  reading: Reading,
): reading is Reading & { id: string } {
  return reading.id !== null && reading.id !== alert.vulnId;
}

function explainThreat(factor: Factor, reading: Reading): Factor {
  const { kev, epss } = reading;
  let { rationale } = factor;
  if (kev.date_added) rationale += ` Listed on ${kev.date_added}.`;
  if (epss)
    rationale += ` EPSS percentile ${epss.percentile}${epss.date ? ` on ${epss.date}` : ''}.`;
  if (isUnconfirmedQuiet(reading)) {
    rationale += ' It counts as watch, not quiet, because no KEV catalogue is loaded.';
  }
  return { value: factor.value, confidence: factor.confidence, rationale };
}
