import { groupBy, unique } from '../../base/collections';
import type { FindingDetail } from '../../protocol/views/rows';
import type { FindingsView } from '../../protocol/views/subject';
import type { FindingsState } from '../findings/state';
import { findingsView } from '../findings/view';
import type { FindingScore, ServerAssessment } from './model/assessment';
import type { ServerFacts, ServerFinding } from './model/facts';

export interface ServerView extends FindingsView<ServerAssessment> {
  readonly kind: 'mcp_server';
  readonly facts: Omit<ServerFacts, 'findings' | 'sourceFiles'>;
  /** By finding id, for the top contributors to score v2. An id may stand for several titles. */
  readonly contributorTitles: ReadonlyMap<string, readonly string[]>;
}

export interface ServerFindingDetail extends FindingDetail {
  readonly kind: 'mcp_server';
  readonly finding: ServerFinding;
  readonly score: FindingScore;
}

export function serverView(state: FindingsState<ServerFacts, ServerAssessment>): ServerView {
  const { findings, sourceFiles, ...facts } = state.subject.facts;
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
    // Thousands of per-finding scores would be copied to the page for nothing: a detail has its own.
    assessment: { ...assessment, findings: [] },
    contributorTitles: new Map(
      [...contributors].map(([id, same]) => [id, unique(same.map(({ title }) => title))]),
    ),
  };
}
