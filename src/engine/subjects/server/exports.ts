import { at } from '../../base/collections';
import { type FindingsResult, snippetAt, triageMembers } from '../findings/exports';
import type { Members } from '../kind/exports';
import type { Masker } from '../masking/masker';
import { packageMembers, skillFolder, skillWithoutSource } from '../skill/exports';
import { toolsOf } from './tools';
import type { ServerAssessment } from './model/assessment';
import type { ServerFacts } from './model/facts';

export type ServerResult = FindingsResult<'mcp_server', ServerFacts, ServerAssessment>;

export function serverMembers({ facts, assessment, rows }: ServerResult, mask: Masker): Members {
  const { scan } = facts;
  const own = scan && packageMembers(scan, rows, mask);
  const findings = facts.findings.map(({ traits, ...finding }, index) => ({
    ...finding,
    ...own?.findings[index],
    severity: finding.severity,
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
    ...own,
    findings: mask.data(findings),
    tools: mask.data(toolsOf(facts)),
    ...(scan && {
      read: scan.read,
      prompts: mask.data(scan.others.filter(({ kind }) => kind === 'prompt')),
      resources: mask.data(scan.others.filter(({ kind }) => kind === 'resource')),
    }),
  };
}

/** A tool list, a client's settings or a lone file of code lies in the folder that its path names. */
export function serverFolder({ facts: { scan }, card }: ServerResult): string {
  if (!scan) return '';
  const [only] = scan.files;
  const isFile = only !== undefined && card.source.endsWith(only.path);
  return skillFolder({
    facts: scan,
    card: isFile ? { ...card, source: card.source.slice(0, -only.path.length) } : card,
  });
}

export function serverWithoutSource(facts: ServerFacts, mask: Masker): ServerFacts {
  return {
    ...facts,
    sourceFiles: [],
    ...(facts.scan && { scan: skillWithoutSource(facts.scan, mask) }),
    findings: facts.findings.map((finding) => {
      const snippet = finding.location && snippetAt(facts.sourceFiles, finding.location, mask);
      return snippet ? { ...finding, evidence: { snippet, ...finding.evidence } } : finding;
    }),
  };
}
