import * as z from 'zod';
import { at } from '../../base/collections';
import { findingsKind } from '../findings/kind';
import { earlierScans, findingEdits, HAS_EVERY_ID } from '../findings/subject';
import { identityFields } from '../kind/subject';
import { skillFactsSchema } from './model/facts';
import { skillScoring } from './scoring';
import { skillView } from './view';

export const skillKind = findingsKind({
  name: 'skill',
  schema: z
    .object({
      kind: z.literal('skill'),
      ...identityFields,
      facts: skillFactsSchema,
      ...findingEdits,
      ...earlierScans(skillFactsSchema),
    })
    .check(HAS_EVERY_ID),
  scoring: skillScoring,
  view: skillView,
  detail: ({ facts }, index) => ({ kind: 'skill' as const, finding: at(facts.findings, index) }),
  dependencies: ({ dependencies }) => dependencies,
});
