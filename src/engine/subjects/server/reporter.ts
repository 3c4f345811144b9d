import { ALL_ROWS } from '../../protocol/query';
import { unnamedLikeness } from '../findings/match';
import { findingsReporter } from '../findings/reporter';
import type { FindingsSubject } from '../findings/subject';
import { packageThings } from '../skill/terms';
import { serverFolder, serverMembers, serverWithoutSource } from './exports';
import type { ServerAssessment } from './model/assessment';
import type { ServerFacts } from './model/facts';
import { serverLines } from './queue';
import { pairServers } from './scanned/pair';
import { serverScoring } from './scoring';
import { writeServer } from './text';
import { toolsOf } from './tools';
import { serverAbilities } from './abilities';

function statesName({ facts }: FindingsSubject<ServerFacts>): boolean {
  return facts.format === 'json' && facts.name !== facts.target;
}

/** Many tool lists are simply named "tools". */
function isSameServer(
  { facts }: FindingsSubject<ServerFacts>,
  next: FindingsSubject<ServerFacts>,
): boolean {
  return (
    facts.scan?.read[0] !== 'tool_list' ||
    next.facts.tools.some(({ name }) => facts.tools.some((tool) => tool.name === name))
  );
}

export const serverReporter = findingsReporter<'mcp_server', ServerFacts, ServerAssessment>({
  label: 'MCP server',
  scale: 'score',
  scoring: serverScoring,
  likeness(_, earlier, next) {
    if (earlier.facts.format !== next.facts.format) return 0;
    const [one, other] = [earlier.facts.scan, next.facts.scan];
    // A tool list is no later scan of the source, whose findings would then seem to be gone.
    if (one && other)
      return Number(
        one.read[0] === other.read[0] &&
          earlier.facts.name === next.facts.name &&
          isSameServer(earlier, next),
      );
    // Many servers are simply named "server", so they must share their target or a tool too.
    const tools = new Set(earlier.facts.tools.map(({ name }) => name));
    const sharesTool = next.facts.tools.some(({ name }) => tools.has(name));
    // A target such as "src" is as common, so it counts only where the tools cannot tell.
    if (!sharesTool && earlier.facts.format === 'json' && tools.size > 0) return 0;
    const alike = sharesTool || earlier.facts.target === next.facts.target;
    if (alike && earlier.facts.name === next.facts.name) return 1 + Number(sharesTool);
    return [earlier, next].some(statesName) ? 0 : unnamedLikeness(earlier, next);
  },
  things: ({ tools, scan }) => [
    ...tools.map(({ name, description }) => ({
      badge: 'Tool',
      title: name,
      detail: description,
      tab: 'tools',
      query: { ...ALL_ROWS, search: name },
    })),
    ...(scan ? packageThings(scan) : []),
  ],
  isAnswer: ({ scan }) => scan !== undefined && !scan.read.includes('source'),
  pair: pairServers,
  lines: serverLines,
  abilities: serverAbilities,
  equipment: ({ facts, inconclusive }) => ({
    tools: toolsOf(facts),
    servers: [],
    gap: inconclusive ?? (facts.tools.length === 0 ? 'Its tools are unknown.' : null),
  }),
  explain: ({ findings, scan }) =>
    scan?.findings.map((finding) => ({ ...finding, title: finding.message })) ??
    findings.map((finding) => ({
      title: finding.title,
      reason: finding.description,
      remedy: finding.recommendation,
      references: [finding.cwe_id, finding.technique_id].filter((id) => id !== null),
      locations: finding.location ? [finding.location] : [],
    })),
  json: serverMembers,
  folder: serverFolder,
  text: writeServer,
  withoutSource: serverWithoutSource,
  figures: ({ categories, score_v2: v2 }) => [categories, v2?.absolute_risk],
});
