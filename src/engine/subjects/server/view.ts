import { groupBy, unique } from '../../base/collections';
import type { FindingDetail } from '../../protocol/views/rows';
import type { FindingsView } from '../../protocol/views/subject';
import type { FindingsState } from '../findings/state';
import { findingsView } from '../findings/view';
import type { ServerScan, SkillFinding } from '../../protocol/findings';
import type { Tool } from '../../protocol/tools';
import type { World } from '../kind/subject';
import { type PackageParts, packageParts } from '../skill/view';
import { toolsOf } from './tools';
import type { FindingScore, ServerAssessment } from './model/assessment';
import type { ServerFacts, ServerFinding } from './model/facts';

export interface ServerView extends FindingsView<ServerAssessment> {
  readonly kind: 'mcp_server';
  readonly facts: Omit<ServerFacts, 'findings' | 'sourceFiles' | 'scan' | 'tools'>;
  readonly tools: readonly Tool[];
  /** Null for an MCTS report. */
  readonly scan: (PackageParts & Pick<ServerScan, 'read' | 'others'>) | null;
  /** By finding id, for the top contributors to score v2. An id may stand for several titles. */
  readonly contributorTitles: ReadonlyMap<string, readonly string[]>;
}

export interface ServerFindingDetail extends FindingDetail {
  readonly kind: 'mcp_server';
  readonly finding: ServerFinding;
  readonly score: FindingScore;
  /** The same finding in full, when it is ours. */
  readonly own: SkillFinding | null;
}

export function serverView(
  state: FindingsState<ServerFacts, ServerAssessment>,
  world: World,
): ServerView {
  const { findings, sourceFiles, scan, tools, ...facts } = state.subject.facts;
  const { assessment } = state.recorded;
  const wanted = new Set(assessment.score_v2?.top_contributors?.map(({ finding_id: id }) => id));
  const contributors = groupBy(
    findings.filter(({ id }) => wanted.has(id)),
    ({ id }) => id,
  );
  return {
    kind: 'mcp_server',
    ...findingsView(state),
    facts,
    tools: toolsOf({ tools }),
    scan: scan
      ? { ...packageParts(scan, state.subject.id, world), read: scan.read, others: scan.others }
      : null,
    // Thousands of per-finding scores would be copied to the page for nothing: a detail has its own.
    assessment: { ...assessment, findings: [] },
    contributorTitles: new Map(
      [...contributors].map(([id, same]) => [id, unique(same.map(({ title }) => title))]),
    ),
  };
}
