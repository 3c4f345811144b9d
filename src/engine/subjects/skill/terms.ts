import type { CapabilityKind } from '../../protocol/findings';
import { ALL_ROWS } from '../../protocol/query';
import { fileAndLine } from '../../protocol/text';
import type { Found } from '../../protocol/views/search';
import type { SkillFacts } from './model/facts';

const CAPABILITY_BADGES: Readonly<Record<CapabilityKind, string>> = {
  commands: 'Command',
  hosts: 'Host',
  variables: 'Variable',
  writes: 'Writes to',
  packages: 'Package',
};

/** What a scanned package reaches, runs, pins and asks for. */
export function packageThings({ inventory, dependencies }: SkillFacts): Found[] {
  const thing = (badge: string, title: string, detail: string): Found => ({
    badge,
    title,
    detail,
    tab: 'capabilities',
    query: { ...ALL_ROWS, search: title },
  });
  return [
    ...(inventory?.observed ?? []).map(({ kind, value, location: { file, line } }) =>
      thing(CAPABILITY_BADGES[kind], value, fileAndLine(file, line)),
    ),
    ...(inventory?.declared ?? []).map((tool) => thing('Tool', tool, 'Declared in its manifest')),
    ...dependencies.map(({ name, version, manifest }) =>
      thing('Package', name, `Version ${version}, pinned in ${manifest}`),
    ),
  ];
}
