import type { Page } from '../../../analysis/pages/page';
import {
  type DeclaredPath,
  declaredPaths,
  type PluginManifest,
  pluginManifestsIn,
} from '../../../analysis/settings/plugin-layout';
import { textsOf } from '../../../analysis/settings/values';
import { unique } from '../../../base/collections';

/** What a plugin's manifests say, taken together: it may have one for each agent. */
export interface Declaration {
  readonly manifests: readonly PluginManifest[];
  readonly paths: readonly DeclaredPath[];
  readonly clients: string[];
}

/** The first to have a manifest gives the plugin its name. */
const CLIENTS: readonly (readonly [RegExp, string])[] = [
  [/^\.claude-plugin\//i, 'Claude Code'],
  [/^\.codex-plugin\//i, 'Codex'],
  [/^\.cursor-plugin\//i, 'Cursor'],
  [/^gemini-extension/i, 'Gemini CLI'],
  [/^\.github\/plugin\//i, 'Copilot'],
];

export function declarationOf(pages: readonly Page[]): Declaration {
  const rank = ({ page: { path } }: PluginManifest): number => {
    const index = CLIENTS.findIndex(([place]) => place.test(path));
    return index >= 0 ? index : CLIENTS.length + Number(path.startsWith('('));
  };
  const manifests = pluginManifestsIn(pages)
    .filter(({ root }) => root === '')
    .sort((a, b) => rank(a) - rank(b));
  return {
    manifests,
    paths: manifests.flatMap(declaredPaths),
    clients: unique(manifests.flatMap((manifest) => CLIENTS[rank(manifest)]?.[1] ?? [])),
  };
}

export function statedText({ manifests }: Declaration, key: string): string | undefined {
  return manifests
    .flatMap(({ fields }) => textsOf(fields?.[key]))
    .find((text) => text.trim() !== '');
}
