import { COMPONENT_LABELS } from '../../protocol/plugin-words';
import { hostsOfAddresses } from '../approval/compare';
import type { Ability } from '../approval/version';
import type { PluginFacts } from './facts';

/** Whatever starts by itself counts as a hook, and its other parts as tools. */
export function pluginAbilities({ components }: PluginFacts): Ability[] {
  return components.flatMap(({ kind, name, when, runs = '', file, line }): Ability[] => {
    const title = kind === 'hook' ? name : `${COMPONENT_LABELS[kind]} ${name}`;
    if (when === undefined) return [{ kind: 'tools', name: title, detail: '', file, line }];
    return [
      { kind: 'hooks', name: `${title} (${when})`, detail: runs, file, line },
      ...hostsOfAddresses(runs).map((host): Ability => ({ kind: 'hosts', name: host, file, line })),
    ];
  });
}
