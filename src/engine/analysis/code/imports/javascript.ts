import type { Node } from 'web-tree-sitter';
import { unescape } from '../syntax/tree';
import {
  firstError,
  type Import,
  lineOf,
  nodesSpelling,
  type SourceImports,
  type Written,
} from './model';

const LOADERS = ['require', '__non_webpack_require__', 'importScripts'];
const OTHER_WORDS = /\b(?:import(?=\s*[(./])|eval|Function|createRequire|_load|runIn\w*Context)\b/g;
/** Express loads the package that this setting names. */
const LOADING_SETTING = 'view engine';
const JSX_SOURCE = /(?<=@jsxImportSource[ \t]+)[@\w][\w./-]*/g;
/** Where a table may take a package's name as a key without quotes. */
const KEYED = ['pair', 'shorthand_property_identifier', 'assignment_expression'];
const KEY = /(?:[\w$]+\.)*(\w+)\s*(?:[:=,}]|\/[/*])/y;
const OWNERS_OF_REQUIRE =
  /^(?:module|window|global|globalThis|self|.*\.main(?:Module)?|.*\.parent)$/;
const LOADS_NOTHING = new Set(['main', 'cache', 'extensions']);
/** Places where a name is declared or tested, and its value goes nowhere. */
const INERT_PARENTS = new Set([
  ...['unary_expression', 'formal_parameters', 'required_parameter', 'function_declaration'],
  ...['type_query', 'function_signature'],
]);
/** The grammar stumbles over some valid overloads, and a type cannot load anything. */
const TYPES = new Set(['type_alias_declaration', 'interface_declaration', 'object_type']);

function literalOf(node: Node | null | undefined): string | undefined {
  const isLiteral =
    node?.type === 'string' || (node?.type === 'template_string' && !node.text.includes('${'));
  return isLiteral ? unescape(node.text.slice(1, -1)) : undefined;
}

/** The call of which this node is the callee. */
function callOf(node: Node): Node | undefined {
  const { parent } = node;
  const callee = parent?.childForFieldName('function') ?? parent?.childForFieldName('constructor');
  return parent && callee?.equals(node) ? parent : undefined;
}

function firstArgument(call: Node): Node | undefined {
  const list = call.childForFieldName('arguments')?.namedChildren;
  return list?.find(({ type }) => type !== 'comment');
}

/** `a.b` for the `b` of it, and otherwise the node itself. */
function withOwner(node: Node): Node {
  return node.type === 'property_identifier' && node.parent?.type === 'member_expression'
    ? node.parent
    : node;
}

class Reading {
  readonly imports: Import[] = [];
  readonly loaders = new Set(LOADERS);
  computedAt: number | undefined;

  statement(node: Node): void {
    const source =
      node.childForFieldName('source') ??
      (node.type === 'import_require_clause' ? node.lastNamedChild : null);
    const text = literalOf(source);
    const isOfTypes = text !== undefined && node.child(1)?.type === 'type';
    if (text !== undefined && !isOfTypes) this.imports.push({ text, line: lineOf(node) });
  }

  word(node: Node): void {
    const { parent, text, type } = node;
    if (type === 'string_fragment' || type === 'type_identifier' || !parent) return;
    const call = callOf(withOwner(node));
    if (text === 'import') {
      if (call) this.load(call);
      else if (parent.type === 'import') this.word(parent);
      else if (parent.type === 'meta_property') this.member(parent, /^(?:glob|webpackContext)/);
    } else if (text === 'createRequire') {
      this.loaderMaker(node, call);
    } else if (call && !(text === 'eval' && type === 'property_identifier')) {
      this.computed(node);
    }
  }

  loader(node: Node): void {
    const { parent, type } = node;
    const call = callOf(withOwner(node));
    if (type === 'property_identifier') {
      if (!OWNERS_OF_REQUIRE.test(parent?.childForFieldName('object')?.text ?? '')) return;
    } else if (type !== 'identifier' && type !== 'shorthand_property_identifier') {
      return;
    }
    if (call) this.load(call);
    else if (parent?.type === 'member_expression' && type === 'identifier') this.member(node);
    else if (parent && !INERT_PARENTS.has(parent.type)) {
      // Handed on as a value, it may be called with anything.
      if (!parent.childForFieldName('name')?.equals(node)) this.computed(node);
    }
  }

  /** A literal value is read as a name, like any other string. */
  setting(name: Node): void {
    const value = name.parent?.nextNamedSibling;
    if (value && literalOf(value) === undefined) this.computed(value);
  }

  /** `require.resolve(name)` finds a file to load some other way; its string is read as a name. */
  private member(owner: Node, loading?: RegExp): void {
    const { parent } = owner;
    const property = parent?.childForFieldName('property')?.text ?? '';
    const call = parent && callOf(parent);
    const isComputed =
      property === 'resolve'
        ? !call || literalOf(firstArgument(call)) === undefined
        : (loading?.test(property) ?? !LOADS_NOTHING.has(property));
    if (isComputed) this.computed(owner);
  }

  private loaderMaker(node: Node, call: Node | undefined): void {
    const name = (call ?? node).parent?.childForFieldName('name');
    const direct = call && callOf(call);
    const isRenamed =
      node.parent?.childForFieldName('alias') ?? node.parent?.type === 'pair_pattern';
    const isExported = call?.parent?.parent?.parent?.type === 'export_statement';
    if (direct) this.load(direct);
    else if (call && name?.type === 'identifier' && !isExported) this.loaders.add(name.text);
    else if (call ?? isRenamed) this.computed(node);
  }

  private load(call: Node): void {
    const text = literalOf(firstArgument(call));
    if (text === undefined) this.computed(call);
    else this.imports.push({ text, line: lineOf(call) });
  }

  private computed(node: Node): void {
    this.computedAt = Math.min(this.computedAt ?? Infinity, lineOf(node));
  }
}

function keyOf(node: Node, source: string): string | undefined {
  KEY.lastIndex = node.startIndex;
  return KEY.exec(source)?.[1];
}

export function readJavaScriptImports(root: Node, source: string): SourceImports {
  const reading = new Reading();
  const strings: Written[] = [];
  const keys = new Set<string>();
  for (const node of root.descendantsOfType([
    ...['string_fragment', 'import_statement', 'export_statement', 'import_require_clause'],
    ...KEYED,
  ])) {
    const { type } = node;
    if (KEYED.includes(type)) {
      const key = keyOf(node, source);
      if (key === undefined || keys.has(key)) continue;
      keys.add(key);
      strings.push({ text: key, line: lineOf(node) });
      continue;
    }
    if (type !== 'string_fragment') {
      reading.statement(node);
      continue;
    }
    const text = source.slice(node.startIndex, node.endIndex);
    strings.push({ text, line: lineOf(node) });
    if (text === LOADING_SETTING) reading.setting(node);
  }
  for (const { 0: text, index } of source.includes('@jsx') ? source.matchAll(JSX_SOURCE) : []) {
    reading.imports.push({ text, line: lineOf(root.descendantForIndex(index) ?? root) });
  }
  for (const node of nodesSpelling(root, source, OTHER_WORDS)) reading.word(node);
  const loaders = [...reading.loaders].join('|').replaceAll('$', '\\$');
  const spelling = new RegExp(`(?<![\\w$])(?:${loaders})(?![\\w$])`, 'g');
  for (const node of nodesSpelling(root, source, spelling)) reading.loader(node);
  const { imports, computedAt } = reading;
  return { imports, strings, computedAt, errorAt: firstError(root, TYPES) };
}
