import type { Parser, Tree } from 'web-tree-sitter';
import { getOrCreate } from '../../../base/collections';
import { messageOf } from '../../../protocol/text';
import type { LoadParserFile, ParserFile } from '../../../io/package';
import type { Language } from '../../files/language';
import { JavaScriptLowering } from './javascript';
import type { Node } from './program';
import { PythonLowering } from './python';
import { ShellLowering, refuseManyPipes } from './shell';
import { type Lowering, Unreadable, copyTree, keptTypes, refuseOpenBrackets } from './tree';

export interface Grammar {
  readonly file: ParserFile;
  readonly Lowering: new (source: string) => Lowering;
  /** Throws `Unreadable` for text on which this grammar would spend too much in a single step. */
  readonly refuse?: (source: string) => void;
}

export const GRAMMARS: ReadonlyMap<Language, Grammar> = new Map([
  ['python', { file: 'python', Lowering: PythonLowering }],
  ['javascript', { file: 'javascript', Lowering: JavaScriptLowering }],
  ['typescript', { file: 'typescript', Lowering: JavaScriptLowering }],
  ['shell', { file: 'bash', Lowering: ShellLowering, refuse: refuseManyPipes }],
]);

export interface Parsed {
  readonly program: Node;
  /** The parser had to skip or guess at some of the text. */
  readonly hasErrors: boolean;
}

/** Throws `Unreadable` when it gives up. */
export type Parse = (text: string) => Parsed;

type Runtime = typeof import('web-tree-sitter');

// Error recovery and look-ahead can be quadratic, so both get an allowance that grows with the text.
const CHUNK = 1024;
const CHUNK_READS_PER_CHARACTER = 0.03;
const PROGRESS_REPORTS_PER_CHARACTER = 0.05;
const ALLOWANCE = 500;
// A single step can itself grow with the text, so time is bounded too, at some 25 times the usual.
const MILLISECONDS_PER_CHARACTER = 0.01;
const SPARE_MILLISECONDS = 2000;

// A runtime and its grammars are compiled once. A failure is forgotten, so the next scan tries again.
const runtimes = new WeakMap<LoadParserFile, Promise<Runtime>>();
const grammars = new WeakMap<LoadParserFile, Map<ParserFile, Promise<Parser>>>();
const parsers = new WeakMap<LoadParserFile, Map<Grammar, Promise<Parse>>>();

export function loadedParsers(load: LoadParserFile): Iterable<Grammar> {
  return parsers.get(load)?.keys() ?? [];
}

/** Never rejects: a parser that cannot be loaded refuses every text, saying why. */
export async function loadParser(grammar: Grammar, load: LoadParserFile): Promise<Parse> {
  const loaded = getOrCreate(parsers, load, () => new Map<Grammar, Promise<Parse>>());
  try {
    return await getOrCreate(loaded, grammar, () => createParser(grammar, load));
  } catch (error) {
    loaded.delete(grammar);
    return () => {
      throw new Unreadable(`The ${grammar.file} parser could not be loaded: ${messageOf(error)}`);
    };
  }
}

async function loadRuntime(load: LoadParserFile): Promise<Runtime> {
  const [runtime, wasmBinary] = await Promise.all([import('web-tree-sitter'), load('runtime')]);
  await runtime.Parser.init({ wasmBinary });
  return runtime;
}

async function createGrammarParser(file: ParserFile, load: LoadParserFile): Promise<Parser> {
  const [runtime, bytes] = await Promise.all([
    getOrCreate(runtimes, load, () => loadRuntime(load)),
    load(file),
  ]);
  return new runtime.Parser().setLanguage(await runtime.Language.load(bytes));
}

/** Lends a text's tree to `read`. Throws `Unreadable` when it gives up. */
type ParseTree = <Result>(text: string, read: (tree: Tree) => Result) => Result;

/** For readers that want only a few kinds of node, and so are faster without a lowered program. */
export async function loadTreeParser(file: ParserFile, load: LoadParserFile): Promise<ParseTree> {
  const loaded = getOrCreate(grammars, load, () => new Map<ParserFile, Promise<Parser>>());
  const parser = await getOrCreate(loaded, file, () => createGrammarParser(file, load)).catch(
    (error: unknown) => {
      loaded.delete(file);
      runtimes.delete(load);
      throw error;
    },
  );
  return (text, read) => {
    refuseOpenBrackets(text);
    const tree = parseWithinAllowance(parser, text);
    try {
      return read(tree);
    } finally {
      tree.delete();
    }
  };
}

async function createParser(grammar: Grammar, load: LoadParserFile): Promise<Parse> {
  const parse = await loadTreeParser(grammar.file, load);
  const kept = parse('', ({ language }) => keptTypes(language));
  return (text) => {
    grammar.refuse?.(text);
    return parse(text, (tree) => ({
      program: new grammar.Lowering(text).lower(copyTree(tree, kept, text)),
      hasErrors: tree.rootNode.hasError,
    }));
  };
}

function parseWithinAllowance(
  parser: Parser,
  text: string,
): NonNullable<ReturnType<Parser['parse']>> {
  let reads = ALLOWANCE + text.length * CHUNK_READS_PER_CHARACTER;
  let reports = ALLOWANCE + text.length * PROGRESS_REPORTS_PER_CHARACTER;
  const deadline =
    performance.now() + SPARE_MILLISECONDS + text.length * MILLISECONDS_PER_CHARACTER;
  try {
    const tree = parser.parse((at) => (--reads < 0 ? '' : text.slice(at, at + CHUNK)), null, {
      progressCallback: () => --reports < 0 || reads < 0 || performance.now() > deadline,
    });
    if (tree && reads >= 0) return tree;
    tree?.delete();
  } catch (error) {
    parser.reset();
    throw new Unreadable(`The parser failed on its code: ${messageOf(error)}`);
  }
  parser.reset();
  throw new Unreadable('The parser gave up on its code, which is too tangled to read.');
}
