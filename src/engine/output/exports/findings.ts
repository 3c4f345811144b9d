// Findings of skills and servers in one shape, for the formats that list both alike.
import { at } from '../../base/collections';
import type { Location } from '../../protocol/findings';
import { DECISION_LABELS } from '../../protocol/decisions';
import { severityRank } from '../../protocol/severity';
import type { ServerResult, SkillResult } from '../../workspace/results';
import type { DecisionView, FindingRow } from '../../protocol/views/rows';

export interface ListedFinding {
  readonly row: FindingRow;
  readonly reason: string;
  readonly remedy: string;
  readonly references: readonly string[];
  readonly locations: readonly Location[];
}

/** Open findings first, and of those the worst. */
export function listFindings(subject: SkillResult | ServerResult): ListedFinding[] {
  const listed: ListedFinding[] =
    subject.kind === 'skill'
      ? subject.facts.findings.map(({ reason, remedy, references, locations }, index) => ({
          row: at(subject.rows, index),
          reason,
          remedy,
          references,
          locations,
        }))
      : subject.facts.findings.map((finding, index) => ({
          row: at(subject.rows, index),
          reason: finding.description,
          remedy: finding.recommendation,
          references: [finding.cwe_id, finding.technique_id].filter((id) => id !== null),
          locations: finding.location ? [finding.location] : [],
        }));
  return listed.sort(
    ({ row: a }, { row: b }) =>
      Number(a.dismissed) - Number(b.dismissed) ||
      severityRank(b.severity) - severityRank(a.severity),
  );
}

/** "Accepted until 2027-01-31: behind the VPN". */
export function describeDecision(decision: DecisionView | null): string {
  if (decision === null) return '';
  const { status, expires, reason, reopened } = decision;
  if (reopened !== null) return `Reopened: ${reopened}`;
  return `${DECISION_LABELS[status]}${expires ? ` until ${expires}` : ''}${reason ? `: ${reason}` : ''}`;
}
