import { at } from '../../base/collections';
import { findingsKind } from '../findings/kind';
import { skillFactsSchema } from './model/facts';
import { skillScoring } from './scoring';
import { skillView } from './view';

declare module '../../protocol/kinds' {
  interface KindNames {
    skill: true;
  }
}

export const skillKind = findingsKind({
  name: 'skill',
  facts: skillFactsSchema,
  scoring: skillScoring,
  view: skillView,
  detail: ({ facts }, index) => ({ kind: 'skill' as const, finding: at(facts.findings, index) }),
  dependencies: ({ dependencies }) => dependencies,
});
