import * as z from 'zod';
import { at } from '../../base/collections';
import { findingsKind } from '../findings/kind';
import { earlierScans, findingEdits, HAS_EVERY_ID } from '../findings/subject';
import { identityFields } from '../kind/subject';
import { pluginFactsSchema } from './facts';
import { pluginScoring } from './scoring';
import { pluginView } from './view';
import { twinRows } from './twins';

export const pluginKind = {
  ...findingsKind({
    name: 'plugin',
    schema: z
      .object({
        kind: z.literal('plugin'),
        ...identityFields,
        facts: pluginFactsSchema,
        ...findingEdits,
        ...earlierScans(pluginFactsSchema),
      })
      .check(HAS_EVERY_ID),
    scoring: pluginScoring,
    view: pluginView,
    // Its findings are a skill's in every respect.
    detail: ({ facts }, index) => ({ kind: 'skill' as const, finding: at(facts.findings, index) }),
    dependencies: ({ dependencies }) => dependencies,
  }),
  twinRows,
};
