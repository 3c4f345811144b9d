import type { Span } from '../../text/span';

/** Offsets into the text of a unit. */

export type Operator =
  /** A template or a shell word: always text. */
  | 'concat'
  | '+'
  | '-'
  | '*'
  | '**'
  | '<<'
  | '/'
  | '%'
  | '^'
  | 'compare'
  | 'differ'
  /** Text that was spelt in escapes. */
  | 'escaped'
  /** One of the operands, with no telling which. */
  | 'either'
  | 'reverse'
  /** The joined output of shell commands. */
  | 'output'
  /** Any other expression: its result derives from its operands. */
  | 'mix';

export interface FunctionNode {
  readonly kind: 'function';
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly body: Node;
  /** Who supplies the arguments, when a decorator hands the function to a framework. */
  readonly caller?: 'request' | 'input';
  readonly decorators?: readonly Node[];
  readonly span: Span;
}

export interface Parameter {
  readonly target: Node;
  readonly fallback?: Node;
  /** Collects the remaining arguments. */
  readonly rest?: boolean;
  /** Collects the named arguments. */
  readonly keywords?: boolean;
  /** Its type, where that exists at run time. */
  readonly annotation?: Node;
}

export interface ClassNode {
  readonly kind: 'class';
  /** What it extends, as written. */
  readonly bases: string;
  readonly parents: readonly Node[];
  readonly body: Node;
  readonly span: Span;
}

export interface Redirection {
  readonly direction: 'in' | 'out' | 'append' | 'errors' | 'text';
  readonly target: Node;
}

/** The one small language to which Python, JavaScript, TypeScript and shell are lowered. */
export type Node =
  /** `start` is set for a string's own text. */
  | { readonly kind: 'text'; readonly text: string; readonly start?: number }
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'member'; readonly object: Node; readonly key: Node; readonly span: Span }
  | {
      readonly kind: 'call';
      readonly callee: Node;
      readonly args: readonly Node[];
      readonly named: readonly (readonly [string, Node])[];
      readonly span: Span;
    }
  | {
      readonly kind: 'operation';
      readonly operator: Operator;
      readonly operands: readonly Node[];
      /** It asks whether the first operand is in the second. */
      readonly membership?: boolean;
    }
  | { readonly kind: 'list'; readonly items: readonly Node[] }
  | { readonly kind: 'spread'; readonly value: Node }
  /** An entry without a key spreads another record. */
  | {
      readonly kind: 'record';
      readonly entries: readonly (readonly [Node | undefined, Node])[];
      readonly span: Span;
    }
  | FunctionNode
  | ClassNode
  | { readonly kind: 'import'; readonly module: string; readonly everything?: boolean }
  | {
      readonly kind: 'assign';
      readonly target: Node;
      readonly value: Node;
      /** Makes a variable of the current function, rather than changing an outer one. */
      readonly declares: boolean;
      readonly annotation?: Node;
      readonly span: Span;
    }
  | { readonly kind: 'return'; readonly value: Node }
  | { readonly kind: 'block'; readonly steps: readonly Node[] }
  | {
      readonly kind: 'branch';
      readonly test: Node;
      readonly body: Node;
      /** The body returns or exits, so the test also guards whatever follows. */
      readonly leaves: boolean;
      /** One of its arms returns, throws or skips on, as the check of an input does. */
      readonly refuses?: boolean;
    }
  | {
      readonly kind: 'loop';
      readonly target?: Node;
      readonly over: Node;
      readonly body: Node;
      /** Has no condition, no way out and no pause. */
      readonly endless?: boolean;
      /** Keeps what each turn gives, as a comprehension does. */
      readonly collects?: boolean;
      readonly span: Span;
    }
  | ShellNode;

export type ShellNode =
  /** Falls back to the environment. Unquoted, it splits into words. */
  | {
      readonly kind: 'variable';
      readonly name: string;
      readonly quoted: boolean;
      readonly span: Span;
    }
  | { readonly kind: 'command'; readonly words: readonly Node[]; readonly span: Span }
  | { readonly kind: 'pipeline'; readonly stages: readonly Node[] }
  | {
      readonly kind: 'redirect';
      readonly body: Node;
      readonly redirections: readonly Redirection[];
      readonly span: Span;
    }
  /** `$(…)`, or `<(…)`, which yields a file. */
  | { readonly kind: 'substitution'; readonly body: Node; readonly asFile: boolean };

export const NOTHING: Node = { kind: 'block', steps: [] };

export function text(value: string, start?: number): Node {
  return { kind: 'text', text: value, start };
}

export function name(value: string): Node {
  return { kind: 'name', name: value };
}

export function block(steps: readonly Node[]): Node {
  return { kind: 'block', steps };
}

const UNARY = new Set<Operator>(['reverse', 'compare', 'differ', 'escaped']);

export function operation(operator: Operator, operands: readonly Node[]): Node {
  const [only] = operands;
  if (only && operands.length === 1 && !UNARY.has(operator)) {
    if (operator !== 'concat' || only.kind === 'text') return only;
  }
  return { kind: 'operation', operator, operands };
}

export function assign(target: Node, value: Node, span: Span, declares = true): Node {
  return { kind: 'assign', target, value, declares, span };
}

/** One case of a switch. As in an `if`, the first step of the body is what the test guards. */
export function caseOf(labels: readonly Node[], steps: readonly Node[]): Node {
  const test: Node = { kind: 'list', items: labels };
  return { kind: 'branch', test, body: block([block(steps)]), leaves: false };
}

/** The nodes directly inside a node of Python, JavaScript or Go. */
export function partsOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case 'member':
      return [node.object, node.key];
    case 'call':
      return [node.callee, ...node.args, ...node.named.map(([, value]) => value)];
    case 'operation':
      return node.operands;
    case 'list':
      return node.items;
    case 'record':
      return node.entries.flatMap(([key, value]) => (key ? [key, value] : [value]));
    case 'spread':
    case 'return':
    case 'assign':
      return [node.value];
    case 'function':
    case 'class':
      return [node.body];
    case 'block':
      return node.steps;
    case 'branch':
      return [node.test, node.body];
    case 'loop':
      return [node.over, node.body];
    default:
      return [];
  }
}

const OPERATORS = new Map<string, Operator>([
  ...(['+', '-', '*', '**', '<<', '/', '%', '^'] as const).map((sign) => [sign, sign] as const),
  ...['==', '===', '<', '<=', '>', '>=', 'in', 'instanceof'].map(
    (sign) => [sign, 'compare'] as const,
  ),
  ...['!=', '!==', 'not'].map((sign) => [sign, 'differ'] as const),
  ...['or', '||', '??'].map((sign) => [sign, 'either'] as const),
]);

export function operatorOf(sign: string): Operator {
  return OPERATORS.get(sign) ?? 'mix';
}

/** Putting a default in place of what was tested refuses it too. */
export function refuses(code: string): boolean {
  if (/^[^\n]{0,80}?\b(\w{1,40})\b[^\n]{0,200}?[:){]\s{1,80}\1 = /.test(code.slice(0, 400)))
    return true;
  return /\b(?:return|raise|throw|continue|exit|assert)\b/.test(code.slice(0, 2000));
}

/** The last name in `a.b.c`, as compilers write it too. */
export function lastName(node: Node | undefined): string {
  if (node?.kind === 'name') return node.name;
  if (node?.kind === 'member' && node.key.kind === 'text') return node.key.text;
  return node?.kind === 'block' ? lastName(node.steps.at(-1)) : '';
}
