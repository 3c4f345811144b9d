import { compareText, getOrCreate, groupBy } from '../../base/collections';
import type { Member } from '../../io/archives/member';
import { rethrowIfFatal } from '../../io/archives/unpack';
import type { PackageFile } from '../../io/package';
import type { MarketplaceEntry } from '../../protocol/plugins';
import { type PluginReport, type ScannedSkill, withSkills } from '../../scan/targets/plugin/merge';
import { isSkillManifest } from '../../scan/targets/roots';
import type { SubjectDocument } from '../../subjects/table';
import { type Job, scanInOrder, sizeOf } from '../in-order';
import type { ScannedFolder } from '../layout';
import { nameOf, type Place, warnOfLostFiles, within, withoutBytes } from '../place';
import { loadSkillFiles } from '../skill-files';
import { type Contents, contentsOf } from './contents';
import { linkTargets } from './links';
import { planPlugins, type PlannedMarketplace, type PlannedPlugin } from './plan';
import { contentsOfFiles, joinContents } from '../../scan/contents';

const UNSCANNED_MANIFEST = {
  path: 'SKILL.md',
  bytes: new Uint8Array(),
  size: 0,
  unreadable: 'This skill could not be scanned.',
};
const UNSCANNED = contentsOfFiles([UNSCANNED_MANIFEST]);
const PRIVATE_FOLDER = /(?:^|\/)\.git\//;

/**
 * Scans the plugins around skills that are scanned already. Gives every subject in order, with each
 * plugin after its own skills, and the files that are left over.
 */
export async function readPlugins(
  members: readonly Member[],
  { skills, loose }: { skills: readonly ScannedFolder[]; loose: readonly Member[] },
  place: Place,
): Promise<{ documents: SubjectDocument[]; loose: Member[] }> {
  const { enclosure, harvest, options } = place;
  const failed = new Set<string>();
  const fail = (path: string, error: unknown): void => {
    rethrowIfFatal(error, enclosure, options);
    harvest.fail(within(place, path).source, error);
    failed.add(path);
  };
  const skillRoots = skills.map(({ prefix }) => prefix);
  const { plugins, marketplaces } = await planPlugins(members, skillRoots, fail);
  if (plugins.length + marketplaces.length > 0) harvest.noteSkill();
  const bundle = { members, loose, skillRoots, links: linkTargets(members) };
  const byPrefix = new Map(skills.map((skill) => [skill.prefix, skill]));
  const nameOfMarket = ({ name, root }: PlannedMarketplace): string =>
    name || nameOf(within(place, root), 'marketplace');

  const placed: (readonly [order: string, SubjectDocument])[] = [];
  const names = new Map<PlannedPlugin, string>();
  const holders = new Map<string, string>();
  const covered = new Set<string>();
  const add = (plugin: PlannedPlugin, contents: Contents, report: PluginReport): void => {
    const name = plugin.name ?? report.name;
    const market = marketplaces.findLast(({ root }) => plugin.root.startsWith(root));
    const own = contents.skills.filter((skill) => skill.loaded).map(({ prefix }) => prefix);
    const facts = {
      ...report,
      name,
      ...(market && { within: { kind: 'marketplace' as const, name: nameOfMarket(market) } }),
    };
    placed.push([
      `${[plugin.root, ...own].sort(compareText).at(-1) ?? ''}\uffff`,
      { kind: 'plugin', source: within(place, plugin.root).source, facts },
    ]);
    names.set(plugin, name);
    for (const prefix of own) holders.set(prefix, name);
    for (const path of contents.covered) covered.add(path);
  };
  const jobs = [...groupBy(plugins, ({ root }) => root)].flatMap(([root, sharing]) => {
    const folder = within(place, root);
    // An archive's allowance counts each reading, and several plugins can share a folder.
    const loaded = new Map<Member['read'], Promise<Uint8Array>>();
    const once = (member: Member): Member => ({
      ...member,
      read: () => getOrCreate(loaded, member.read, member.read),
    });
    let unread = sharing.length;
    return sharing.map((plugin): Job => {
      const contents = contentsOf(plugin, bundle);
      return {
        name: plugin.name ?? nameOf(folder, 'plugin'),
        bytes: sizeOf(contents.own),
        async begin() {
          const collect = await begin(
            { ...contents, own: contents.own.map(once) },
            byPrefix,
            folder,
          );
          if (--unread === 0) loaded.clear();
          return async () => add(plugin, contents, await collect());
        },
        fail: (error) => fail(root, error),
      };
    });
  });
  await scanInOrder(jobs, place);

  for (const { prefix, report } of skills) {
    const name = holders.get(prefix);
    const facts =
      report &&
      (name === undefined ? report : { ...report, within: { kind: 'plugin' as const, name } });
    if (facts)
      placed.push([prefix, { kind: 'skill', source: within(place, prefix).source, facts }]);
  }
  const documents = placed.sort(([a], [b]) => compareText(a, b)).map(([, document]) => document);
  for (const market of marketplaces) {
    const unheld = skills.filter(({ prefix }) => !holders.has(prefix));
    const outside = [
      ...loose
        .filter(({ path }) => !covered.has(path))
        .map(({ path }) => ({ path, inSkill: false })),
      ...unheld.flatMap(({ prefix, members: files, report }) =>
        files.map(({ path }) => ({ path: prefix + path, inSkill: report !== undefined })),
      ),
    ]
      .filter(({ path }) => path.startsWith(market.root) && !PRIVATE_FOLDER.test(path))
      .map((file) => ({ ...file, path: file.path.slice(market.root.length) }));
    const facts = {
      name: nameOfMarket(market),
      description: market.description,
      entries: entriesOf(market, names),
      outside,
    };
    documents.push({ kind: 'marketplace', source: within(place, market.root).source, facts });
  }
  const catalogues = new Set([...failed, ...marketplaces.flatMap((market) => market.catalogues)]);
  return {
    documents,
    loose: loose.filter(({ path }) => !covered.has(path) && !catalogues.has(path)),
  };
}

async function begin(
  { own, skills }: Contents,
  byPrefix: ReadonlyMap<string, ScannedFolder>,
  place: Place,
): Promise<() => Promise<PluginReport>> {
  const load = (members: readonly Member[], folder = ''): Promise<PackageFile[]> =>
    loadSkillFiles(
      members.map((member) => ({ ...member, path: folder + member.path })),
      place.enclosure,
      place.options,
    );
  const filesOf = (prefix = ''): Member[] =>
    byPrefix.get(prefix)?.members.filter(({ anomaly }) => anomaly !== 'escaping_path') ?? [];
  const files = await load(own);
  const listed = withoutBytes(files);
  const contents = joinContents([
    ['', contentsOfFiles(files)],
    ...skills.map(
      ({ prefix, folder }) =>
        [folder, byPrefix.get(prefix)?.report?.contents ?? UNSCANNED] as const,
    ),
  ]);
  const scanned: (ScannedSkill & { readonly manifest: PackageFile | undefined })[] = [];
  for (const { prefix, folder } of skills.filter(({ loaded }) => loaded)) {
    const report = byPrefix.get(prefix)?.report;
    if (report) {
      const [manifest] = await load(
        filesOf(prefix).filter(({ path }) => !path.includes('/') && isSkillManifest(path)),
        folder,
      );
      scanned.push({ folder, report, manifest });
    } else {
      files.push({ ...UNSCANNED_MANIFEST, path: `${folder}SKILL.md` });
    }
  }
  const plugin = {
    fallbackName: nameOf(place, 'plugin'),
    files,
    skills: scanned.map(({ folder, report: { name }, manifest }) => ({ folder, name, manifest })),
    skillFolders: skills.map(({ folder }) => folder).filter((folder) => folder !== ''),
  };
  const { report } = await place.pool.submit(sizeOf(files), (scanner) =>
    scanner.plugin(plugin, (folder) =>
      load(filesOf(skills.find((skill) => skill.folder === folder)?.prefix), folder),
    ),
  );
  return async () => {
    warnOfLostFiles(listed, place);
    return place.allowance.apply({ ...withSkills(await report, scanned), contents });
  };
}

function entriesOf(
  { entries }: PlannedMarketplace,
  names: ReadonlyMap<PlannedPlugin, string>,
): MarketplaceEntry[] {
  return entries.map(({ listing: { name, description, address, pin, folders }, plugin }) => {
    const installs = plugin && names.get(plugin);
    const status = plugin ? 'here' : folders ? 'missing' : 'elsewhere';
    return {
      name,
      description,
      status,
      address,
      pin,
      ...(installs !== undefined && { plugin: installs }),
    };
  });
}
