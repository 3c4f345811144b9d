import { compareText, getOrCreate, groupBy } from '../../base/collections';
import type { Member } from '../../io/archives/member';
import { rethrowIfFatal } from '../../io/archives/unpack';
import type { PackageFile } from '../../io/package';
import type { SkillFile } from '../../protocol/findings';
import type { MarketplaceEntry } from '../../protocol/plugins';
import { type PluginReport, withSkills } from '../../scan/targets/plugin/merge';
import { isSkillManifest } from '../../scan/targets/roots';
import type { SubjectDocument } from '../../subjects/table';
import { type Job, scanInOrder, sizeOf } from '../in-order';
import { type SkillFolder, straysAmong } from '../layout';
import { nameOf, type Place, warnOfLostFiles, within, withoutBytes } from '../place';
import { loadSkillFiles } from '../skill-files';
import type { SkillScans } from '../skills';
import { type Contents, contentsOf } from './contents';
import { linkTargets } from './links';
import { planPlugins, type PlannedMarketplace, type PlannedPlugin } from './plan';
import { contentsOfFiles, joinContents } from '../../scan/contents';

const SCAN_FAILED = 'This skill could not be scanned.';
const UNSCANNED = contentsOfFiles([
  { path: 'SKILL.md', bytes: new Uint8Array(), size: 0, unreadable: SCAN_FAILED },
]);
const PRIVATE_FOLDER = /(?:^|\/)\.git\//;

/**
 * Scans the skills and the plugins around them. Gives every subject in order, with each plugin after
 * its own skills, and the files that are left over.
 */
export async function readPlugins(
  members: readonly Member[],
  { skills, loose }: { skills: readonly SkillFolder[]; loose: readonly Member[] },
  { jobs: skillJobs, reports }: SkillScans,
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
  const bundle = {
    members,
    loose,
    strays: straysAmong(members),
    skillRoots,
    links: linkTargets(members),
  };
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
            { byPrefix, reports, top: place },
            folder,
          );
          if (--unread === 0) loaded.clear();
          return async () => add(plugin, contents, await collect());
        },
        fail: (error) => fail(root, error),
      };
    });
  });
  // In one queue, a large plugin starts at once. Its skills are still collected before it is.
  await scanInOrder([...skillJobs, ...jobs], place);

  for (const [prefix, report] of reports) {
    const name = holders.get(prefix);
    const facts =
      name === undefined ? report : { ...report, within: { kind: 'plugin' as const, name } };
    placed.push([prefix, { kind: 'skill', source: within(place, prefix).source, facts }]);
  }
  const documents = placed.sort(([a], [b]) => compareText(a, b)).map(([, document]) => document);
  for (const market of marketplaces) {
    const unheld = skills.filter(({ prefix }) => !holders.has(prefix));
    const outside = [
      ...loose
        .filter(({ path }) => !covered.has(path))
        .map(({ path }) => ({ path, inSkill: false })),
      ...unheld.flatMap(({ prefix, members: files }) =>
        files.map(({ path }) => ({ path: prefix + path, inSkill: reports.has(prefix) })),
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

/** Every skill in the input. A prefix starts from `top`. */
interface Skills extends Pick<SkillScans, 'reports'> {
  readonly byPrefix: ReadonlyMap<string, SkillFolder>;
  readonly top: Place;
}

async function begin(
  { own, skills }: Contents,
  { byPrefix, reports, top }: Skills,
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
  const ownContents = contentsOfFiles(files);
  const loaded = skills.filter((skill) => skill.loaded);
  const manifests = [];
  for (const { prefix, folder } of loaded) {
    const [manifest] = await load(
      filesOf(prefix).filter(({ path }) => !path.includes('/') && isSkillManifest(path)),
      folder,
    );
    manifests.push({ folder, fallbackName: nameOf(within(top, prefix)), manifest });
  }
  const plugin = {
    fallbackName: nameOf(place, 'plugin'),
    files,
    skills: manifests,
    skillFolders: skills.map(({ folder }) => folder).filter((folder) => folder !== ''),
  };
  const { report } = await place.pool.submit(sizeOf(files), (scanner) =>
    scanner.plugin(plugin, (folder) =>
      load(filesOf(skills.find((skill) => skill.folder === folder)?.prefix), folder),
    ),
  );
  return async () => {
    warnOfLostFiles(listed, place);
    const contents = joinContents([
      ['', ownContents],
      ...skills.map(
        ({ prefix, folder }) => [folder, reports.get(prefix)?.contents ?? UNSCANNED] as const,
      ),
    ]);
    const scanned = loaded.flatMap(({ prefix, folder }) => {
      const found = reports.get(prefix);
      return found ? { folder, report: found } : [];
    });
    const unscanned = loaded
      .filter(({ prefix }) => !reports.has(prefix))
      .map(({ folder }): SkillFile => ({
        path: `${folder}SKILL.md`,
        bytes: 0,
        executable: false,
        status: 'not_inspected',
        reason: SCAN_FAILED,
      }));
    const outside = await report;
    const whole = withSkills({ ...outside, files: [...outside.files, ...unscanned] }, scanned);
    return place.allowance.apply({ ...whole, contents });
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
