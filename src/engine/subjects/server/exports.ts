import { at } from '../../base/collections';
import { type FindingsResult, snippetAt, triageMembers } from '../findings/exports';
import type { Members } from '../kind/exports';
import type { Masker } from '../masking/masker';
import type { ServerAssessment } from './model/assessment';
import type { ServerFacts } from './model/facts';

export type ServerResult = FindingsResult<'mcp_server', ServerFacts, ServerAssessment>;

export function serverMembers({ facts, assessment, rows }: ServerResult, mask: Masker): Members {
  const findings = facts.findings.map(({ traits, ...finding }, index) => ({
    ...finding,
    ...triageMembers(at(rows, index)),
  }));
  return {
    score: assessment.score,
    score_breakdown: assessment.score_breakdown,
    score_v2: mask.data(assessment.score_v2),
    summary: assessment.summary,
    display_summary: assessment.display_summary,
    scan_scope: mask.id(facts.scanScope),
    grade: assessment.grade,
    posture: assessment.posture,
    caveat: mask.data(assessment.caveat),
    categories: assessment.categories,
    uncategorised: assessment.uncategorised,
    tiles: assessment.tiles,
    findings: mask.data(findings),
  };
}

export function serverWithoutSource(facts: ServerFacts, mask: Masker): ServerFacts {
  return {
    ...facts,
    sourceFiles: [],
    findings: facts.findings.map((finding) => {
      const snippet = finding.location && snippetAt(facts.sourceFiles, finding.location, mask);
      return snippet ? { ...finding, evidence: { snippet, ...finding.evidence } } : finding;
    }),
  };
}
