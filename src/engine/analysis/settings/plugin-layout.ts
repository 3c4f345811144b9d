// Where Claude Code, Codex, Cursor, Gemini CLI and Copilot look for the parts of a plugin.
import { resolvePath } from '../../base/paths';
import { isRecord } from '../../base/validate';
import type { Page } from '../pages/page';
import { textsOf, tryJson } from './values';

/** Holds the fields that a marketplace gives a plugin, which act as a manifest of its own. */
export function entryFile(index: number): string {
  return `(marketplace entry${index > 0 ? ` ${index + 1}` : ''}).json`;
}

const MANIFEST =
  /^(.*?\/)??(?:(?:\.(?:[\w-]{1,30}-)?plugin\/|\.github\/plugin\/)?plugin\.json|gemini-extension\.json|\(marketplace entry[ \d]{0,6}\)\.json)$/i;

/** By the manifest's key: the usual places, as files or as folders with a closing slash. */
const USUAL_PLACES = {
  hooks: ['hooks/hooks.json', 'hooks.json'],
  mcpServers: ['.mcp.json', 'mcp.json', 'mcp_config.json'],
  lspServers: ['.lsp.json', 'lsp.json', '.github/lsp.json'],
  monitors: ['monitors/monitors.json'],
  apps: ['.app.json'],
  skills: [],
  commands: ['commands/'],
  agents: ['agents/'],
  outputStyles: ['output-styles/'],
  workflows: ['workflows/'],
  rules: ['rules/'],
  contextFileName: [],
} as const;
export type Role = keyof typeof USUAL_PLACES;

export const SETTINGS_ROLES: readonly Role[] = ['hooks', 'mcpServers', 'lspServers', 'monitors'];
export const ROLES: readonly Role[] = [
  ...SETTINGS_ROLES,
  'apps',
  'skills',
  'commands',
  'agents',
  'outputStyles',
  'workflows',
  'rules',
  'contextFileName',
];
const ROLE_BY_NAME: readonly (readonly [RegExp, Role])[] = [
  [/(?:^|[/.])mcp(?:[_-]config)?\.json$/i, 'mcpServers'],
  [/(?:^|[/.])lsp\.json$/i, 'lspServers'],
  [/(?:^|\/)monitors\.json$/i, 'monitors'],
  [/(?:^|\/)hooks\.json$/i, 'hooks'],
];
const ROOT_VARIABLE = /^\$\{(?:\w{0,20}PLUGIN_ROOT|extensionPath)\}(?:\/|\$\{\/\})/;

export interface PluginManifest {
  readonly page: Page;
  /** The plugin's folder, with a closing slash, or empty for the top. */
  readonly root: string;
  /** Undefined when the file is not a JSON object. */
  readonly fields: Readonly<Record<string, unknown>> | undefined;
}

export interface DeclaredPath {
  readonly role: Role;
  readonly written: string;
  /** Within the package. Undefined for an address, or a path that leads out of it. */
  readonly path: string | undefined;
}

export function pluginManifestsIn(pages: readonly Page[]): PluginManifest[] {
  return pages.flatMap((page) => {
    const match = page.path.toLowerCase().endsWith('.json') && MANIFEST.exec(page.path);
    if (!match) return [];
    const fields = tryJson(page.text);
    return [{ page, root: match[1] ?? '', fields: isRecord(fields) ? fields : undefined }];
  });
}

/** The files and folders that a manifest names in place of the usual ones, or beside them. */
export function declaredPaths({ root, fields = {} }: PluginManifest): DeclaredPath[] {
  const extensions = isRecord(fields.extensions) ? Object.values(fields.extensions) : [];
  const groups = [fields, fields.experimental, ...extensions].filter(isRecord);
  return ROLES.flatMap((role) =>
    groups
      .flatMap(({ [role]: value }) => (role === 'commands' ? sourcesOf(value) : textsOf(value)))
      .map((written) => {
        const remote = /^[a-z]{2,10}:\/\//i.test(written);
        const path = remote ? undefined : resolvePath(root, written.replace(ROOT_VARIABLE, ''));
        return { role, written, path };
      }),
  );
}

function sourcesOf(commands: unknown): string[] {
  if (!isRecord(commands)) return textsOf(commands);
  return Object.values(commands).flatMap((entry) => (isRecord(entry) ? textsOf(entry.source) : []));
}

/**
 * Where the plugin at the top of a package keeps one kind of part. Agents differ on whether a
 * declared path replaces the usual one, so both count.
 */
export function placesOf(role: Role, declared: readonly DeclaredPath[]): string[] {
  const named = declared.flatMap((entry) => (entry.role === role ? (entry.path ?? []) : []));
  return [...USUAL_PLACES[role], ...named];
}

/** Whether a file is the one that a place names, or lies in its folder or under its pattern. */
export function liesAt(file: string, place: string): boolean {
  const [path, start] = [file.toLowerCase(), place.toLowerCase()];
  const wildcard = start.search(/[*{]/);
  if (wildcard >= 0) return path.startsWith(start.slice(0, wildcard));
  return start === '' || path === start || path.startsWith(start.replace(/\/?$/, '/'));
}

/** What each settings file configures, where its name or a manifest says so and its keys may not. */
export function settingsRolesOf(pages: readonly Page[]): Map<Page, Role> {
  const declared = new Map(
    pluginManifestsIn(pages)
      .flatMap(declaredPaths)
      .filter(({ role }) => SETTINGS_ROLES.includes(role))
      .map(({ path, role }) => [path?.toLowerCase(), role]),
  );
  return new Map(
    pages.flatMap((page) => {
      const role =
        declared.get(page.path.toLowerCase()) ??
        ROLE_BY_NAME.find(([name]) => name.test(page.path))?.[1];
      return role ? [[page, role] as const] : [];
    }),
  );
}
