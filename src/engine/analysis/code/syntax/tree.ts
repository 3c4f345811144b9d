import type { Tree } from 'web-tree-sitter';
import { type Node, name, operation, text } from './program';
import type { Span } from '../../text/span';

/** The code could not be read in full. The message says why. */
export class Unreadable extends Error {}

/** A plain copy of a tree-sitter node, so that nothing after it crosses into WebAssembly. */
export interface Syntax extends Span {
  readonly type: string;
  readonly field: string | null;
  readonly children: readonly Syntax[];
}

/** How the nodes of one type are copied. */
interface Kind {
  readonly type: string;
  /** True if its text always says all that there is to know, or a pattern for when it does. */
  readonly leaf: boolean | RegExp;
  readonly hasFields: boolean;
}

const DEEPEST = 400;
const TOO_DEEP = 'Its code is nested too deeply.';
const IGNORED = new Set([
  ...['comment', 'line_continuation', 'string_content', 'string_fragment', 'escape_sequence'],
  ...['type_annotation', 'type_arguments', 'interface_declaration'],
]);
/** Their children's field names are never read, which saves asking for them. */
const SEQUENCES = new Set([
  ...['module', 'program', 'block', 'statement_block', 'expression_statement', 'return_statement'],
  ...['lexical_declaration', 'variable_declaration', 'parameters', 'formal_parameters'],
  ...['argument_list', 'arguments', 'list', 'tuple', 'dictionary', 'array', 'object', 'string'],
  ...['binary_operator', 'boolean_operator', 'comparison_operator', 'unary_expression'],
  ...['member_expression', 'subscript', 'subscript_expression', 'parenthesized_expression'],
  ...['ternary_expression', 'sequence_expression', 'concatenation', 'command', 'command_name'],
]);
const LEAVES = new Set([
  ...['identifier', 'property_identifier', 'shorthand_property_identifier', 'dotted_name'],
  ...['word', 'variable_name', 'raw_string', 'string_start', 'string_end', 'integer', 'float'],
  ...['true', 'false', 'none', 'null', 'undefined', 'this'],
]);
/** A chain such as `os.path.join`, whose many small nodes need no visit. */
const NAMES = /^(?!import\.|new\.)[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*){1,8}$/;
const LEAVES_IF = new Map([
  // With no prefix and no dollar sign or backtick, it holds no code in any of the languages.
  ['string', /^["'][^$`]*$/],
  ['member_expression', NAMES],
  ['attribute', NAMES],
  ['arguments', /^\(\)$/],
  ['argument_list', /^\(\)$/],
]);
const ERROR = kindOf('ERROR');
const NO_CHILDREN: readonly Syntax[] = [];

/** The parser slows with every bracket left open, so hopeless text is refused before it starts. */
export function refuseOpenBrackets(source: string): void {
  let open = 0;
  for (let at = source.indexOf('('); at >= 0; at = source.indexOf('(', at + 1)) open++;
  for (let at = source.indexOf(')'); at >= 0; at = source.indexOf(')', at + 1)) open--;
  if (open > DEEPEST) throw new Unreadable(TOO_DEEP);
}

/** Which node types are copied, by type id. Punctuation and comments are not. */
export function keptTypes(language: Tree['language']): readonly (Kind | undefined)[] {
  return Array.from({ length: language.nodeTypeCount }, (_, id) => {
    const type = language.nodeTypeForId(id) ?? '';
    return language.nodeTypeIsNamed(id) && !IGNORED.has(type) ? kindOf(type) : undefined;
  });
}

function kindOf(type: string): Kind {
  return { type, leaf: LEAVES_IF.get(type) ?? LEAVES.has(type), hasFields: !SEQUENCES.has(type) };
}

/** Each question to the cursor costs more than all the rest, so it asks as few as it can. */
export function copyTree(tree: Tree, kept: readonly (Kind | undefined)[], source: string): Syntax {
  const cursor = tree.walk();
  const { fields } = tree.language;
  // Siblings wait here, since a list that grew by itself would be several times too large.
  const waiting: Syntax[] = [];
  const siblings = (parent: Kind, parentEnd: number, depth: number): Syntax[] => {
    if (depth > DEEPEST) throw new Unreadable(TOO_DEEP);
    const first = waiting.length;
    do {
      const id = cursor.nodeTypeId;
      const kind = id < kept.length ? kept[id] : ERROR;
      if (kind === undefined) continue;
      const { type, leaf } = kind;
      const field = parent.hasFields ? (fields[cursor.currentFieldId] ?? null) : null;
      const { startIndex: start, endIndex: end } = cursor;
      let children = NO_CHILDREN;
      const isLeaf = typeof leaf === 'boolean' ? leaf : leaf.test(source.slice(start, end));
      if (!isLeaf && cursor.gotoFirstChild()) {
        children = siblings(kind, end, depth + 1);
        cursor.gotoParent();
      }
      waiting.push({ type, field, start, end, children });
      if (end === parentEnd || (end === parentEnd - 1 && ');'.includes(source.charAt(end)))) break;
    } while (cursor.gotoNextSibling());
    return waiting.splice(first);
  };
  try {
    return { type: 'root', field: null, start: 0, end: 0, children: siblings(ERROR, Infinity, 1) };
  } finally {
    cursor.delete();
  }
}

export function child(node: Syntax, field: string): Syntax | undefined {
  return node.children.find((candidate) => candidate.field === field);
}

/** What the three lowerings share: the text, and ways to read a node's parts. */
export abstract class Lowering {
  constructor(protected readonly source: string) {}

  abstract lower(node: Syntax | undefined): Node;

  protected textOf(node: Span | undefined): string {
    return node ? this.source.slice(node.start, node.end) : '';
  }

  protected field(node: Syntax, field: string): Node {
    return this.lower(child(node, field));
  }

  protected all(nodes: readonly Syntax[]): Node[] {
    return nodes.map((node) => this.lower(node));
  }

  /** Names with dots between them. `root` gives what the first one stands for. */
  protected dotted(node: Span, root = name): Node {
    const [first = '', ...keys] = this.textOf(node).split('.');
    const { start } = node;
    let [object, end] = [root(first), start + first.length];
    for (const key of keys) {
      end += key.length + 1;
      object = { kind: 'member', object, key: text(key), span: { start, end } };
    }
    return object;
  }

  /** The operator, read from the gap between a node's first and last operands. */
  protected sign(node: Syntax): string {
    const gap = this.source.slice(node.children[0]?.end, node.children.at(-1)?.start);
    return /[^\s\\]+/.exec(gap.replace(/(?:#|\/\/ ).*/g, ''))?.[0] ?? '';
  }

  /** A string whose `holes` are code, and whose remainder is literal. */
  protected template(
    span: Span,
    holes: readonly Syntax[],
    unescape: (raw: string) => string,
    lowerHole = (hole: Syntax): Node => this.lower(hole),
  ): Node {
    const parts: Node[] = [];
    let from = span.start;
    for (const hole of holes) {
      if (hole.start > from) parts.push(text(unescape(this.source.slice(from, hole.start)), from));
      parts.push(lowerHole(hole));
      from = hole.end;
    }
    if (from < span.end || parts.length === 0) {
      parts.push(text(unescape(this.source.slice(from, span.end)), from));
    }
    const joined = operation('concat', parts);
    const spelt = holes.length === 0 && /(?:\\(?:x|u00)[2-7][\da-f]){4}/i.test(this.textOf(span));
    return spelt ? operation('escaped', [joined]) : joined;
  }
}

const ESCAPE =
  /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\}|([0-7]{1,3})|([nrt\\'"`$\n]))/gi;
const CONTROLS = new Map([
  ['n', '\n'],
  ['r', '\r'],
  ['t', '\t'],
  ['\n', ''],
]);

/** Resolves the backslash escapes that C-like strings share. */
export function unescape(raw: string): string {
  if (!raw.includes('\\')) return raw;
  return raw.replace(
    ESCAPE,
    (all: string, byte?: string, unit?: string, point?: string, octal?: string, sign?: string) => {
      if (sign !== undefined) return CONTROLS.get(sign) ?? (/[NRT]/.test(sign) ? all : sign);
      const hex = byte ?? unit ?? point;
      return String.fromCodePoint(hex ? parseInt(hex, 16) : parseInt(octal ?? '', 8));
    },
  );
}
