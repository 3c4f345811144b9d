import { textOf } from '../../analysis/files/text';
import { liesAt } from '../../analysis/settings/plugin-layout';
import { textsOf } from '../../analysis/settings/values';
import { compareText, getOrCreate } from '../../base/collections';
import { LIMITS } from '../../base/limits';
import { resolvePath } from '../../base/paths';
import { Refusal } from '../../base/refusal';
import type { Member } from '../../io/archives/member';
import { type Catalogue, type Listing, readCatalogue } from '../../scan/targets/plugin/catalogue';
import { cataloguesByRoot, layoutRoots, manifestRoots } from '../../scan/targets/plugin/roots';
import { outermost } from '../../scan/targets/roots';

export interface PlannedPlugin {
  /** With a closing slash, or empty for the top. */
  readonly root: string;
  /** The entries that install it. */
  readonly listings: Listing[];
  /** Set when an entry defines the plugin, and so names it. */
  readonly name?: string;
  /** Set when an entry picks some of the skills in a folder that several plugins share. */
  readonly picked?: readonly string[];
}

export interface PlannedMarketplace extends Omit<Catalogue, 'listings'> {
  readonly root: string;
  readonly catalogues: readonly string[];
  readonly entries: readonly {
    readonly listing: Listing;
    readonly plugin: PlannedPlugin | undefined;
  }[];
}

export interface Plan {
  readonly plugins: readonly PlannedPlugin[];
  readonly marketplaces: readonly PlannedMarketplace[];
}

/** Finds the plugins and marketplaces of a folder or archive. `skills` are the skills' folders. */
export async function planPlugins(
  members: readonly Member[],
  skills: readonly string[],
  fail: (path: string, error: unknown) => void,
): Promise<Plan> {
  const byPath = new Map(
    members
      .filter(({ anomaly }) => anomaly !== 'escaping_path')
      .map((member) => [member.path, member]),
  );
  const paths = [...byPath.keys()];
  const folders = new Set(paths.flatMap((path) => ['', ...foldersAbove(path)]));
  const skillRoots = new Set(skills);
  // What lies inside a skill or a plugin is its example or its test data, and is scanned with it.
  const inSkill = (root: string): boolean =>
    root !== '' && ['', ...foldersAbove(root.slice(0, -1))].some((outer) => skillRoots.has(outer));
  const declared = manifestRoots(paths).filter((root) => !inSkill(root));
  const laidOut = layoutRoots(paths).filter((root) => !inSkill(root) && !skillRoots.has(root));

  const plugins = new Map<string, PlannedPlugin>();
  const marketplaces: PlannedMarketplace[] = [];
  for (const [root, catalogues] of cataloguesByRoot(paths)) {
    if (inSkill(root) || declared.some((outer) => outer !== root && root.startsWith(outer)))
      continue;
    const read: Catalogue[] = [];
    for (const path of catalogues) {
      try {
        const catalogue = await catalogueAt(byPath.get(path), path !== `${root}marketplace.json`);
        if (catalogue) read.push(catalogue);
      } catch (error) {
        fail(path, error);
      }
    }
    const [first] = read;
    if (!first) continue;
    const entries = new Map<string, PlannedMarketplace['entries'][number]>();
    for (const listing of read.flatMap(({ listings }) => listings)) {
      const home = listing.folders
        ?.map((folder) => root + (folder && `${folder}/`))
        .find((folder) => folders.has(folder));
      const plugin = home === undefined ? undefined : pluginFor(listing, home, root, plugins);
      // Each agent's catalogue spells the same entry in its own way.
      const key = `${listing.name.toLowerCase()}\n${home ?? listing.address.replace(/^https:\/\/github\.com\/|\.git\b/g, '')}`;
      getOrCreate(entries, key, () => ({ listing, plugin }));
    }
    marketplaces.push({
      root,
      catalogues,
      name: first.name,
      description: first.description,
      entries: [...entries.values()],
    });
  }

  const listed = new Set([...plugins.values()].map(({ root }) => root));
  const markets = new Set(marketplaces.map(({ root }) => root));
  const outer = new Set(
    outermost([...listed, ...declared, ...laidOut.filter((root) => !markets.has(root))]),
  );
  for (const root of outer) if (!listed.has(root)) plugins.set(root, { root, listings: [] });
  return {
    plugins: [...plugins.values()].sort((a, b) => compareText(a.root, b.root)),
    marketplaces,
  };
}

function pluginFor(
  listing: Listing,
  root: string,
  marketRoot: string,
  plugins: Map<string, PlannedPlugin>,
): PlannedPlugin {
  const { name, defines, fields } = listing;
  const named = textsOf(fields.skills).flatMap((path) => resolvePath(root, path) ?? []);
  const picked = root === marketRoot && named.length > 0 ? named : undefined;
  const plugin = getOrCreate(plugins, defines ? `${root}\n${name}` : root, () => ({
    root,
    listings: [],
    ...(defines && { name, picked }),
  }));
  plugin.listings.push(listing);
  return plugin;
}

export function loadsSkill({ root, picked }: PlannedPlugin, folder: string): boolean {
  return folder.startsWith(root) && (picked?.some((place) => liesAt(folder, place)) ?? true);
}

/** Other programs have a `marketplace.json` too, so only one in an agent's own folder must be valid. */
async function catalogueAt(
  member: Member | undefined,
  required: boolean,
): Promise<Catalogue | undefined> {
  const readable =
    member && member.linkTarget === undefined && member.size <= LIMITS.skillFileBytes;
  const catalogue = readable ? readCatalogue(textOf(await member.read())) : undefined;
  if (catalogue || !required || member?.linkTarget !== undefined) return catalogue;
  throw new Refusal(
    'malformed',
    'This is not valid JSON with a “plugins” list, so its entries were not read. Mend it, and add the marketplace again.',
  );
}

function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}
