import { compareText } from '../../base/collections';
import { regex } from '../../base/regex';

const SKILL_MANIFEST = /(?:^|\/)skill\.md$/i;
const PLUGIN_SIGN = regex('i')`
  (?:^|/)(?:(?:plugin|marketplace|gemini-extension|hooks|monitors|\.lsp)\.json|
  (?:commands|agents)/[^/]+\.md)$`;

/** Cheap and generous: `plugin/roots.ts` decides. */
export function mayHoldPlugins(paths: readonly string[]): boolean {
  return paths.some((path) => PLUGIN_SIGN.test(path));
}

export function isSkillManifest(path: string): boolean {
  return SKILL_MANIFEST.test(path.replaceAll('\\', '/'));
}

/**
 * The folders that are skills, in order, each with a closing slash or empty for the top. A SKILL.md
 * inside another skill stays part of the outer one, because installing that brings all of it along.
 */
export function skillRoots(paths: readonly string[]): string[] {
  return outermost(paths.filter(isSkillManifest).map((path) => path.slice(0, -'skill.md'.length)));
}

export function outermost(prefixes: readonly string[]): string[] {
  const roots: string[] = [];
  for (const prefix of prefixes.toSorted(compareText)) {
    const outer = roots.at(-1);
    if (outer === undefined || !prefix.startsWith(outer)) roots.push(prefix);
  }
  return roots;
}
