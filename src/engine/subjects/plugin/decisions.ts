import { findingIn } from '../../protocol/places';
import type { FindingsSubject } from '../findings/subject';
import { holdersOf } from '../kind/holders';
import type { AnySubject, World } from '../kind/subject';
import { skillScoring } from '../skill/scoring';
import { isPlugin, isSkill, openSkills, type PluginSubject, type SkillSubject } from './relatives';

/** A skill's finding shows in its plugin too, so a decision on one is a decision on both. */
export function echoDecisions(
  { workspace: { subjects } }: World,
  before: AnySubject,
  after: AnySubject,
): (PluginSubject | SkillSubject)[] {
  const plugin = isPlugin(after) ? after : holdersOf(subjects).get(after.id);
  if (!plugin || !isPlugin(plugin)) return [];
  return openSkills(subjects, plugin).flatMap(
    ({ folder, skill }): (PluginSubject | SkillSubject)[] => {
      const findings = skill.facts.findings.map((finding) => findingIn(folder, finding));
      const inPlugin = skillScoring.identify({ ...skill.facts, findings });
      if (isPlugin(before) && isPlugin(after))
        return copied(before, after, inPlugin, skill, skill.findingIds);
      const isDecided = isSkill(before) && isSkill(after) && after.id === skill.id;
      return isDecided ? copied(before, after, skill.findingIds, plugin, inPlugin) : [];
    },
  );
}

/** `ids` and `theirIds` name the same findings, index by index. */
function copied<Subject extends FindingsSubject>(
  before: FindingsSubject,
  after: FindingsSubject,
  ids: readonly string[],
  other: Subject,
  theirIds: readonly string[],
): Subject[] {
  let { decisions } = other;
  for (const [index, id] of ids.entries()) {
    const findingId = theirIds[index] ?? '';
    const [was, is] = [before, after].map((subject) =>
      subject.decisions.findLast((one) => one.findingId === id),
    );
    if (was === is || !other.findingIds.includes(findingId)) continue;
    decisions = [
      ...decisions.filter((one) => one.findingId !== findingId),
      ...(is ? [{ ...is, findingId }] : []),
    ];
  }
  return decisions === other.decisions ? [] : [{ ...other, decisions }];
}
