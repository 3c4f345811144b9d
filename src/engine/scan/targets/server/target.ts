import type { Entries } from '../../../analysis/code/flow/handlers';
import type { Manifest } from '../../../analysis/pages/manifest';
import type { ServerEntry } from '../../../analysis/server/client-settings';
import type { ServerScanFacts } from '../../../analysis/server-facts';
import type { Surface } from '../../../analysis/server/surface';
import type { Target } from '../../model/target';
import { SKILL } from '../skill';
import { SERVER_RULES } from '../../rules/server/index';

/** Rules about a skill's manifest and about an agent's settings, for which a server has its own. */
export const NOT_FOR_SERVERS: ReadonlySet<string> = new Set([
  'description-contradicted',
  'unmentioned-upload',
  'unmentioned-host',
  'undeclared-capability',
  'wildcard-permission',
  'greedy-trigger',
  'undisclosed-behaviour',
  'missing-file',
  'hidden-script',
  'unpinned-server',
  'settings-remove-approvals',
  'privileged-workload',
]);

const RULES = [...SKILL.rules.filter(({ id }) => !NOT_FOR_SERVERS.has(id)), ...SERVER_RULES];

/** What is known of a server before its package is analysed. */
export interface KnownServer extends Pick<Manifest, 'name' | 'description'> {
  readonly surface: Surface;
  readonly entries?: Entries;
  readonly entry?: ServerEntry;
}

export function serverTarget(
  { name, description, surface, entries, entry }: KnownServer,
  locate: ServerScanFacts['locate'],
): Target<ServerScanFacts> {
  return {
    manifestOf: () => ({ page: undefined, name, description, declared: [], triggers: [] }),
    // Of a package's scripts, only those that run by themselves are part of the server.
    commandsOf: (settings) => SKILL.commandsOf(settings).filter(({ runBy }) => runBy !== undefined),
    entries,
    extend: (facts) => ({
      ...facts,
      surface,
      entry,
      locate,
      offers: surface.offers.map((offer) => ({
        ...offer,
        handled: offer.handlers.flatMap((handler) => facts.code.handled.get(handler) ?? []),
      })),
    }),
    rules: RULES,
    combinations: SKILL.combinations.filter(({ id }) => !NOT_FOR_SERVERS.has(id)),
  };
}
