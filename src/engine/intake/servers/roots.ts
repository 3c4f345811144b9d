import { type Evidence, evidenceIn, isAside, isVendored } from '../../analysis/server/layout';
import { PACKAGE_MANIFEST, type PackageInfo, packageInfoOf } from '../../analysis/server/package';
import { compareText, groupBy, unique } from '../../base/collections';
import type { Member } from '../../io/archives/member';
import { manifestFormatOf } from '../../packages/lockfiles/declared';
import { straysAmong } from '../layout';
import { folderOf } from '../../base/paths';

/** A server among the files of a folder or archive. */
export interface ServerFolder {
  /** Where its manifest is, with a closing slash or empty for the top. */
  readonly root: string;
  /** The folder that holds all of its members, which is above `root` if it uses its neighbours. */
  readonly prefix: string;
  readonly members: readonly Member[];
}

const CODE = /\.(?:py|[cm]?[jt]sx?|go|rs|cs|java|kt|rb|php)$/;
const LONGEST_READ = 8 << 20;
/** With this many files of code and no word of MCP in a manifest or a path, it is some other project. */
const MOST_UNANNOUNCED = 300;

function packageFolderOf(path: string): string {
  return folderOf(path.replace(/\.dist-info\/METADATA$/, ''));
}

function commonFolder(folders: readonly string[]): string {
  let [common = ''] = folders;
  while (!folders.every((folder) => folder.startsWith(common)))
    common = packageFolderOf(common.slice(0, -1));
  return common;
}

function requiredBy(path: string, text: string): string[] {
  try {
    return (manifestFormatOf(path)?.read(text) ?? []).map(({ name }) => name);
  } catch {
    // Nothing can be installed from a manifest that does not parse.
    return [];
  }
}

/** Each package that makes a server is one. A file belongs to the nearest server above it. */
export async function serverFolders(
  members: readonly Member[],
  textOf: (member: Member) => Promise<string>,
): Promise<ServerFolder[]> {
  const top = commonFolder(members.map(({ path }) => packageFolderOf(path)));
  const own = members.filter(
    ({ path, size, linkTarget }) =>
      !isVendored(path.slice(top.length)) && size <= LONGEST_READ && linkTarget === undefined,
  );
  const manifests = new Map<Member, string>();
  for (const member of own.filter(({ path }) => PACKAGE_MANIFEST.test(path)))
    manifests.set(member, await textOf(member));
  const packages = [...groupBy(manifests.keys(), ({ path }) => packageFolderOf(path)).keys()].sort(
    (a, b) => b.length - a.length,
  );
  const packageOf = (path: string): string | undefined =>
    packages.find((folder) => path.startsWith(folder));
  const manifestsOf = (root: string): [Member, string][] =>
    [...manifests].filter(([{ path }]) => packageFolderOf(path) === root);
  const infosOf = (root: string): PackageInfo[] =>
    manifestsOf(root).flatMap(([{ path }, text]) => packageInfoOf(path, text) ?? []);
  const namesOf = (root: string): string[] => infosOf(root).map(({ name }) => name);
  const hasCommand = (root: string): boolean =>
    manifestsOf(root).some(([, text]) => text.includes('"bin"')) ||
    infosOf(root).some(({ ecosystem, entries }) => ecosystem === 'pypi' && entries.length > 0);

  const code = own.filter(
    ({ path }) =>
      CODE.test(path) &&
      !/\.d\.[cm]?ts$/.test(path) &&
      !isAside(path.slice((packageOf(path) ?? top).length)),
  );
  const announced = [...manifests.values(), ...code.map(({ path }) => path)].some((text) =>
    /mcp|modelcontextprotocol/i.test(text),
  );
  const found: { root: string; evidence: Evidence }[] = [];
  for (const member of announced || code.length <= MOST_UNANNOUNCED ? code : []) {
    const root = packageOf(member.path);
    if (
      root !== undefined &&
      found.some((each) => each.root === root && each.evidence === 'server')
    )
      continue;
    const evidence = evidenceIn(await textOf(member));
    if (evidence) found.push({ root: root ?? packageFolderOf(member.path), evidence });
  }
  // A package may be no more than a launcher, or a manifest beside a program that cannot be read.
  const declared = packages.filter(
    (root) =>
      manifestsOf(root).some(
        ([, text]) =>
          /"(?:mcpName|manifest_version|dxt_version)"/.test(text) &&
          /"(?:mcpName|mcp_config)"/.test(text),
      ) ||
      (namesOf(root).some((name) => /\bmcp\b/.test(name)) && hasCommand(root)),
  );
  const made = found.filter(({ evidence }) => evidence === 'server').map(({ root }) => root);
  const candidates =
    [
      [...made, ...declared.filter((root) => !made.some((inner) => inner.startsWith(root)))],
      found.map(({ root }) => root),
    ].find(({ length }) => length > 0) ?? [];
  const main = candidates.filter((root) => !isAside(`${root.slice(top.length)}_`));
  // Folders without a manifest that lie in one another are parts of one program.
  const roots = unique(main.length > 0 ? main : candidates)
    .filter(
      (root, _, all) =>
        packages.includes(root) || !all.some((outer) => outer !== root && root.startsWith(outer)),
    )
    .sort(compareText);
  const [only] = roots;
  // A lone server has the whole project, unless that is only a collection in which it has a folder.
  if (
    only !== undefined &&
    roots.length === 1 &&
    (packages.includes(top) || !packages.includes(only))
  ) {
    // A bundle's manifest stands above the package that holds its code.
    const bundled = [...manifests.keys()].some(({ path }) => path === `${top}manifest.json`);
    return [{ root: packages.includes(only) && !bundled ? only : top, prefix: top, members }];
  }

  const nearest = (path: string): string | undefined =>
    roots.findLast((root) => path.startsWith(root));
  const byRoot = groupBy(members, ({ path }) => nearest(path));
  const libraries = packages.filter(
    (folder) => nearest(folder) === undefined && !roots.some((root) => root.startsWith(folder)),
  );
  const strays = straysAmong(members);
  return roots.map((root) => {
    const wanted = manifestsOf(root)
      .map(([, text]) => text)
      .join('\n');
    const required = manifestsOf(root).flatMap(([{ path }, text]) => requiredBy(path, text));
    // A build setting may name a neighbour that is no dependency.
    const used = libraries.filter((folder) =>
      namesOf(folder).some((name) => required.includes(name) || wanted.includes(`"${name}"`)),
    );
    const shared = (byRoot.get(undefined) ?? []).filter(({ path }) =>
      used.some((folder) => path.startsWith(folder)),
    );
    return {
      root,
      prefix: commonFolder([root, ...used]),
      members: unique([...(byRoot.get(root) ?? []), ...shared, ...strays]),
    };
  });
}
