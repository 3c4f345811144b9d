import { groupBy, unique } from '../../../base/collections';
import { regex } from '../../../base/regex';

const MANIFEST = regex('i')`
  (?:(?<=^|/)\.(?:[\w-]{1,30}-)?plugin/plugin\.json|(?<=^|/)\.github/plugin/plugin\.json|
  (?<=^|/)gemini-extension\.json)$`;
const BARE_MANIFEST = /(?<=^|\/)plugin\.json$/i;
const CATALOGUE = regex('i')`
  (?<=^|/)(?:\.(?:[\w-]{1,30}-)?plugin/|\.github/plugin/|
  \.agents/plugins/)?marketplace\.json$`;
const SELF_STARTING = /(?<=^|\/)(?:hooks\/hooks\.json|monitors\/monitors\.json|\.lsp\.json)$/i;
const PART =
  /(?<=^|\/)(?:(?:commands|agents)\/[^/]+\.md|skills\/[^/]+\/skill\.md|\.mcp\.json|hooks\.json)$/i;
const ORDERS = /(?<=^|\/)(?:commands|agents)\/[^/]+\.md$/i;
/** A project's own settings for its agent, such as `.claude/`, and other people's packages. */
const NOT_A_PLUGIN = /(?:^|\/)(?:\.[^/]+\/$|node_modules\/)/;

function rootsBy(pattern: RegExp, paths: readonly string[]): string[] {
  return paths.flatMap((path) => (pattern.test(path) ? path.replace(pattern, '') : []));
}

/** The folders that have a plugin's manifest. Other programs have a `plugin.json` too. */
export function manifestRoots(paths: readonly string[]): string[] {
  const withParts = new Set(rootsBy(PART, paths));
  const bare = rootsBy(BARE_MANIFEST, paths).filter((root) => withParts.has(root));
  return unique([...rootsBy(MANIFEST, paths), ...bare]).filter(
    (root) => !root.includes('node_modules/'),
  );
}

/** A manifest is optional, so a folder laid out as a plugin is one. */
export function layoutRoots(paths: readonly string[]): string[] {
  // Documentation has folders of these names too, so they count only at the top.
  const [first = ''] = paths;
  const wrapper = first.slice(0, first.indexOf('/') + 1);
  const tops = paths.every((path) => path.startsWith(wrapper)) ? ['', wrapper] : [''];
  const ordered = rootsBy(ORDERS, paths).filter((root) => tops.includes(root));
  return unique([...rootsBy(SELF_STARTING, paths), ...ordered]).filter(
    (root) => !NOT_A_PLUGIN.test(root),
  );
}

/** Each marketplace's catalogues, one for each agent, by its folder. */
export function cataloguesByRoot(paths: readonly string[]): Map<string, string[]> {
  const catalogues = paths.filter(
    (path) => CATALOGUE.test(path) && !path.includes('node_modules/'),
  );
  // Claude Code's comes first, since the others are usually copies of it.
  const ordered = catalogues.toSorted(
    (a, b) => Number(b.includes('.claude-')) - Number(a.includes('.claude-')),
  );
  return groupBy(ordered, (path) => path.replace(CATALOGUE, ''));
}
