import type { CapabilityKind } from '../../protocol/findings';
import type { ToolCapability } from '../../protocol/tools';
import type { Equipment } from '../../protocol/views/set-up';
import { namesSecret } from '../masking/labels';
import type { PluginFacts } from './facts';

/** A plugin's hooks, scripts and skills are switched on and off together, so they are one tool. */
export function pluginEquipment(facts: PluginFacts, gap: string | null): Equipment {
  const seen = (wanted: CapabilityKind): string[] =>
    facts.inventory?.observed.filter(({ kind }) => kind === wanted).map(({ value }) => value) ?? [];
  const capabilities: ToolCapability[] = [];
  if (seen('hosts').length > 0) capabilities.push('untrusted_content', 'sends_out');
  if (seen('variables').some(namesSecret)) capabilities.push('private_data');
  return {
    tools: [{ name: `${facts.name}’s own code`, capabilities }],
    servers: facts.components.filter(({ kind }) => kind === 'mcp_server').map(({ name }) => name),
    gap,
  };
}
