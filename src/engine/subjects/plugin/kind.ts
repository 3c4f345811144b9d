import { at } from '../../base/collections';
import { findingsKind } from '../findings/kind';
import { pluginScoring } from './assess';
import { pluginFactsSchema } from './facts';
import { pluginView } from './view';
import { twinRows } from './twins';

declare module '../../protocol/kinds' {
  interface KindNames {
    plugin: true;
  }
}

export const pluginKind = {
  ...findingsKind({
    name: 'plugin',
    facts: pluginFactsSchema,
    scoring: pluginScoring,
    view: pluginView,
    // Its findings are a skill's in every respect.
    detail: ({ facts }, index) => ({ kind: 'skill' as const, finding: at(facts.findings, index) }),
    dependencies: ({ dependencies }) => dependencies,
  }),
  twinRows,
};
