import { languageOfPath } from '../../../analysis/files/language';
import { baseName } from '../../../analysis/files/paths';
import { fetchedBy, unwrapped } from '../../../analysis/server/launch';
import { liesAt, SETTINGS_ROLES } from '../../../analysis/settings/plugin-layout';
import { unique } from '../../../base/collections';
import { resolvePath } from '../../../base/paths';
import { isList, isRecord } from '../../../base/validate';
import type { PackageFile } from '../../../io/package';
import type { SkillFile } from '../../../protocol/findings';
import type { Component } from '../../../protocol/plugins';
import type { Declaration } from './declaration';
import { regex } from '../../../base/regex';

const OWN_PATH = /(?:PLUGIN_ROOT|extensionPath)\}?["']?\/([\w./@+-]{1,300})(?![\w./@+$*{-])/g;
const IN_OWN_FOLDER = regex()`
  (?:^| --(?:directory|project|cwd|prefix|from)[ =]|
  ^(?:node|bun|python3?|npx(?: -y)?|uvx) )\$\{?\w{0,20}(?:PLUGIN_ROOT|extensionPath)`;

/** What a plugin names and its package lacks will come from somewhere that was not read. */
export function absentParts(
  {
    files,
    skillFolders,
  }: { readonly files: readonly PackageFile[]; readonly skillFolders: readonly string[] },
  { paths }: Declaration,
  components: readonly Component[],
): SkillFile[] {
  const isAbsent = (place: string | undefined): boolean =>
    place === undefined ||
    !(
      files.some(({ path }) => liesAt(path, place)) ||
      skillFolders.some((folder) => liesAt(folder, place) || liesAt(place, folder))
    );
  const declared = paths
    .filter(({ role, written }) => SETTINGS_ROLES.includes(role) || !written.includes('*'))
    .map(({ path, written }) => ({ path, written, by: 'The manifest names it' }));
  // Inline commands are left out: pages show many as examples.
  const started = components
    .flatMap(({ kind, runs = '' }) =>
      kind === 'inline_command' ? [] : [...runs.matchAll(OWN_PATH)],
    )
    .map(([, written = '']) => ({ path: resolvePath('', written), written, by: 'It is started' }))
    .filter(
      ({ path }) =>
        path === undefined || languageOfPath(path) !== undefined || path.startsWith('bin/'),
    );
  const absent = new Map(
    [...declared, ...started]
      .filter(({ path }) => isAbsent(path))
      .map((part) => [part.path ?? part.written, part]),
  );
  return Array.from(absent, ([name, { path, by }]) => ({
    path: name,
    bytes: 0,
    executable: false,
    status: 'not_inspected',
    reason: `${by}, but it is ${path === undefined ? 'outside the plugin' : 'not in the package'}.`,
  }));
}

/** Marks each MCP server whose command leads to none of the plugin's own code. */
export function withUnreadServers(
  components: readonly Component[],
  files: readonly SkillFile[],
): Component[] {
  const scripts = new Set(
    files.flatMap(({ path }) =>
      languageOfPath(path) !== undefined || path.startsWith('bin/') ? baseName(path) : [],
    ),
  );
  const isOwn = (runs: string): boolean => {
    const words = runs
      .replace(/["']/g, '')
      .replace(/\\|\$\{\/\}/g, '/')
      .split(/\s+/);
    if (words.some((word) => !word.includes('://') && scripts.has(baseName(word)))) return true;
    // As in `uv run --directory ${CLAUDE_PLUGIN_ROOT} serve`.
    return IN_OWN_FOLDER.test(words.join(' ')) && fetchedBy(unwrapped(words)) === undefined;
  };
  return components.map((component) =>
    component.kind === 'mcp_server' && !isOwn(component.runs ?? '')
      ? { ...component, unread: true }
      : component,
  );
}

export function pluginsNeeded({ manifests }: Declaration): string[] {
  const names = manifests
    .flatMap(({ fields }) => (isList(fields?.dependencies) ? fields.dependencies : []))
    .map((entry) => (isRecord(entry) ? entry.name : entry));
  return unique(names.filter((name) => typeof name === 'string'));
}
