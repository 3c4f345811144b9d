// Apart from the table of kinds, so that opening a workspace loads none of them.
import type { KindName } from '../protocol/kinds';
import { alertsReporter } from './alerts/reporter';
import type { Reporter } from './kind/reporter';
import { marketplaceReporter } from './marketplace/reporter';
import { pluginReporter } from './plugin/reporter';
import { serverReporter } from './server/reporter';
import { skillReporter } from './skill/reporter';
import type { Subject, WholeWorld } from './table';

const REPORTERS = {
  skill: skillReporter,
  plugin: pluginReporter,
  marketplace: marketplaceReporter,
  mcp_server: serverReporter,
  alerts: alertsReporter,
} satisfies { [Name in KindName]: { result(...given: never[]): { kind: Name } } };

export type SubjectResult = ReturnType<(typeof REPORTERS)[KindName]['result']>;

export function reporterOf({
  kind,
}: {
  readonly kind: KindName;
}): Reporter<Subject, WholeWorld, SubjectResult> {
  return REPORTERS[kind];
}
