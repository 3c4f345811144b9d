import { decisionLedger } from '../kind/decision-ledger';
import type { Ledger } from '../kind/ledger';
import { carryDecisions } from './marks';
import type { Scoring } from './scoring';
import { findingsState } from './state';
import {
  type FindingDecision,
  type FindingsSubject,
  type FindingsWorld,
  pastFindingDecisionSchema,
} from './subject';

export function findingsLedger<Subject extends FindingsSubject>(
  scoring: Scoring,
): Ledger<Subject, FindingsWorld> {
  return decisionLedger<FindingDecision, Subject, FindingsWorld>({
    schema: pastFindingDecisionSchema,
    carry: (decisions, from, to) => carryDecisions(scoring, decisions, from, to),
    topics(world, subject) {
      const { rows } = findingsState(scoring, world, subject);
      const titles = new Map(rows.map(({ id, title }) => [id, title]));
      return { of: ({ findingId }) => findingId, titleOf: (id) => titles.get(id) ?? null };
    },
  });
}
