import { findingIn } from '../../protocol/places';
import { holdersOf } from '../kind/holders';
import type { TwinRows } from '../kind/kind';
import type { AnySubject, World } from '../kind/subject';
import { skillScoring } from '../skill/scoring';
import { isPlugin, openSkills } from './relatives';

/** A skill's finding shows in its plugin too, so a decision on one is a decision on both. */
export function twinRows(
  { workspace: { subjects } }: World,
  subject: AnySubject,
  rowIds: () => readonly string[],
): TwinRows[] {
  const plugin = isPlugin(subject) ? subject : holdersOf(subjects).get(subject.id);
  if (!plugin || !isPlugin(plugin)) return [];
  const chosen = new Set(rowIds());
  return openSkills(subjects, plugin).flatMap(({ folder, skill }) => {
    if (subject !== plugin && subject.id !== skill.id) return [];
    const findings = skill.facts.findings.map((finding) => findingIn(folder, finding));
    const inPlugin = skillScoring.identify({ ...skill.facts, findings });
    const [from, to, other] =
      subject === plugin
        ? [inPlugin, skill.findingIds, skill]
        : [skill.findingIds, inPlugin, plugin];
    const ids = to.filter(
      (id, index) => chosen.has(from[index] ?? '') && other.findingIds.includes(id),
    );
    return ids.length > 0 ? [{ subjectId: other.id, ids }] : [];
  });
}
