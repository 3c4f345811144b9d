import { isList, isRecord } from '../../base/validate';
import { frontMatterFields } from '../pages/manifest';
import type { Page } from '../pages/page';
import { settingsRolesOf } from './plugin-layout';
import { tryJson, tryToml } from './values';

/** An object in a settings file or in front matter, at any depth. */
export interface Section {
  readonly page: Page;
  /** The keys that lead to it, each followed by a slash. Long keys and deep paths are cut. */
  readonly path: string;
  /** The last of those keys, whole. */
  readonly key: string;
  readonly fields: Readonly<Record<string, unknown>>;
  readonly parent: Section | undefined;
}

/** A key can be spelt with escapes, so a file that has any is read too. */
const SETTINGS_WORD =
  /ommand|scripts"|hooks|permissions|env"|Helper|ervers|Approve|Accept|allowed|approval|sandbox_mode|notify|decision|\\[uU]00/;
const FRONT_MATTER_KEYS = ['hooks', 'mcpServers', 'mcp-servers', 'permissionMode'];
const KEY_LENGTH = 40;
const PATH_LENGTH = 400;

export function sectionsOf(pages: readonly Page[]): Section[] {
  const roles = settingsRolesOf(pages);
  return pages.flatMap((page) => {
    const role = roles.get(page);
    const configured = role ? sectionsIn(page, tryJson(page.text), `${role}/`) : [];
    return configured.length > 0 ? configured : sectionsIn(page, settingsIn(page));
  });
}

function settingsIn({ path, text, markdown }: Page): unknown {
  if (markdown) return Object.fromEntries(frontMatterFields(text, FRONT_MATTER_KEYS));
  const parse = /\.json[c5]?$/i.test(path) ? tryJson : /\.toml$/i.test(path) && tryToml;
  return parse && SETTINGS_WORD.test(text) ? parse(text) : undefined;
}

export function sectionsIn(page: Page, root: unknown, rootPath = ''): Section[] {
  const sections: Section[] = [];
  const seen = new Set<unknown>();
  const queue: (Omit<Section, 'page' | 'fields'> & { value: unknown })[] = [
    { path: rootPath, key: '', parent: undefined, value: root },
  ];
  for (const { value, ...place } of queue) {
    // YAML aliases can make a value contain itself.
    if (typeof value !== 'object' || seen.has(value)) continue;
    seen.add(value);
    if (isList(value)) for (const item of value) queue.push({ ...place, value: item });
    if (!isRecord(value)) continue;
    const parent = { page, fields: value, ...place };
    sections.push(parent);
    for (const [key, item] of Object.entries(value)) {
      const path = `${place.path}${key.slice(0, KEY_LENGTH)}/`.slice(0, PATH_LENGTH);
      queue.push({ path, key, parent, value: item });
    }
  }
  return sections;
}
