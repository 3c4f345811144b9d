import * as z from 'zod';
import { at } from '../../base/collections';
import { findingsKind } from '../findings/kind';
import { earlierScans, findingEdits, HAS_EVERY_ID } from '../findings/subject';
import { identityFields } from '../kind/subject';
import { serverFactsSchema } from './model/facts';
import { serverScoring } from './scoring';
import { serverView } from './view';

export const serverKind = findingsKind({
  name: 'mcp_server',
  schema: z
    .object({
      kind: z.literal('mcp_server'),
      ...identityFields,
      facts: serverFactsSchema,
      ...findingEdits,
      ...earlierScans(serverFactsSchema),
    })
    .check(HAS_EVERY_ID),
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
