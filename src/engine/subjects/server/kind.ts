import { at } from '../../base/collections';
import { findingsKind } from '../findings/kind';
import { serverFactsSchema } from './model/facts';
import { serverScoring } from './scoring';
import { serverView } from './view';

declare module '../../protocol/kinds' {
  interface KindNames {
    mcp_server: true;
  }
}

export const serverKind = findingsKind({
  name: 'mcp_server',
  facts: serverFactsSchema,
  scoring: serverScoring,
  view: serverView,
  detail: ({ facts, assessment }, index) => ({
    kind: 'mcp_server' as const,
    finding: at(facts.findings, index),
    score: at(assessment.findings, index),
    own: facts.scan?.findings[index] ?? null,
  }),
  dependencies: ({ scan }) => scan?.dependencies ?? [],
});
