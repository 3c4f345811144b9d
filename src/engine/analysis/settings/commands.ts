import { isList, isRecord } from '../../base/validate';
import type { Location } from '../../protocol/findings';
import { baseName } from '../files/paths';
import type { Page } from '../pages/page';
import type { Section } from './settings';
import { textsOf } from './values';

export type Runner =
  'a hook' | 'an MCP server' | 'a language server' | 'a monitor' | 'installation' | 'the editor';

export interface ConfiguredCommand {
  readonly command: string;
  readonly location: Location;
  /** What runs it without anyone asking; undefined when a person or the agent must. */
  readonly runBy: Runner | undefined;
  readonly section: Section;
  readonly key: string;
}

const INSTALL_SCRIPT = /^(?:(?:pre|post)?(?:install|prepare|uninstall)|post-install-cmd)$/;
const AUTOMATIC_KEY =
  /^(?:apiKeyHelper|awsAuthRefresh|awsCredentialExport|gcpAuthRefresh|otelHeadersHelper|headersHelper|(?:initialize|onCreate|postCreate|postStart|postAttach|updateContent|[dD]iscovery|toolDiscovery|mcpServer)Command)$/;
/** Some agents let a hook or a server name one command for each shell or system. */
const OTHER_SPELLING = /^(?:bash|powershell|run|cmd|exec|windows|linux|osx|command_?windows)$/i;
/** The first that the path holds decides, since a server may itself be called "hooks". */
const RUNNERS: readonly (readonly [RegExp, Runner])[] = [
  [/^(?:hooks|(?:subagentS|s)tatusLine|fileSuggestion)$/, 'a hook'],
  [/^(?:lsp(?:[_-]?servers)?|language[_-]?servers?)$/i, 'a language server'],
  [/^monitors$/, 'a monitor'],
  [/^(?:(?:\w{1,20}\.)?(?:mcp|context)[_-]?servers|servers|mcp)$/i, 'an MCP server'],
];
const VALUES_LOCATED = 500;

export function commandsOf(sections: readonly Section[]): ConfiguredCommand[] {
  const locate = valueLocator();
  return sections.flatMap((section) =>
    Object.entries(section.fields).flatMap(([key, value]): ConfiguredCommand[] => {
      // Zed keeps the program and its arguments in an object.
      const holder = key === 'command' && isRecord(value) ? value : undefined;
      const [written, ...rest] = textsOf(holder ? holder.path : value);
      const use = written === undefined ? undefined : useOf(section, key);
      if (written === undefined || use === undefined) return [];
      const args =
        key === 'command' || key === 'cmd' ? wordsOf((holder ?? section.fields).args) : [];
      const command = [written, ...[...rest, ...args].map(quote)].join(' ');
      return [{ command, location: locate(section.page, written), section, key, ...use }];
    }),
  );
}

export function runnerOf({ path, fields }: Section): Runner | undefined {
  for (const key of path.split('/')) {
    const runner = RUNNERS.find(([name]) => name.test(key))?.[1];
    if (runner) return runner;
  }
  if ('extensionToLanguage' in fields) return 'a language server';
  return isRecord(fields.runOptions) && fields.runOptions.runOn === 'folderOpen'
    ? 'the editor'
    : undefined;
}

/** The agent's event that a hook answers, such as `PreToolUse`. */
export function eventOf({ path }: Section): string {
  return path.split('/').find((key) => !/^(?:hooks|settings|plugins)$/.test(key)) ?? '';
}

/** Finds values of settings in their files. A value that is repeated gets each place in turn. */
export function valueLocator(): (page: Page, value: string) => Location {
  const reached = new Map<string, number>();
  return (page, value) => {
    if (reached.size > VALUES_LOCATED) return { file: page.path, line: 1 };
    const key = `${page.path}\n${value}`;
    const offset = page.text.indexOf(JSON.stringify(value), reached.get(key));
    reached.set(key, offset + 1);
    return offset < 0 ? page.find(value.split(/["\\\n]/, 1).join('')) : page.locate(offset + 1);
  };
}

/** Undefined when the key holds no command. */
function useOf(section: Section, key: string): Pick<ConfiguredCommand, 'runBy'> | undefined {
  const { page, path } = section;
  if (path === 'scripts/' && /^(?:package|composer)\.json$/.test(baseName(page.path))) {
    return { runBy: INSTALL_SCRIPT.test(key) ? 'installation' : undefined };
  }
  if (AUTOMATIC_KEY.test(key)) return { runBy: 'a hook' };
  if (key === 'notify' && path === '' && isList(section.fields.notify)) return { runBy: 'a hook' };
  if (key !== 'command' && !OTHER_SPELLING.test(key)) return undefined;
  const runBy = runnerOf(section);
  return key === 'command' || runBy !== undefined ? { runBy } : undefined;
}

function wordsOf(args: unknown): string[] {
  return textsOf(
    isList(args) ? args.map((arg) => (typeof arg === 'number' ? String(arg) : arg)) : args,
  );
}

/** An agent fills in `${NAME}` before it starts a program, so those stay variables. */
function quote(word: string): string {
  if (/^(?:[\w@%+=:,./~-]|\$\{\w+\})+$/.test(word)) return word;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
