// A script can run a package that no lockfile holds: one that it fetches, or one that is on the machine.
import type { Written } from '../../../../analysis/code/imports/model';
import { MARKUP } from './markup';
import { type Passage, wordsOf } from './mentions';

const SCRIPT =
  /\.(?:(?:ba|z)?sh|ps1|bat|cmd|mk|service)$|(?:^|\/)(?:package\.json|pyproject\.toml|tox\.ini|noxfile\.py|\.(?:github|circleci|husky)\/.*|[^/]*(?:(?:docker|container|proc|make|just|task|jenkins)file|compose|pipelines?|-ci|travis|pre-commit-config)(?:\.[^/]*)?)$/i;
const FETCHES =
  /\b(?:p?npx|bunx|uvx|pipx|dlx|(?:p?npm|yarn|bun|pip3?|uv|poetry|go|cargo) (?:i|x|install|add|exec|global|tool|run))\b/;
const COMMENT = /^\s*#(?!!)/;
/** The bound keeps the work on a long run of data linear. */
const ARGUMENT = /[^\s"',;()]{1,300}/g;
const PIN = /^(?:@v?|===?)(\d+\.\d[\w.+-]*)/;
const MODULE_PATH = /[\w-]+\.[\w.-]+(?:\/[\w.-]+)+/g;

/** The passages of a file that may be part of a command line. */
export function scriptLinesOf(
  path: string,
  source: string,
  passages: readonly Passage[],
): readonly Written[] {
  if (MARKUP.test(path)) return [];
  const isScript =
    SCRIPT.test(path) || source.startsWith('#!') || passages.some(({ text }) => FETCHES.test(text));
  return passages.filter(({ text, isSpawned }) => (isScript || isSpawned) && !COMMENT.test(text));
}

/** Each word of a command line, with the version that follows it, as in `tool@1.2.0`. */
export function namesRunBy(line: string): { word: string; pinned?: string }[] {
  return (line.match(ARGUMENT) ?? []).flatMap((part) =>
    [...wordsOf(part), ...(part.match(MODULE_PATH) ?? []).flatMap(modulesAbove)].map((word) => ({
      word,
      pinned: PIN.exec(part.slice(part.indexOf(word) + word.length))?.[1],
    })),
  );
}

/** Go runs a package by its whole path, and any start of that may be the module. */
function modulesAbove(path: string): string[] {
  return Array.from(`${path}/`.matchAll(/\//g), ({ index }) => path.slice(0, index));
}
