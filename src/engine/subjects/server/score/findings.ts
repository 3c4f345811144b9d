import * as z from 'zod';
import { freeForm, text } from '../../../base/shapes';
import { anyCase, matchChoice } from '../../../base/validate';
import { RISK_LEVELS } from '../../../protocol/servers';
import type { ServerFinding } from '../model/facts';
import { type Scan, traitReader } from './traits';

const KINDS = ['security', 'coverage', 'hygiene', 'validated'];

// A report may hold many thousands, so defaults are filled in by `findingsOf` and not by the schema.
export const findingSchema = z.object({
  id: text,
  analyzer: z.string(),
  title: text,
  description: text,
  severity: anyCase(RISK_LEVELS),
  recommendation: text,
  tool: text,
  evidence: freeForm.nullish(),
  technique_id: text,
  mitigation_ids: z.array(z.string()).nullish(),
  cwe_id: text,
  confidence: z.number().nullish(),
  location: z.object({ file: z.string(), line: z.number().nullish() }).nullish(),
  display_severity: anyCase(RISK_LEVELS).nullish(),
  evidence_strength: text,
  priority_score: z.number().nullish(),
  finding_type: text,
  finding_kind: text,
});

export function findingsOf(
  rows: readonly z.infer<typeof findingSchema>[],
  scan: Scan,
): ServerFinding[] {
  const traitsOf = traitReader(scan);
  return rows.map((row) => {
    const finding = {
      id: row.id ?? '',
      analyzer: row.analyzer,
      title: row.title ?? '',
      description: row.description ?? '',
      severity: row.severity,
      recommendation: row.recommendation ?? '',
      tool: row.tool ?? null,
      evidence: row.evidence ?? {},
      technique_id: row.technique_id ?? null,
      mitigation_ids: row.mitigation_ids ?? [],
      cwe_id: row.cwe_id ?? null,
      confidence: Math.min(1, Math.max(0, row.confidence ?? 1)),
      location: row.location ? { file: row.location.file, line: row.location.line ?? null } : null,
      display_severity: row.display_severity ?? null,
      evidence_strength: row.evidence_strength ?? null,
      priority_score: row.priority_score ?? null,
      finding_type: kindOf(row.finding_type),
      finding_kind: kindOf(row.finding_kind),
    };
    // Not a spread: adding a field to one gives each object a shape of its own, which slows every read.
    return Object.assign(finding, { traits: traitsOf(finding) });
  });
}

function kindOf(word: string | null | undefined): string | null {
  return matchChoice(KINDS, word) ?? word ?? null;
}
