import type { FindingsState } from '../findings/state';
import type { World } from '../kind/subject';
import { type SkillView, skillView } from '../skill/view';
import type { PluginAssessment } from './assess';
import type { PluginFacts } from './facts';
import { openSkills } from './relatives';

export interface PluginView
  extends Omit<SkillView, 'kind' | 'assessment'>, Pick<PluginFacts, 'clients' | 'components'> {
  readonly kind: 'plugin';
  readonly assessment: PluginAssessment;
  /** `id` is null for a skill that is no longer open as a subject of its own. */
  readonly skills: readonly { readonly folder: string; readonly id: string | null }[];
}

export function pluginView(
  state: FindingsState<PluginFacts, PluginAssessment>,
  world: World,
): PluginView {
  const { clients, components, skills } = state.subject.facts;
  const ids = new Map(
    openSkills(world.workspace.subjects, state.subject).map(({ folder, skill }) => [
      folder,
      skill.id,
    ]),
  );
  return {
    ...skillView(state, world),
    kind: 'plugin',
    assessment: state.recorded.assessment,
    clients,
    components,
    skills: skills.map(({ folder }) => ({ folder, id: ids.get(folder) ?? null })),
  };
}
