import type { FindingsSubject } from '../findings/subject';
import { heldBy } from '../kind/holders';
import type { AnySubject } from '../kind/subject';
import type { SkillFacts } from '../skill/model/facts';
import type { PluginFacts } from './facts';

type PluginSubject = FindingsSubject<PluginFacts, 'plugin'>;
type SkillSubject = FindingsSubject<SkillFacts, 'skill'>;

export function isPlugin(subject: AnySubject): subject is PluginSubject {
  return subject.kind === 'plugin';
}

function isSkill(subject: AnySubject): subject is SkillSubject {
  return subject.kind === 'skill';
}

/** The plugin's skills that are open as subjects, each with its folder in the plugin. */
export function openSkills(
  subjects: readonly AnySubject[],
  plugin: AnySubject & { facts: PluginFacts },
): { folder: string; skill: SkillSubject }[] {
  const held = heldBy(subjects, plugin).filter(isSkill);
  return plugin.facts.skills.flatMap(({ name, folder }) => {
    const namesakes = held.filter(({ facts }) => facts.name === name);
    const skill = namesakes.find(({ source }) => `${source}/`.endsWith(folder)) ?? namesakes[0];
    return skill ? [{ folder, skill }] : [];
  });
}
