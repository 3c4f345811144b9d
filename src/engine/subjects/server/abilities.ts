import { CAPABILITY_LABELS } from '../../protocol/tools';
import type { Ability } from '../approval/version';
import type { ServerFacts } from './model/facts';
import { toolsOf } from './tools';

/** Its tools, prompts and resources. What a tool lets an agent do counts as a permission. */
export function serverAbilities(facts: ServerFacts): Ability[] {
  const tools = toolsOf(facts);
  const others = facts.scan?.others.map((other) => ({
    ...other,
    name: `${other.name} (${other.kind})`,
  }));
  return [
    ...[...tools, ...(others ?? [])].map(({ name, description, file, line }): Ability => ({
      kind: 'tools',
      name,
      detail: description,
      file: file ?? undefined,
      line,
    })),
    ...tools.flatMap(({ name, capabilities }) =>
      capabilities.map((key): Ability => ({
        kind: 'permissions',
        name: `${name}: ${CAPABILITY_LABELS[key].toLowerCase()}`,
      })),
    ),
  ];
}
