import type { RiskLevel, TrustMode } from '../../../protocol/servers';
import type { Severity } from '../../../protocol/severity';
import type { ServerFacts, ServerFinding } from './facts';
import type { SeverityCounts, Summary } from './scores';

export const SEVERITY_OF: Readonly<Record<RiskLevel, Severity>> = {
  critical: 'CRITICAL',
  high: 'HIGH',
  medium: 'MEDIUM',
  low: 'LOW',
};

/** A finding with the severity that scores under the trust mode. */
export interface Row {
  readonly index: number;
  readonly finding: ServerFinding;
  readonly level: RiskLevel;
}

export function rowsOf(facts: Pick<ServerFacts, 'findings'>, mode: TrustMode): Row[] {
  return facts.findings.map((finding, index) => ({
    index,
    finding,
    level: mode === 'enforce' ? displayLevel(finding) : finding.severity,
  }));
}

function displayLevel(finding: ServerFinding): RiskLevel {
  return finding.display_severity ?? finding.severity;
}

export function isScorable({ finding }: Row): boolean {
  return finding.analyzer !== 'compliance';
}

const NOT_SECURITY = new Set(['compliance', 'live_discovery', 'static_discovery']);

/** Whether `display_summary` counts it. */
export function isSecurityFinding({ analyzer, finding_kind: kind }: ServerFinding): boolean {
  return !NOT_SECURITY.has(analyzer) && kind !== 'coverage' && kind !== 'hygiene';
}

export function countLevels(levels: readonly RiskLevel[]): SeverityCounts {
  const counts = { critical: 0, high: 0, medium: 0, low: 0 };
  for (const level of levels) counts[level]++;
  return counts;
}

export function mapCounts(countOf: (level: RiskLevel) => number): SeverityCounts {
  return {
    critical: countOf('critical'),
    high: countOf('high'),
    medium: countOf('medium'),
    low: countOf('low'),
  };
}

export function totalOf({ critical, high, medium, low }: SeverityCounts): number {
  return critical + high + medium + low;
}

export function summarise(counts: SeverityCounts): Summary {
  return { ...counts, total: totalOf(counts) };
}

export function summaryOf(rows: readonly Row[]): Summary {
  return summarise(countLevels(rows.map(({ finding }) => finding.severity)));
}

export function displaySummaryOf(rows: readonly Row[]): Summary {
  const findings = rows.map(({ finding }) => finding);
  return summarise(countLevels(findings.filter(isSecurityFinding).map(displayLevel)));
}
