// The words by which a file may name a package, a command or another file without importing it.
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import type { Written } from '../../../../analysis/code/imports/model';
import { baseName } from '../../../../base/paths';
import { isRecord } from '../../../../base/validate';
import { SYSTEM_COMMANDS } from './conventions';
import { MARKUP, passagesOfMarkup } from './markup';

/** Whether something starts the product itself, or only tests, lints or releases it. */
export type Purpose = 'ships' | 'checks';

export interface Passage extends Written {
  readonly purpose?: Purpose;
  readonly isCommand?: boolean;
  /** A string of code that starts other programs. */
  readonly isSpawned?: boolean;
}

const WORD = /(?:@[\w.-]+\/)?\w(?:[\w.-]*\w)?/g;
const PROSE_OR_DATA =
  /(?:\.(?:rst|adoc|txt|in|pot?|csv|tsv|svg|map|snap|log|lock|sum|pyi|d\.[cm]?ts|png|jpe?g|gif|webp|ico|woff2?|ttf|pdf|mp[34]|zip|gz)|ignore|(?:^|\/)(?:licen[cs]e|notice|changelog|authors|codeowners|pipfile|pnpm-workspace\.yaml|dependabot\.ya?ml|risk-context\.ya?ml))$/i;
/** Data, which can tell code to load something only if the code reads it. */
export const LIST = /\.(?:txt|csv|tsv)$/i;
const REPORT = /\b(?:CVE-\d{4}-|GHSA-\w{4}-|PYSEC-\d{4}-|bomFormat|spdxVersion)/;
/** Settings may cite an advisory too, to explain a choice. */
const LIST_OF_RESULTS =
  /["<](?:vulnerabilities|vulns|(?:security_?)?advisor(?:y|ies)|matches|results|findings?|statements|verdicts|components|packages|osv)\b/i;
const DEPLOYMENT = /(?:^|\/)[^/]*(?:dockerfile|containerfile|procfile|entrypoint)[^/]*$/i;
const DECLARATIONS =
  /^(?:(?:dev|peer|optional|bundled?)?-?dependencies(?:meta)?|dependency-groups|overrides|resolutions|pnpm|allowScripts|sources|(?:constraint|override)-dependencies)$/i;
const DESCRIPTIONS =
  /^(?:name|description|keywords|authors?|contributors|maintainers|repository|homepage|bugs|urls|classifiers|license|funding)$/;
const CHECKING =
  /^(?:pre|post)?(?:(?:es|style|commit|py)?lint|(?:py|vi)?test|jest|format|prettier|cover|nyc|husky|prepare|commit|docs|release|typecheck|e2e|mypy|pyright|ruff|black|isort|flake8|tox)/;
const SPAWNING =
  /^(?:node:)?(?:child_process|execa|shelljs|zx|cross-spawn|tinyexec|subprocess|sh|invoke|nox)\b/;
const PRELOADS = /(?:^|[\s=])(?:-r|--(?:require|import|(?:experimental-)?loader))[ =]/;
/** They run the command that follows them. */
const WRAPPERS = /^(?:npx|pnpx|bunx|exec|env|cross-env|dotenv|xargs|then|do|else|if)$/;

export function wordsOf(text: string): string[] {
  return text.replace(/node_modules\/(?=@)/g, ' ').match(WORD) ?? [];
}

/** Whether a file can tell a tool to load something. Prose, data and lists of dependencies cannot. */
export function maySayWhatRuns(path: string): boolean {
  return !PROSE_OR_DATA.test(path);
}

/** `.eslintrc.json` and `jest.config.js` are there for a tool, and `.vue` files for a compiler. */
export function wordsOfName(path: string): string[] {
  const name = baseName(path);
  const tool = /^\.?([\w-]+?)(?:rc\b|\.conf(?:ig)?\b|file\b|\.(?:ini|toml|ya?ml)$)/i.exec(
    name,
  )?.[1];
  return [name.slice(name.lastIndexOf('.')), ...(tool ? [tool.toLowerCase()] : [])];
}

function purposeOf([section = '', name = '']: readonly string[]): Purpose | undefined {
  const isScript = section === 'scripts';
  if (isScript && /start|serve|prod/.test(name)) return 'ships';
  return CHECKING.test(isScript || section === 'tool' ? name : section) ? 'checks' : undefined;
}

/** The settings of a manifest, without its lists of dependencies and its description of itself. */
function settingsOf(value: unknown, keys: readonly string[], text: string): Passage[] {
  const locate = (found: string, under: readonly string[]): Passage => {
    const at = text.indexOf(JSON.stringify(found).slice(1, -1));
    const line = at < 0 ? 1 : text.slice(0, at).split('\n').length;
    return { text: found, line, purpose: purposeOf(under) };
  };
  if (typeof value === 'string')
    return [{ ...locate(value, keys), isCommand: keys[0] === 'scripts' }];
  if (Array.isArray(value)) return value.flatMap((item) => settingsOf(item, keys, text));
  if (!isRecord(value)) return [];
  const describesProject = /^(?:|project|tool\.poetry)$/.test(keys.join('.'));
  return Object.entries(value).flatMap(([key, inner]) => {
    if (DECLARATIONS.test(key) || (describesProject && DESCRIPTIONS.test(key))) return [];
    const own = keys[0] === 'scripts' || key === 'project' ? [] : [locate(key, [...keys, key])];
    return [...own, ...settingsOf(inner, [...keys, key], text)];
  });
}

export function passagesOfSettings(path: string, text: string): Passage[] {
  const name = baseName(path);
  if (name === 'package.json') return settingsOf(parseJsonc(text), [], text);
  if (name === 'pyproject.toml') return settingsOf(parseToml(text), [], text);
  // A scanner's report, left in the folder, names every package that it warns of.
  const isData = /\.(?:jsonl?|sarif|xml)$/.test(name);
  if (isData && REPORT.test(text) && LIST_OF_RESULTS.test(text)) return [];
  if (MARKUP.test(path)) return passagesOfMarkup(path, text);
  const ships = DEPLOYMENT.test(path);
  return text.split(/\r\n?|\n/).map((line, index) => {
    const start = ships ? /^(?:CMD\s|ENTRYPOINT\s|[\w-]+:\s)(.*)/.exec(line)?.[1] : undefined;
    return {
      text: start ?? line,
      line: index + 1,
      purpose: ships ? 'ships' : undefined,
      isCommand: start !== undefined,
    };
  });
}

/** In code, a string names a package by beginning with it, unless it may be part of a command. */
export function passagesOfCode(
  strings: readonly Written[],
  imports: readonly Written[],
  source: string,
): Passage[] {
  const spawns =
    imports.some(({ text }) => SPAWNING.test(text)) ||
    /\bos\.(?:system|popen|exec|spawn)|create_subprocess|\b(?:Bun|Deno)\./.test(source);
  return strings.flatMap(({ text, line }) => {
    if (spawns || PRELOADS.test(text) || LIST.test(text) || text.includes('node_modules'))
      return { text, line, isSpawned: spawns };
    const name = /^[\w+]+(?=:\/\/)|^(?:plugin:|module:|~)?[@\w.]\S*$/.exec(text)?.[0];
    return name === undefined ? [] : { text: name, line };
  });
}

/** The programs that a command line starts, other than the system's and the project's own files. */
export function commandsOf(line: string): string[] {
  return line.split(/&&?|\|\|?|;|\s--\s/).flatMap((part) => {
    const words = part.replace(/\b(?:yarn|pnpm|npm|uv|poetry) (?:exec|run(?= ))/, (found) =>
      /^(?:uv|poetry)|exec$/.test(found) ? 'exec' : found,
    );
    const command = (words.match(/[^\s"'[\](),]+/g) ?? []).find(
      (word) => !WRAPPERS.test(word) && !/^-|=/.test(word),
    );
    return command && /^[\w-]+$/.test(command) && !SYSTEM_COMMANDS.has(command) ? command : [];
  });
}
