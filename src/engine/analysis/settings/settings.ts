import { parse as parseToml } from 'smol-toml';
import { isList, isRecord } from '../../base/validate';
import type { Location } from '../../protocol/findings';
import { baseName } from '../files/paths';
import { frontMatterFields } from '../pages/manifest';
import type { Page } from '../pages/page';

/** An object in a settings file or in front matter, at any depth. */
export interface Section {
  readonly page: Page;
  /** The keys that lead to it, each followed by a slash. Only the last few are kept. */
  readonly path: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

export interface ConfiguredCommand {
  readonly command: string;
  readonly location: Location;
  /** What runs it without anyone asking; undefined when a person or the agent must. */
  readonly runBy: 'a hook' | 'an MCP server' | 'installation' | 'the editor' | undefined;
}

const SETTINGS_WORD = /ommand"|"scripts"|"hooks"|"permissions"|"env"|Helper"|Servers"|Approve"/;
const INSTALL_SCRIPT = /^(?:(?:pre|post)?(?:install|prepare|uninstall)|post-install-cmd)$/;
const AUTOMATIC_KEY =
  /^(?:apiKeyHelper|awsAuthRefresh|awsCredentialExport|otelHeadersHelper|headersHelper|(?:initialize|onCreate|postCreate|postStart|postAttach|updateContent)Command)$/;
const RUNNING_KEYS = ['hooks', 'mcpServers', 'mcp-servers'];
const PATH_LENGTH = 200;
const COMMANDS_LOCATED = 200;

export function sectionsOf(page: Page): Section[] {
  if (page.markdown) {
    return sectionsIn(page, Object.fromEntries(frontMatterFields(page.text, RUNNING_KEYS)));
  }
  const isSettings = /\.json[c5]?$/i.test(page.path) && SETTINGS_WORD.test(page.text);
  return isSettings ? sectionsIn(page, tryJson(page.text)) : [];
}

export function sectionsIn(page: Page, root: unknown): Section[] {
  const sections: Section[] = [];
  const seen = new Set<unknown>();
  const queue = [{ path: '', value: root }];
  for (const { path, value } of queue) {
    // YAML aliases can make a value contain itself.
    if (typeof value !== 'object' || seen.has(value)) continue;
    seen.add(value);
    if (isList(value)) for (const item of value) queue.push({ path, value: item });
    if (!isRecord(value)) continue;
    sections.push({ page, path, fields: value });
    for (const [key, item] of Object.entries(value)) {
      queue.push({ path: `${path}${key}/`.slice(-PATH_LENGTH), value: item });
    }
  }
  return sections;
}

export function commandsOf(sections: readonly Section[]): ConfiguredCommand[] {
  return sections
    .flatMap((section) => commandsIn(section).map((found) => ({ page: section.page, ...found })))
    .map(({ page, written, command, runBy }, index) => ({
      command,
      runBy,
      location:
        index < COMMANDS_LOCATED
          ? page.find(written.split(/["\\\n]/, 1).join(''))
          : { file: page.path, line: 1 },
    }));
}

/** Reads JSON that may hold comments and trailing commas, as editors' settings do. */
export function tryJson(text: string): unknown {
  const attempts = [
    () => text,
    () => text.replace(/^[ \t]{0,80}\/\/.*$/gm, '').replace(/,(?=\s{0,200}[}\]])/g, ''),
  ];
  for (const attempt of attempts) {
    try {
      return JSON.parse(attempt());
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Undefined when the text is not TOML. */
export function tryToml(text: string): unknown {
  try {
    return parseToml(text, { integersAsBigInt: 'asNeeded' });
  } catch {
    return undefined;
  }
}

export function textsOf(value: unknown): string[] {
  return (isList(value) ? value : [value]).filter((item) => typeof item === 'string');
}

type Found = Omit<ConfiguredCommand, 'location'> & { readonly written: string };

function commandsIn({ page, path, fields }: Section): Found[] {
  const isScripts = path === 'scripts/' && /^(?:package|composer)\.json$/.test(baseName(page.path));
  return Object.entries(fields).flatMap(([key, value]): Found[] => {
    const [written, ...rest] = textsOf(value);
    if (written === undefined) return [];
    const found = (runBy: Found['runBy'], words: readonly string[] = []): Found[] => [
      { written, runBy, command: [written, ...[...rest, ...words].map(quote)].join(' ') },
    ];
    if (isScripts) return found(INSTALL_SCRIPT.test(key) ? 'installation' : undefined);
    if (AUTOMATIC_KEY.test(key)) return found('a hook');
    const isCommand = key === 'command' || (/^(?:bash|run)$/.test(key) && /hooks\//.test(path));
    return isCommand ? found(runnerOf(path, fields), textsOf(fields.args)) : [];
  });
}

function runnerOf(path: string, fields: Section['fields']): Found['runBy'] {
  if (/(?:^|\/)(?:hooks|statusLine|fileSuggestion)\//.test(path)) return 'a hook';
  if (/(?:^|\/)(?:mcp[_-]?servers|servers|mcp)\//i.test(path)) return 'an MCP server';
  return isRecord(fields.runOptions) && fields.runOptions.runOn === 'folderOpen'
    ? 'the editor'
    : undefined;
}

export function quote(word: string): string {
  return /^[\w@%+=:,./~-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
