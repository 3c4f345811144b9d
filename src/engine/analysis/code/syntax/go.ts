import { NOTHING, type Node, assign, block, name, operation, text } from './program';
import { Lowering, type Syntax, child, unescape } from './tree';

/** Enough of Go to read its constants. A struct becomes a call of its type with named arguments. */
export class GoLowering extends Lowering {
  lower(node: Syntax | undefined): Node {
    if (!node) return NOTHING;
    const { children } = node;
    switch (node.type) {
      case 'identifier':
      case 'type_identifier':
      case 'package_identifier':
        return name(this.textOf(node));
      case 'true':
      case 'false':
        return text(node.type);
      case 'interpreted_string_literal':
        return text(unescape(this.textOf(node).slice(1, -1)), node.start);
      case 'raw_string_literal':
        return text(this.textOf(node).slice(1, -1), node.start);
      case 'selector_expression':
      case 'qualified_type': {
        const key = text(this.textOf(children.at(-1)));
        return { kind: 'member', object: this.lower(children[0]), key, span: node };
      }
      case 'index_expression':
      case 'generic_type':
        return this.lower(children[0]);
      case 'binary_expression':
        return operation(this.sign(node) === '+' ? '+' : 'mix', this.all(children));
      case 'call_expression': {
        const args = this.all(child(node, 'arguments')?.children ?? []);
        return { kind: 'call', callee: this.lower(children[0]), args, named: [], span: node };
      }
      case 'composite_literal':
        return this.literal(child(node, 'body') ?? node, child(node, 'type'));
      case 'func_literal':
        return this.function(node);
      case 'function_declaration':
      case 'method_declaration':
        return assign(name(this.textOf(child(node, 'name'))), this.function(node), node);
      case 'const_spec':
      case 'var_spec':
        return assign(this.field(node, 'name'), this.field(node, 'value'), node);
      case 'short_var_declaration':
      case 'assignment_statement': {
        const [target, value] = children.map((list) => this.lower(list.children[0]));
        return assign(
          target ?? NOTHING,
          value ?? NOTHING,
          node,
          node.type !== 'assignment_statement',
        );
      }
      case 'return_statement':
        return { kind: 'return', value: this.lower(children[0]?.children[0]) };
      case 'for_statement':
        return this.loop(node);
      case 'import_spec': {
        const module = this.textOf(child(node, 'path')).slice(1, -1);
        const local = this.textOf(child(node, 'name')) || module.slice(module.lastIndexOf('/') + 1);
        return assign(name(local), { kind: 'import', module }, node);
      }
      default:
        return operation('mix', this.all(children));
    }
  }

  /** The elements of a list or a map may leave out their type, which the container then gives. */
  private literal(body: Syntax, type: Syntax | undefined): Node {
    const container = /^(?:slice|array|map|implicit_length_array)_type$/.test(type?.type ?? '');
    const element = (item: Syntax | undefined): Node => {
      const inner = item?.children[0];
      return inner?.type === 'literal_value'
        ? this.literal(inner, container ? type?.children.at(-1) : undefined)
        : this.lower(item);
    };
    const keyed = body.children.filter((item) => item.type === 'keyed_element');
    if (keyed.length === 0) return { kind: 'list', items: body.children.map(element) };
    if (container) {
      const entries = keyed.map(
        ({ children }) => [element(children[0]), element(children[1])] as const,
      );
      return { kind: 'record', entries, span: body };
    }
    const named = keyed.map(
      ({ children }) => [this.textOf(children[0]), element(children[1])] as const,
    );
    return { kind: 'call', callee: this.lower(type), args: [], named, span: body };
  }

  private function(node: Syntax): Node {
    const parameters = (child(node, 'parameters')?.children ?? []).flatMap((declared) =>
      declared.children
        .filter(({ field }) => field === 'name')
        .map((item) => ({ target: this.lower(item), rest: declared.type.startsWith('variadic') })),
    );
    const label = this.textOf(child(node, 'name'));
    return {
      kind: 'function',
      name: label,
      parameters,
      body: this.field(node, 'body'),
      span: node,
    };
  }

  private loop(node: Syntax): Node {
    const range = node.children.find(({ type }) => type === 'range_clause');
    const body = this.field(node, 'body');
    if (!range) return block([body]);
    const target = this.lower(child(range, 'left')?.children.at(-1));
    return { kind: 'loop', target, over: this.field(range, 'right'), body, span: node };
  }
}
