import { folderOf, resolvePath } from '../../base/paths';
import type { Member } from '../../io/archives/member';

const LINKS_FOLLOWED = 500;
const LONGEST_CHAIN = 8;

/** Where each link leads, if that is inside the folder or archive and not above the link itself. */
export function linkTargets(members: readonly Member[]): Map<string, string> {
  const direct = new Map<string, string>();
  for (const { path, linkTarget } of members) {
    if (linkTarget === undefined || direct.size === LINKS_FOLLOWED) continue;
    const target = resolvePath(folderOf(path), linkTarget);
    if (target && !path.startsWith(`${target}/`)) direct.set(path, target);
  }
  return new Map(
    Array.from(direct, ([path, first]) => {
      let target = first;
      for (let step = 0; step < LONGEST_CHAIN; step++) target = direct.get(target) ?? target;
      return [path, target];
    }),
  );
}
