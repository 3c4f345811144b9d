import { entryFile } from '../../analysis/settings/plugin-layout';
import { unique } from '../../base/collections';
import { fileOfBytes, type Member } from '../../io/archives/member';
import { loadsSkill, type PlannedPlugin } from './plan';

/** A skill's folder in the input, and where a plugin has it. */
interface Placed {
  readonly prefix: string;
  readonly folder: string;
  readonly loaded: boolean;
}

export interface Contents {
  /** Its files outside the skills, from its own folder. */
  readonly own: Member[];
  readonly skills: Placed[];
  /** The paths in the input that `own` covers. */
  readonly covered: string[];
}

export interface Bundle {
  readonly members: readonly Member[];
  /** The members that are in no skill. */
  readonly loose: readonly Member[];
  readonly strays: readonly Member[];
  readonly skillRoots: readonly string[];
  readonly links: ReadonlyMap<string, string>;
}

/** What installing a plugin copies. A link within its marketplace is copied as what it leads to. */
export function contentsOf(
  plugin: PlannedPlugin,
  { members, loose, strays, skillRoots, links }: Bundle,
): Contents {
  const { root } = plugin;
  const around = skillRoots.find((prefix) => root.startsWith(prefix));
  const skills = skillRoots
    .filter((prefix) => prefix.startsWith(root))
    .map((prefix) => ({
      prefix,
      folder: prefix.slice(root.length),
      loaded: loadsSkill(plugin, prefix),
    }));
  const own: Member[] = [];
  const covered: string[] = [];
  const add = (member: Member, path: string): void => {
    own.push({ ...member, path: path.slice(root.length) });
    covered.push(member.path);
  };
  for (const member of around === undefined ? loose : members) {
    if (!member.path.startsWith(root) || member.anomaly === 'escaping_path') continue;
    const target = links.get(member.path) ?? '';
    const file =
      target && members.find(({ path, linkTarget }) => path === target && linkTarget === undefined);
    const inside = target && !file ? loose.filter(({ path }) => path.startsWith(`${target}/`)) : [];
    const linked = target ? skillRoots.filter((prefix) => prefix.startsWith(`${target}/`)) : [];
    const moved = (path: string): string => member.path + path.slice(target.length);
    covered.push(member.path);
    if (file) add(file, member.path);
    else if (inside.length + linked.length === 0) add(member, member.path);
    for (const other of inside) add(other, moved(other.path));
    for (const prefix of linked) {
      if (!prefix.startsWith(root))
        skills.push({ prefix, folder: moved(prefix).slice(root.length), loaded: true });
    }
  }
  return { own: [...own, ...entryMembers(plugin), ...strays], skills, covered };
}

/** An entry can add hooks and servers that are in none of the plugin's files. */
function entryMembers({ listings }: PlannedPlugin): Member[] {
  const defining = listings.filter(({ defines }) => defines);
  const texts = (defining.length > 0 ? defining : listings.slice(0, 1)).map(
    ({ fields }) => `${JSON.stringify(fields, null, 2)}\n`,
  );
  // An entry that only describes the plugin must not set its digest apart from its folder's.
  const uncounted = defining.length === 0;
  return unique(texts).map((text, index) => ({
    ...fileOfBytes(entryFile(index), new TextEncoder().encode(text)),
    uncounted,
  }));
}
