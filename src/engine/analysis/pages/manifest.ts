import { parse } from 'yaml';
import { isList, isRecord } from '../../base/validate';
import type { Page } from './page';
import { frontMatterOf } from '../markdown/markdown';

/** What a package says about itself. */
export interface Manifest {
  /** Undefined when the package has no readable manifest. */
  readonly page: Page | undefined;
  readonly name: string;
  readonly description: string;
  /** Tools and permissions, as written. */
  readonly declared: readonly string[];
  /** The phrases or conditions that should bring the package in, apart from the description. */
  readonly triggers: readonly string[];
}

const YAML_LENGTH = 256 * 1024;
const GRANTING_KEYS = ['allowed-tools', 'allowed_tools', 'allowedTools'];
const DECLARING_KEYS = [...GRANTING_KEYS, 'tools', 'permissions'];
const TRIGGER_KEYS = ['triggers', 'trigger', 'when_to_use', 'when-to-use'];
const PLAIN_LINE = /^[a-z](?!.*(?: #|: ))[^\n]*$/i;
const TOOL = /[^\s,()]+(?:\([^()]{0,200}\))?/g;

/** Reads a page that describes itself in its front matter. */
export function frontMatterManifest(page: Page | undefined, fallbackName: string): Manifest {
  const fields = frontMatterFields(page?.text ?? '', [
    'name',
    'description',
    ...DECLARING_KEYS,
    ...TRIGGER_KEYS,
  ]);
  return {
    page,
    name: wordsOf(fields.get('name')).join(' ').trim() || fallbackName,
    description: wordsOf(fields.get('description')).join(' ').trim(),
    declared: DECLARING_KEYS.flatMap((key) => toolsIn(fields.get(key))),
    triggers: TRIGGER_KEYS.flatMap((key) => wordsOf(fields.get(key))),
  };
}

/** The tools that a skill or a command may use without asking. */
export function grantsOf(page: Page): string[] {
  return [...frontMatterFields(page.text, GRANTING_KEYS).values()].flatMap(toolsIn);
}

/** Permissions that a page sets out under `metadata`, where no agent enforces them. */
export function professedIn(page: Page): string[] {
  if (!/^ +(?:permissions|network):/m.test(page.text)) return [];
  const metadata = frontMatterFields(page.text, ['metadata']).get('metadata');
  if (!isRecord(metadata)) return [];
  const { permissions, network } = metadata;
  return [
    ...toolsIn(permissions),
    ...(network === false || network === 'none' ? ['network: none'] : []),
  ];
}

/** Whether a page has a list of tools or permissions, and nothing on it. */
export function declaresNothing(page: Page): boolean {
  const lists = [...frontMatterFields(page.text, DECLARING_KEYS).values()].filter(Boolean);
  return lists.length > 0 && lists.flatMap(toolsIn).every((tool) => /^none$/i.test(tool));
}

function toolsIn(value: unknown): string[] {
  return typeof value === 'string' ? (value.match(TOOL) ?? []) : wordsOf(value);
}

/**
 * Reads the named fields one by one. Agents accept front matter that is not valid YAML, such as a
 * description with a colon in it, and one such field must not cost the others.
 */
export function frontMatterFields(text: string, keys: readonly string[]): Map<string, unknown> {
  const { start, end } = frontMatterOf(text) ?? { start: 0, end: 0 };
  const yaml = text.slice(start, end);
  let whole: unknown;
  const fields = new Map<string, unknown>();
  for (const entry of yaml.split(/\n(?=["']?[\w-]{1,40}["']?:)/)) {
    const [head = '', key = ''] = /^["']?([\w-]{1,40})["']?:/.exec(entry) ?? [];
    if (!keys.includes(key)) continue;
    const written = entry.slice(head.length).trim();
    // Alone, an entry cannot resolve an alias.
    const parsed = PLAIN_LINE.test(written)
      ? undefined
      : (tryYaml(entry) ?? (whole ??= tryYaml(yaml) ?? {}));
    fields.set(key, isRecord(parsed) && key in parsed ? parsed[key] : written);
  }
  return fields;
}

/** Undefined when the text is not YAML, or is too long to be settings. */
function tryYaml(text: string): unknown {
  if (text.length > YAML_LENGTH) return undefined;
  try {
    return parse(text, { uniqueKeys: false, logLevel: 'error', prettyErrors: false });
  } catch {
    return undefined;
  }
}

function wordsOf(value: unknown): string[] {
  if (isList(value)) return value.flatMap((item) => (isList(item) ? [] : pairsOf(item)));
  return pairsOf(value);
}

function pairsOf(value: unknown): string[] {
  if (!isRecord(value)) return scalarOf(value);
  return Object.entries(value).map(([key, item]) => {
    const values = isList(item) ? item.flatMap(scalarOf) : scalarOf(item);
    if (isList(item) && item.length === 0) return `${key}: none`;
    return values.length === 0 ? key : `${key}: ${values.join(', ')}`;
  });
}

function scalarOf(value: unknown): string[] {
  const scalar = typeof value === 'string' || typeof value === 'number' || value === true;
  return scalar || value === false ? [String(value)] : [];
}
