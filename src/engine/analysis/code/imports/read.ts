import type { LoadParserFile, ParserFile } from '../../../io/package';
import { extensionOf } from '../../files/paths';
import { loadTreeParser } from '../syntax/parsers';
import { readJavaScriptImports } from './javascript';
import type { SourceImports } from './model';
import { readPythonImports } from './python';

export type ImportLanguage = Extract<ParserFile, 'javascript' | 'typescript' | 'tsx' | 'python'>;

const BY_EXTENSION = new Map(
  (
    [
      ['javascript', 'js jsx mjs cjs'],
      ['typescript', 'ts mts cts vue svelte astro'],
      ['tsx', 'tsx'],
      ['python', 'py pyw wsgi'],
    ] as const
  ).flatMap(([language, all]) => all.split(' ').map((one) => [one, language] as const)),
);
const COMPONENT = /\.(?:vue|svelte|astro)$/;
const SCRIPT_BLOCK =
  /^---\r?\n([^]*?)\n---|<script\b(?:[^>"']|"[^"]*"|'[^']*')*>([^]*?)<\/script>/dg;

/** A file with no extension is known by its `#!` line. Declarations of types run nothing. */
export function importLanguageOf(path: string, text = ''): ImportLanguage | undefined {
  if (/\.d\.[cm]?ts$/.test(path)) return undefined;
  const interpreter = /^#!.*\b(node|python)/.exec(text)?.[1];
  const byInterpreter = interpreter && (interpreter === 'node' ? 'javascript' : 'python');
  return BY_EXTENSION.get(extensionOf(path)) ?? (byInterpreter || undefined);
}

/** Whether the file holds markup and styles beside its code, which may name packages too. */
export function isComponent(path: string): boolean {
  return COMPONENT.test(path);
}

/** A component's scripts, each on the line where it stands. */
function scriptsOf(text: string): string {
  let code = '';
  let end = 0;
  for (const { indices } of text.matchAll(SCRIPT_BLOCK)) {
    const [from, to] = indices?.[1] ?? indices?.[2] ?? [end, end];
    code += `;${text.slice(end, from).replace(/[^\n]+/g, '')}${text.slice(from, to)}`;
    end = to;
  }
  return code;
}

/** Valid TypeScript that the grammar does not know, respelt as what it does. Neither loads code. */
function withoutNewerTypes(source: string): string {
  return source
    .replace(/\bexport type \*(?: as (\w+))? from\b/g, 'import type * as _$1 from')
    .replace(/<typeof import\((['"][^'"\n]*['"])\)>/g, '<$1>');
}

/** Throws `Unreadable` when the parser gives up. */
export async function readImports(
  path: string,
  text: string,
  language: ImportLanguage,
  load: LoadParserFile,
): Promise<SourceImports> {
  const code = (isComponent(path) ? scriptsOf(text) : text).replace(/\r(?!\n)/g, '\n');
  const source = language === 'python' ? code : withoutNewerTypes(code);
  const read = language === 'python' ? readPythonImports : readJavaScriptImports;
  const parse = await loadTreeParser(language, load);
  const found = parse(source, (tree) => read(tree.rootNode, source));
  // Types in a .js file, or JSX in a component, need the widest grammar.
  const mayBeTsx = language === 'javascript' || isComponent(path);
  if (found.errorAt === undefined || !mayBeTsx) return found;
  return (await loadTreeParser('tsx', load))(source, (tree) => read(tree.rootNode, source));
}
