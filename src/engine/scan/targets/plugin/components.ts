import type { SourceFile } from '../../../analysis/files/classify';
import { baseName } from '../../../analysis/files/paths';
import type { Page } from '../../../analysis/pages/page';
import {
  commandsOf,
  type ConfiguredCommand,
  eventOf,
  runnerOf,
  valueLocator,
} from '../../../analysis/settings/commands';
import {
  liesAt,
  placesOf,
  type Role,
  SETTINGS_ROLES,
} from '../../../analysis/settings/plugin-layout';
import type { Section } from '../../../analysis/settings/settings';
import { textsOf, tryJson } from '../../../analysis/settings/values';
import { markdownUnits } from '../../../analysis/units/markdown';
import { isRecord } from '../../../base/validate';
import { type Component, COMPONENT_KINDS, type ComponentKind } from '../../../protocol/plugins';
import { truncate } from '../../../protocol/text';
import type { Declaration } from './declaration';
import { momentOf, monitorMoment } from './events';

const RUNS_LENGTH = 2000;
const PAGE_PARTS: readonly (readonly [Role, ComponentKind, RegExp])[] = [
  ['commands', 'command', /\.(?:md|mdc|markdown|toml|txt)$/i],
  ['agents', 'agent', /\.(?:md|mdc|markdown|toml)$/i],
  ['outputStyles', 'output_style', /\.md$/i],
  ['workflows', 'workflow', /\.[cm]?js$/i],
  ['rules', 'instructions', /\.mdc?$/i],
];

type Described = Omit<Component, 'file' | 'line'>;

/** The settings files that an agent reads when it loads the plugin. */
export function loadedSettings({ manifests, paths }: Declaration): Set<string> {
  const files = [
    ...manifests.map(({ page }) => page.path),
    ...SETTINGS_ROLES.flatMap((role) => placesOf(role, paths)),
    'settings.json',
    'package.json',
  ];
  return new Set(files.map((path) => path.toLowerCase()));
}

/** Commands, agents and the other parts that are simply files. */
export function fileComponents(
  files: readonly SourceFile[],
  declaration: Declaration,
): Component[] {
  const { paths, clients, manifests } = declaration;
  const parts = PAGE_PARTS.map(([role, kind, names]) => ({
    kind,
    names,
    places: placesOf(role, paths),
  }));
  const named = placesOf('contextFileName', paths);
  const context = named.length === 0 && clients.includes('Gemini CLI') ? ['GEMINI.md'] : named;
  const describe = ({ path, text = '' }: SourceFile): Described[] => {
    if (context.includes(path))
      return [{ kind: 'instructions', name: path, when: 'Read in every session' }];
    if (/^bin\/[^/]+$/.test(path)) return [{ kind: 'program', name: baseName(path) }];
    if (/^(?:settings\.json|policies\/[^/]+\.toml)$/.test(path)) {
      return [{ kind: 'settings', name: path, when: 'Applied while it is enabled' }];
    }
    if (placesOf('apps', paths).includes(path))
      return keysOf(tryJson(text), 'apps').map((name) => ({ kind: 'app', name }));
    const part = parts.find(
      ({ names, places }) => names.test(path) && places.some((place) => liesAt(path, place)),
    );
    if (!part) return [];
    const always = part.kind === 'instructions' && /^alwaysApply: ?true/m.test(text);
    return [
      {
        kind: part.kind,
        name: baseName(path).replace(/\.\w+$/, ''),
        ...(always && { when: 'Read in every session' }),
      },
    ];
  };
  return [
    ...files.flatMap((file) =>
      describe(file).map((part) => ({ ...part, file: file.path, line: null })),
    ),
    ...manifests.flatMap(({ page, fields }) =>
      keysOf(fields, 'commands').map((name): Component => ({
        kind: 'command',
        name,
        file: page.path,
        line: null,
      })),
    ),
  ];
}

function keysOf(value: unknown, key: string): string[] {
  const group = isRecord(value) ? value[key] : undefined;
  return isRecord(group) ? Object.keys(group) : [];
}

/** The hooks, servers, monitors and scripts of the settings that the plugin loads. */
export function configuredComponents(sections: readonly Section[]): Component[] {
  const locate = valueLocator();
  const commands = commandsOf(sections).flatMap((command) => {
    const { file, line } = command.location;
    const described = describeCommand(command);
    return described
      ? [{ ...described, file, line, runs: truncate(command.command, RUNS_LENGTH) }]
      : [];
  });
  const others = sections.flatMap((section): Component[] => {
    const { url, httpUrl, serverUrl, prompt, tool } = section.fields;
    const runner = runnerOf(section);
    const isHook = runner === 'a hook';
    const [runs] = textsOf(
      isHook ? [url, prompt, tool] : runner === 'an MCP server' && [url, httpUrl, serverUrl],
    );
    if (runs === undefined) return [];
    const { file, line } = locate(section.page, runs);
    return [
      {
        ...(isHook ? describeHook(section) : describeServer(section)),
        file,
        line,
        runs: truncate(runs, RUNS_LENGTH),
      },
    ];
  });
  return [...commands, ...others];
}

function describeCommand({ runBy, section, key }: ConfiguredCommand): Described | undefined {
  const { name, when, extensionToLanguage } = section.fields;
  switch (runBy) {
    case 'a hook':
      if (runnerOf(section) === runBy) return describeHook(section);
      return { kind: 'hook', name: key, when: 'When the agent needs its value' };
    case 'an MCP server':
      return describeServer(section);
    case 'a language server': {
      const types = isRecord(extensionToLanguage)
        ? Object.keys(extensionToLanguage).slice(0, 4).join(', ')
        : '';
      return {
        kind: 'language_server',
        name: section.key,
        when: `When code is read or edited${types && ` (${types})`}`,
      };
    }
    case 'a monitor':
      return {
        kind: 'monitor',
        name: textsOf(name)[0] ?? section.key,
        when: monitorMoment(textsOf(when)[0]),
      };
    case 'installation':
      return { kind: 'install_script', name: key, when: 'When its packages are installed' };
    default:
      return undefined;
  }
}

function describeHook(section: Section): Described {
  const event = eventOf(section);
  const [matcher] = textsOf([section.fields.matcher, section.parent?.fields.matcher]);
  const scope = section.page.markdown ? `, while ${nameOfPage(section.page)} is in use` : '';
  return { kind: 'hook', name: event, when: momentOf(event, matcher) + scope };
}

function describeServer({ key }: Section): Described {
  return { kind: 'mcp_server', name: key, when: 'All session long' };
}

/** What a command or a skill runs before the model has read it. */
export function inlineComponents(page: Page): Component[] {
  if (!/![`{]|```!/.test(page.text)) return [];
  const name = nameOfPage(page);
  const units = markdownUnits(page).filter(({ origin }) => origin === 'automatic');
  const runs = truncate(units.map(({ text }) => text.trim()).join('; '), RUNS_LENGTH);
  return units.slice(0, 1).map(({ file, line }) => ({
    kind: 'inline_command',
    name,
    file,
    line,
    when: `When ${name} is used`,
    runs,
  }));
}

function nameOfPage({ path }: Page): string {
  return baseName(path.replace(/\/skill\.md$/i, '')).replace(/\.(?:md|toml)$/i, '');
}

/** In order, and each once: manifests for several agents often repeat one another. */
export function tidyComponents(components: readonly Component[]): Component[] {
  const seen = new Set<string>();
  return components
    .filter(({ kind, name, when, runs, file }) => {
      const key = JSON.stringify([kind, name, when, runs ?? file]);
      return !seen.has(key) && seen.add(key);
    })
    .sort((a, b) => COMPONENT_KINDS.indexOf(a.kind) - COMPONENT_KINDS.indexOf(b.kind));
}
