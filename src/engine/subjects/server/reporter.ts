import { unnamedLikeness } from '../findings/match';
import { findingsReporter } from '../findings/reporter';
import type { FindingsSubject } from '../findings/subject';
import { serverMembers, serverWithoutSource } from './exports';
import type { ServerAssessment } from './model/assessment';
import type { ServerFacts } from './model/facts';
import { serverLines } from './queue';
import { serverScoring } from './scoring';
import { writeServer } from './text';

function statesName({ facts }: FindingsSubject<ServerFacts>): boolean {
  return facts.format === 'json' && facts.name !== facts.target;
}

export const serverReporter = findingsReporter<'mcp_server', ServerFacts, ServerAssessment>({
  label: 'MCP server',
  scale: 'score',
  scoring: serverScoring,
  likeness(_, earlier, next) {
    if (earlier.facts.format !== next.facts.format) return 0;
    // Many servers are simply named "server", so they must share their target or a tool too.
    const tools = new Set(earlier.facts.tools.map(({ name }) => name));
    const sharesTool = next.facts.tools.some(({ name }) => tools.has(name));
    // A target such as "src" is as common, so it counts only where the tools cannot tell.
    if (!sharesTool && earlier.facts.format === 'json' && tools.size > 0) return 0;
    const alike = sharesTool || earlier.facts.target === next.facts.target;
    if (alike && earlier.facts.name === next.facts.name) return 1 + Number(sharesTool);
    return [earlier, next].some(statesName) ? 0 : unnamedLikeness(earlier, next);
  },
  scannedAt: ({ facts }) => facts.scannedAt,
  lines: serverLines,
  explain: ({ findings }) =>
    findings.map((finding) => ({
      title: finding.title,
      reason: finding.description,
      remedy: finding.recommendation,
      references: [finding.cwe_id, finding.technique_id].filter((id) => id !== null),
      locations: finding.location ? [finding.location] : [],
    })),
  json: serverMembers,
  text: writeServer,
  withoutSource: serverWithoutSource,
  figures: ({ categories, score_v2: v2 }) => [categories, v2?.absolute_risk],
});
