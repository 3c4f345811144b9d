import { at } from '../common/collections';
import { effectiveAsset } from './asset';
import type { Evidence, Factor, Verdict } from './contract';
import type { Alert } from './model';
import { isUnconfirmedQuiet, type Reading, threatEvidence } from './reading';
import { alertAt, readingAt, type Table } from './table';

export function verdictAt(table: Table, row: number): Verdict {
  const { layout } = table;
  const alert = alertAt(layout, row);
  const reading = readingAt(layout, row);
  const context = at(layout.contexts, row);
  const { bucket, rationale, factors, floors, nist, defaulted, stated } = at(table.judgements, row);
  const { value, basis, token, note } = at(table.reachable, row);
  const { kev, epss } = threatEvidence(alert, reading.id ?? alert.vulnId, layout.threat);
  const threat = stated ? factors.threat : explainThreat(factors.threat, reading, { kev, epss });
  return {
    ...(context !== '' && { execution_context_id: context }),
    ...(isAliasResolved(alert, reading) && { threat_vuln_id: reading.id }),
    bucket,
    rationale,
    factors: { threat, exposure: factors.exposure, impact: factors.impact },
    activated_floors: floors,
    evidence: {
      kev,
      epss,
      reachable: {
        value,
        basis,
        ...(token !== undefined && { basis_procedure_token: token }),
        ...(note !== undefined && { note }),
      },
      asset_context: effectiveAsset(at(table.assets, row)),
      default_context_applied: defaulted,
    },
    risk_assessment: nist,
  };
}

export function isAliasResolved(
  alert: Alert,
  reading: Reading,
): reading is Reading & { id: string } {
  return reading.id !== null && reading.id !== alert.vulnId;
}

function explainThreat(
  factor: Factor,
  reading: Reading,
  { kev, epss }: Pick<Evidence, 'kev' | 'epss'>,
): Factor {
  let { rationale } = factor;
  if (kev.date_added) rationale += ` Listed on ${kev.date_added}.`;
  if (epss)
    rationale += ` EPSS percentile ${epss.percentile}${epss.date ? ` on ${epss.date}` : ''}.`;
  if (isUnconfirmedQuiet(reading)) {
    rationale += ' It counts as watch, not quiet, because no KEV catalogue is loaded.';
  }
  return { value: factor.value, confidence: factor.confidence, rationale };
}
