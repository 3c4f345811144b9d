import {
  type FunctionNode,
  NOTHING,
  type Node,
  type Parameter,
  assign,
  block,
  caseOf,
  name,
  operation,
  operatorOf,
  refuses,
  text,
} from './program';
import { Lowering, type Syntax, child, unescape } from './tree';
import { isEndless } from './loops';

const ROUTE = /^@[\w.]+\.(?:route|get|post|put|patch|delete|websocket)\(/;
const TOOL = /^@(?:\w+\.)*(?:tool|call_tool|command)\b/;

export class PythonLowering extends Lowering {
  private readonly globals = new Set<string>();

  lower(node: Syntax | undefined): Node {
    if (!node) return NOTHING;
    const { children } = node;
    switch (node.type) {
      case 'identifier':
        return name(this.nameOf(node));
      case 'true':
      case 'false':
        return text(node.type);
      case 'integer':
      case 'float':
        return { kind: 'number', number: Number(this.textOf(node).replaceAll('_', '')) };
      case 'string':
        return this.string(node);
      case 'concatenated_string':
        return operation('concat', this.all(children));
      case 'attribute':
        if (children.length === 0) return this.dotted(node);
        return this.member(node, text(this.nameOf(child(node, 'attribute'))));
      case 'subscript':
        return this.subscript(node);
      case 'generic_type':
        return this.member(node, { kind: 'list', items: this.all(children[1]?.children ?? []) });
      case 'dotted_name':
        return this.dotted(node);
      case 'call':
        return this.call(node);
      case 'binary_operator':
      case 'boolean_operator':
        return operation(operatorOf(this.sign(node)), this.all(children));
      case 'comparison_operator':
        return {
          kind: 'operation',
          operator: operatorOf(this.sign(node)) === 'compare' ? 'compare' : 'differ',
          operands: this.all(children),
          membership: /^(?:in|not)$/.test(this.sign(node)),
        };
      case 'not_operator':
        return operation('differ', this.all(children));
      case 'conditional_expression':
        return block([
          this.lower(children[1]),
          operation('either', [this.lower(children[0]), this.lower(children[2])]),
        ]);
      case 'list':
      case 'tuple':
      case 'set':
      case 'expression_list':
      case 'pattern_list':
      case 'tuple_pattern':
      case 'list_pattern':
        return { kind: 'list', items: this.all(children) };
      case 'list_splat':
        return { kind: 'spread', value: this.lower(children[0]) };
      case 'dictionary':
        return { kind: 'record', entries: children.map((entry) => this.entry(entry)), span: node };
      case 'list_comprehension':
      case 'set_comprehension':
      case 'dictionary_comprehension':
      case 'generator_expression':
        return this.comprehension(node);
      case 'lambda':
        return this.function(node, { kind: 'return', value: this.field(node, 'body') });
      default:
        return this.statement(node);
    }
  }

  private statement(node: Syntax): Node {
    const { children } = node;
    switch (node.type) {
      case 'module':
      case 'block':
      case 'ERROR':
        return block(this.all(children));
      case 'assignment':
      case 'named_expression':
        return this.assignment(node, this.lower(child(node, 'right') ?? child(node, 'value')));
      case 'augmented_assignment':
        return this.assignment(
          node,
          operation(operatorOf(this.sign(node).slice(0, -1)), this.all(children)),
        );
      case 'as_pattern':
        return assign(this.field(node, 'alias'), this.lower(children[0]), node);
      case 'global_statement':
      case 'nonlocal_statement':
        for (const variable of children) this.globals.add(this.textOf(variable));
        return NOTHING;
      case 'function_definition':
      case 'class_definition':
        return this.definition(node, []);
      case 'decorated_definition':
        return this.definition(children.at(-1) ?? node, children.slice(0, -1));
      case 'return_statement':
      case 'yield':
        return { kind: 'return', value: this.lower(children[0]) };
      case 'if_statement':
      case 'elif_clause':
        return {
          kind: 'branch',
          test: operation(children.length > 2 ? 'differ' : 'mix', [this.field(node, 'condition')]),
          body: block(this.all(children.slice(1))),
          leaves: this.leaves(child(node, 'consequence')?.children.at(-1)),
          refuses: refuses(this.textOf(node)),
        };
      case 'case_clause':
        return caseOf(this.all(children.slice(0, -1)), this.all(children.slice(-1)));
      case 'for_statement':
        return this.loop(node, block(this.all(children.slice(2))));
      case 'while_statement':
        return {
          kind: 'loop',
          over: this.field(node, 'condition'),
          body: block(this.all(children.slice(1))),
          endless: isEndless(this.textOf(node)),
          span: node,
        };
      case 'import_statement':
        return block(children.map((item) => this.imported(item, undefined)));
      case 'import_from_statement':
        return block(children.slice(1).map((item) => this.imported(item, children[0])));
      default:
        return operation('mix', this.all(children));
    }
  }

  /** Python folds look-alike letters in names, so a name in italics still calls exec. */
  private nameOf(node: Syntax | undefined): string {
    const spelt = this.textOf(node);
    return /[^\0-\x7f]/.test(spelt) ? spelt.normalize('NFKC') : spelt;
  }

  private leaves(last: Syntax | undefined): boolean {
    return /^(?:return|(?:sys\.)?exit|raise SystemExit)\b/.test(this.textOf(last));
  }

  private string({ children, start, end }: Syntax): Node {
    const [open] = children;
    const quotes = /^(?:"""|''')/.test(this.source.slice(start, start + 3)) ? 3 : 1;
    const span = {
      start: open?.end ?? start + quotes,
      end: children.at(-1)?.start ?? end - quotes,
    };
    const holes = children.filter((part) => part.type === 'interpolation');
    const read = /r/i.test(this.textOf(open)) ? String : unescape;
    return this.template(span, holes, read, (hole) => this.lower(hole.children[0]));
  }

  private member(node: Syntax, key: Node): Node {
    return { kind: 'member', object: this.lower(node.children[0]), key, span: node };
  }

  private subscript(node: Syntax): Node {
    const [object, index, ...more] = node.children;
    if (more.length > 0)
      return this.member(node, { kind: 'list', items: this.all(node.children.slice(1)) });
    if (index?.type !== 'slice') return this.member(node, this.lower(index));
    if (/^: ?: ?-1$/.test(this.textOf(index))) return operation('reverse', [this.lower(object)]);
    return block([this.lower(index), operation('mix', [this.lower(object), NOTHING])]);
  }

  private call(node: Syntax): Node {
    const list = child(node, 'arguments');
    const args: Node[] = [];
    const named: [string, Node][] = [];
    for (const item of list?.type === 'argument_list' ? list.children : [list]) {
      if (item?.type !== 'keyword_argument') args.push(this.lower(item));
      else named.push([this.textOf(item.children[0]), this.field(item, 'value')]);
    }
    return { kind: 'call', callee: this.field(node, 'function'), args, named, span: node };
  }

  private entry(node: Syntax): [Node | undefined, Node] {
    return node.type === 'pair'
      ? [this.field(node, 'key'), this.field(node, 'value')]
      : [undefined, this.lower(node)];
  }

  private comprehension({ children, type }: Syntax): Node {
    return children
      .slice(1)
      .reduceRight<Node>(
        (body, clause) =>
          clause.type === 'for_in_clause'
            ? this.loop(clause, body, type !== 'generator_expression')
            : { kind: 'branch', test: this.lower(clause), body, leaves: false },
        this.lower(children[0]),
      );
  }

  private loop(node: Syntax, body: Node, collects = false): Node {
    const target = this.field(node, 'left');
    return { kind: 'loop', target, over: this.field(node, 'right'), body, collects, span: node };
  }

  private assignment(node: Syntax, value: Node): Node {
    const target = this.lower(node.children[0]);
    const declares = target.kind !== 'name' || !this.globals.has(target.name);
    return {
      kind: 'assign',
      target,
      value,
      declares,
      annotation: this.annotation(node),
      span: node,
    };
  }

  private annotation(node: Syntax): Node | undefined {
    const type = child(node, 'type');
    return type && this.lower(type);
  }

  private definition(node: Syntax, decorators: readonly Syntax[]): Node {
    const body = this.field(node, 'body');
    const has = (pattern: RegExp): boolean =>
      decorators.some((decorator) => pattern.test(this.textOf(decorator)));
    const caller = has(ROUTE) ? 'request' : has(TOOL) ? 'input' : undefined;
    const bases = child(node, 'superclasses');
    const applied = this.all(decorators);
    const value: Node =
      node.type === 'class_definition'
        ? {
            kind: 'class',
            bases: this.textOf(bases),
            parents: this.all(bases?.children ?? []),
            body,
            span: node,
          }
        : { ...this.function(node, body), decorators: applied, ...(caller && { caller }) };
    return block([...applied, assign(this.field(node, 'name'), value, node)]);
  }

  private function(node: Syntax, body: Node): FunctionNode {
    const parameters = (child(node, 'parameters')?.children ?? [])
      .filter((item) => !item.type.endsWith('_separator'))
      .filter((item, index) => index > 0 || !/^(?:self|cls)$/.test(this.textOf(item)))
      .map((item): Parameter => {
        const fallback = child(item, 'value');
        return {
          target: this.lower(item.children[0] ?? item),
          rest: this.source[item.start] === '*',
          keywords: this.source.startsWith('**', item.start),
          annotation: this.annotation(item),
          ...(fallback && { fallback: this.lower(fallback) }),
        };
      });
    const label = this.textOf(child(node, 'name'));
    return { kind: 'function', name: label, parameters, body, span: node };
  }

  private imported(item: Syntax, from: Syntax | undefined): Node {
    const origin = this.textOf(from);
    if (item.type === 'wildcard_import')
      return { kind: 'import', module: origin, everything: true };
    const path = this.textOf(child(item, 'name') ?? item);
    const alias = this.textOf(child(item, 'alias'));
    if (from) {
      const object: Node = { kind: 'import', module: origin };
      const value: Node = { kind: 'member', object, key: text(path), span: item };
      return assign(name(alias || path), value, item);
    }
    const module = alias ? path : (path.split('.')[0] ?? path);
    return assign(name(alias || module), { kind: 'import', module }, item);
  }
}
