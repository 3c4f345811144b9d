import { getOrCreate } from '../../../base/collections';
import { folderOf, joinPath } from '../../../base/paths';
import type { Destination, Import } from './model';
import { distributionsOf, STANDARD_MODULES } from './python-modules';

/** Any folder that is not itself a package may be on the module path, and so may a script's own. */
export function pythonResolver(
  paths: readonly string[],
): (from: string, imported: Import) => Destination {
  const known = new Set(paths);
  const folders = new Set<string>();
  const rootsOfModule = new Map<string, Set<string>>();
  for (const path of paths.filter((one) => /\.pyx?$/.test(one))) {
    let folder = '';
    for (const part of path.replace(/\.pyx?$/, '').split('/')) {
      if (folder === '' || !known.has(`${folder}__init__.py`)) {
        getOrCreate(rootsOfModule, part, () => new Set()).add(folder);
      }
      folders.add(folder);
      folder += `${part}/`;
    }
  }

  /** Importing `a.b` runs `a` too. Empty if this folder does not hold the module. */
  const filesUnder = (root: string, parts: string[], members: readonly string[]): string[] => {
    const whole = root + parts.join('/');
    const stems = [
      ...parts.map((_, index) => root + parts.slice(0, index + 1).join('/')),
      ...[whole, ...members.map((member) => joinPath(whole, member))],
    ];
    const filesOf = (stem: string): string[] =>
      [`${stem}.py`, `${stem}.pyx`, joinPath(stem, '__init__.py')].filter((one) => known.has(one));
    const isThere = parts.length === 0 || filesOf(whole).length > 0 || folders.has(`${whole}/`);
    return isThere ? stems.flatMap(filesOf) : [];
  };

  return (from, { text, members = [] }) => {
    const module = text.replace(/^\.+/, '');
    const parts = module === '' ? [] : module.split('.');
    const dots = text.length - module.length;
    if (dots > 0) {
      const root = joinPath(folderOf(from), '../'.repeat(dots - 1));
      return { files: filesUnder(root && `${root}/`, parts, members), packages: [] };
    }
    const [top = ''] = parts;
    const under = (roots: string[]): string[] =>
      roots.flatMap((root) => filesUnder(root, parts, members));
    const roots = [...(rootsOfModule.get(top) ?? [])];
    const near = under([folderOf(from), ...roots.filter((root) => from.startsWith(root))]);
    const isStandard = STANDARD_MODULES.has(top);
    const modules = [module, ...members.map((member) => `${module}.${member}`)];
    return {
      files: near.length > 0 ? near : under(roots),
      packages: isStandard && top !== 'distutils' ? [top] : modules.flatMap(distributionsOf),
      needsNothing: isStandard,
    };
  };
}
