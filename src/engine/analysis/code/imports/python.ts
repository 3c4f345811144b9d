import type { Node } from 'web-tree-sitter';
import {
  firstError,
  type Import,
  lineOf,
  nodesSpelling,
  type SourceImports,
  type Written,
} from './model';

/** They take a module's dotted name, so a literal one is an import like any other. */
const BY_NAME = ['import_module', '__import__', 'importorskip', 'run_module', 'find_spec'];
const BUILT_IN = ['exec', 'eval'];
const OTHER_LOADERS = [
  ...['import_string', 'import_object', 'resolve_name', 'run_path', 'exec_module', 'load_module'],
  ...['load_source', 'entry_points', 'iter_entry_points', 'load_entry_point', 'iter_modules'],
  ...['walk_packages', 'load_setuptools_entrypoints'],
];
const WORDS = new RegExp(`\\b(?:${[...BY_NAME, ...BUILT_IN, ...OTHER_LOADERS].join('|')})\\b`, 'g');
/** A pickle imports whatever it names, and so do the others. Their own names are too common. */
const LOADERS_OF_MODULES =
  /^(?:(?:c?[pP]ickle|cloudpickle|dill)\.(?:loads?|Unpickler)|(?:joblib|torch)\.load|jsonpickle\.decode|shelve\.open|\w+\.read_pickle|pydoc\.locate|yaml\.unsafe_load)$/;
const MEMBER_WORDS = /\b(?:loads?|Unpickler|decode|open|read_pickle|locate|unsafe_load)\b/g;
const OWNER_WORDS = /[pP]ickle|dill|joblib|torch|shelve|pydoc|unsafe_load/;
const NO_TYPES = new Set<string>();

const dottedName = (node: Node): string =>
  (node.childForFieldName('name') ?? node).text.replace(/[\s\\]/g, '');

function importsOf(statement: Node): Import[] {
  const line = lineOf(statement);
  const names = statement.childrenForFieldName('name').map(dottedName);
  const from = statement.childForFieldName('module_name');
  return from
    ? [{ text: dottedName(from), members: names, line }]
    : names.map((text) => ({ text, line }));
}

/** The module that a loader's name loads here: null if it is computed, undefined if none. */
function loadedBy(name: Node): string | null | undefined {
  const { parent, text } = name;
  if (name.type !== 'identifier' || !parent) return undefined;
  const isAttribute = parent.childForFieldName('attribute')?.equals(name) ?? false;
  const callee = isAttribute ? parent : name;
  const call = callee.parent;
  const isCalled = call?.childForFieldName('function')?.equals(callee) ?? false;
  // `session.exec` and `model.eval` are other things, and so is a variable of either name.
  if (BUILT_IN.includes(text)) return isCalled && !isAttribute ? null : undefined;
  if (!isCalled) {
    const isRenamed = parent.parent?.type === 'aliased_import';
    const isDeclared =
      parent.type === 'dotted_name' || parent.childForFieldName('name')?.equals(name);
    return isRenamed || (!isDeclared && BY_NAME.includes(text)) ? null : undefined;
  }
  const argument = call?.childForFieldName('arguments')?.firstNamedChild?.text ?? '';
  return (BY_NAME.includes(text) ? /^["'](\w[\w.]*)["']$/.exec(argument)?.[1] : null) ?? null;
}

/** The first line that takes such a loader from its module. */
function memberLoaderAt(
  root: Node,
  source: string,
  imports: readonly Import[],
): number | undefined {
  if (!OWNER_WORDS.test(source)) return undefined;
  const imported = imports.find(({ text, members = [] }) =>
    members.some((member) => LOADERS_OF_MODULES.test(`${text}.${member}`)),
  );
  const used = nodesSpelling(root, source, MEMBER_WORDS).find(
    ({ parent }) => parent?.type === 'attribute' && LOADERS_OF_MODULES.test(parent.text),
  );
  return imported?.line ?? (used && lineOf(used));
}

/** `dict(name=value)` writes a key without quotes. */
function keysOf(root: Node, source: string): Written[] {
  return nodesSpelling(root, source, /\b(?:\w*[dD]ict|update)(?=\()/g)
    .flatMap(
      (name) => (name.nextNamedSibling ?? name.parent?.nextNamedSibling)?.namedChildren ?? [],
    )
    .flatMap((argument) => argument.childForFieldName('name') ?? [])
    .map((key) => ({ text: key.text, line: lineOf(key) }));
}

export function readPythonImports(root: Node, source: string): SourceImports {
  const imports: Import[] = [];
  const strings = keysOf(root, source);
  const types = ['string_content', 'import_statement', 'import_from_statement'];
  for (const node of root.descendantsOfType(types)) {
    if (node.type !== 'string_content') imports.push(...importsOf(node));
    else strings.push({ text: source.slice(node.startIndex, node.endIndex), line: lineOf(node) });
  }
  let computedAt: number | undefined;
  for (const node of nodesSpelling(root, source, WORDS)) {
    const text = loadedBy(node);
    if (text === null) computedAt ??= lineOf(node);
    else if (text !== undefined) imports.push({ text, line: lineOf(node) });
  }
  computedAt ??= memberLoaderAt(root, source, imports);
  return { imports, strings, computedAt, errorAt: firstError(root, NO_TYPES) };
}
