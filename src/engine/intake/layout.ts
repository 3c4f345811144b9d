import { compareText } from '../base/collections';
import type { Member } from '../io/archives/member';
import { skillRoots } from '../scan/targets/roots';

export interface SkillFolder {
  /** With a closing slash, or empty for the top. */
  readonly prefix: string;
  readonly members: Member[];
}

const STRAYS_ATTACHED = 10;

/** An entry that escapes the archive is unpacked along with whichever package is installed. */
export function straysAmong(members: readonly Member[]): Member[] {
  return members.filter(({ anomaly }) => anomaly === 'escaping_path').slice(0, STRAYS_ATTACHED);
}

/** Divides a folder or archive into skills and the files outside them. */
export function divide(members: readonly Member[]): { skills: SkillFolder[]; loose: Member[] } {
  const paths = members
    .filter(({ anomaly }) => anomaly !== 'escaping_path')
    .map(({ path }) => path);
  const skills = skillRoots(paths).map((prefix): SkillFolder => ({ prefix, members: [] }));

  const loose: Member[] = [];
  let next = 0;
  for (const member of members.toSorted((a, b) => compareText(a.path, b.path))) {
    while (next < skills.length && (skills[next]?.prefix ?? '') <= member.path) next++;
    const skill = skills[next - 1];
    if (skill && member.path.startsWith(skill.prefix)) {
      skill.members.push({ ...member, path: member.path.slice(skill.prefix.length) });
    } else {
      loose.push(member);
    }
  }

  const strays = straysAmong(loose);
  for (const skill of skills) skill.members.push(...strays);
  skills.sort((a, b) => compareText(a.prefix.slice(0, -1), b.prefix.slice(0, -1)));
  return { skills, loose };
}
