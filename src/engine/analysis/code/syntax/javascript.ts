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

/** Serves TypeScript too, whose types are left out of the tree. */
export class JavaScriptLowering extends Lowering {
  lower(node: Syntax | undefined): Node {
    if (!node) return NOTHING;
    const { children } = node;
    switch (node.type) {
      case 'identifier':
      case 'type_identifier':
      case 'shorthand_property_identifier':
      case 'shorthand_property_identifier_pattern':
      case 'import':
      case 'super':
        return name(unescape(this.textOf(node)));
      case 'this':
        return name('self');
      case 'property_identifier':
      case 'private_property_identifier':
        return text(unescape(this.textOf(node)));
      case 'true':
      case 'false':
        return text(node.type);
      case 'number':
        return { kind: 'number', number: Number(this.textOf(node).replaceAll('_', '')) };
      case 'string':
      case 'template_string':
        return this.template({ start: node.start + 1, end: node.end - 1 }, children, unescape);
      case 'regex':
        return text(this.textOf(node));
      case 'member_expression':
      case 'subscript_expression':
        if (children.length === 0)
          return this.dotted(node, (first) => name(first === 'this' ? 'self' : first));
        return this.member(this.lower(children[0]), this.lower(children.at(-1)), node);
      case 'call_expression':
      case 'new_expression':
        return this.call(node);
      case 'binary_expression':
        return this.binary(node);
      case 'unary_expression':
        return operation(this.source[node.start] === '!' ? 'differ' : 'mix', this.all(children));
      case 'ternary_expression':
        return this.branch(node, operation('either', this.all(children.slice(1))));
      case 'as_expression':
      case 'satisfies_expression':
        return this.lower(children[0]);
      case 'array':
      case 'array_pattern':
        return { kind: 'list', items: this.all(children) };
      case 'spread_element':
        return { kind: 'spread', value: this.lower(children[0]) };
      case 'object':
      case 'object_pattern':
        return { kind: 'record', entries: children.map((entry) => this.entry(entry)), span: node };
      case 'arrow_function':
      case 'function_expression':
      case 'generator_function':
        return this.function(node);
      case 'class':
        return this.class(node);
      default:
        return this.statement(node);
    }
  }

  private statement(node: Syntax): Node {
    const { children } = node;
    switch (node.type) {
      case 'program':
      case 'statement_block':
      case 'ERROR': {
        const hoisted = (item: Syntax): number => Number(item.type === 'function_declaration');
        return block(this.all(children.toSorted((a, b) => hoisted(b) - hoisted(a))));
      }
      case 'sequence_expression':
        return block(this.all(children));
      case 'class_body':
        return block(children.map((_, index) => this.classMember(children, index)));
      case 'switch_body':
        return this.cases(children);
      case 'enum_declaration': {
        const entries = (child(node, 'body')?.children ?? []).map(
          (item) => [this.field(item, 'name'), this.field(item, 'value')] as const,
        );
        return assign(this.field(node, 'name'), { kind: 'record', entries, span: node }, node);
      }
      case 'variable_declarator':
        return assign(this.lower(children[0]), this.field(node, 'value'), node);
      case 'assignment_expression':
        return assign(this.field(node, 'left'), this.field(node, 'right'), node, false);
      case 'augmented_assignment_expression': {
        const value = operation(operatorOf(this.sign(node).slice(0, -1)), this.all(children));
        return assign(this.field(node, 'left'), value, node, false);
      }
      case 'function_declaration':
      case 'generator_function_declaration':
      case 'method_definition':
        return assign(name(this.textOf(child(node, 'name'))), this.function(node), node);
      case 'field_definition':
      case 'public_field_definition': {
        const field = child(node, 'name') ?? child(node, 'property');
        return assign(name(this.textOf(field)), this.field(node, 'value'), node);
      }
      case 'class_declaration':
      case 'abstract_class_declaration':
        return assign(this.field(node, 'name'), this.class(node), node);
      case 'return_statement':
      case 'yield_expression':
        return { kind: 'return', value: this.lower(children[0]) };
      case 'if_statement':
        return this.branch(node, block(this.all(children.slice(1))));
      case 'for_in_statement':
        return {
          kind: 'loop',
          target: this.field(node, 'left'),
          over: this.field(node, 'right'),
          body: this.field(node, 'body'),
          span: node,
        };
      case 'while_statement':
      case 'do_statement':
      case 'for_statement': {
        const endless = isEndless(this.textOf(node));
        return {
          kind: 'loop',
          over: NOTHING,
          body: block(this.all(children)),
          endless,
          span: node,
        };
      }
      case 'import_statement':
        return this.imports(node);
      case 'export_statement':
        if (child(node, 'source') ?? children[0]?.type === 'export_clause')
          return this.exports(node);
        return /^export\s+default\b/.test(this.textOf(node))
          ? assign(name('default'), this.lower(children.at(-1)), node)
          : block(this.all(children));
      default:
        return operation('mix', this.all(children));
    }
  }

  private class(node: Syntax): Node {
    const [first] = node.children.find(({ type }) => type === 'class_heritage')?.children ?? [];
    const parent = first?.type === 'extends_clause' ? first.children[0] : first;
    const parents = parent && parent.type !== 'implements_clause' ? [this.lower(parent)] : [];
    return { kind: 'class', bases: '', parents, body: this.field(node, 'body'), span: node };
  }

  /** A method's decorators stand before it, or inside it, depending on the grammar. */
  private classMember(members: readonly Syntax[], index: number): Node {
    const node = members[index];
    if (node?.type !== 'method_definition') return this.lower(node);
    const decorators = node.children.filter(({ type }) => type === 'decorator');
    let from = index;
    while (members[from - 1]?.type === 'decorator') from--;
    decorators.push(...members.slice(from, index));
    const method = { ...this.function(node), decorators: this.all(decorators) };
    return assign(name(method.name), method, node);
  }

  /** A case with no statements shares those of the next. */
  private cases(clauses: readonly Syntax[]): Node {
    const cases: Node[] = [];
    let labels: Node[] = [];
    for (const { type, children } of clauses) {
      const steps = this.all(children);
      if (type === 'switch_case') labels.push(...steps.splice(0, 1));
      if (steps.length === 0) continue;
      cases.push(caseOf(labels, steps));
      labels = [];
    }
    return block(cases);
  }

  /** Every top-level name counts as exported, so passing a name on is the same as importing it. */
  private exports(node: Syntax): Node {
    const source = child(node, 'source');
    const module = source && this.textOf(source).slice(1, -1);
    const [clause] = node.children;
    if (module !== undefined && clause?.type !== 'export_clause') {
      return clause?.type === 'namespace_export'
        ? assign(this.lower(clause), { kind: 'import', module }, node)
        : { kind: 'import', module, everything: true };
    }
    return block(
      (clause?.children ?? []).map((specifier) => {
        const [own = 'default', shown = own] = this.textOf(specifier).split(/\s+as\s+/);
        if (module === undefined)
          return own === shown ? NOTHING : assign(name(shown), name(own), specifier);
        return assign(
          name(shown),
          this.member({ kind: 'import', module }, text(own), specifier),
          specifier,
        );
      }),
    );
  }

  private member(object: Node, key: Node, span: Syntax): Node {
    return { kind: 'member', object, key, span };
  }

  private binary(node: Syntax): Node {
    const sign = this.sign(node);
    if (sign === '&&') return this.branch(node, this.field(node, 'right'));
    const operands = this.all(node.children);
    if (sign === 'in')
      return { kind: 'operation', operator: 'compare', operands, membership: true };
    return operation(operatorOf(sign), operands);
  }

  private branch(node: Syntax, body: Node): Node {
    const leaves = /^\{?\s{0,40}(?:return|process\.exit)\b/.test(this.textOf(node.children[1]));
    // With an else, the body also runs when the test fails.
    const test = operation(node.children.length > 2 ? 'differ' : 'mix', [
      this.lower(node.children[0]),
    ]);
    // The operands of `&&` and `?:` are tested for the sake of the statement around them.
    return {
      kind: 'branch',
      test,
      body,
      leaves,
      refuses: node.type !== 'if_statement' || refuses(this.textOf(node)),
    };
  }

  private call(node: Syntax): Node {
    const list = child(node, 'arguments');
    const args = list?.type === 'template_string' ? [list] : (list?.children ?? []);
    const callee = this.lower(node.children[0]);
    return { kind: 'call', callee, args: this.all(args), named: [], span: node };
  }

  private entry(node: Syntax): [Node | undefined, Node] {
    switch (node.type) {
      case 'pair':
      case 'pair_pattern':
        return [this.field(node, 'key'), this.field(node, 'value')];
      case 'method_definition':
        return [this.field(node, 'name'), this.function(node)];
      case 'object_assignment_pattern':
        return [text(this.textOf(node.children[0])), this.lower(node.children[0])];
      case 'spread_element':
      case 'rest_pattern':
        return [undefined, this.lower(node.children[0])];
      default:
        return [text(this.textOf(node)), this.lower(node)];
    }
  }

  private function(node: Syntax): FunctionNode {
    const lone = child(node, 'parameter');
    const listed = lone ? [lone] : (child(node, 'parameters')?.children ?? []);
    const body = this.field(node, 'body');
    return {
      kind: 'function',
      name: this.textOf(child(node, 'name')),
      parameters: listed.map((item) => this.parameter(item)),
      body:
        child(node, 'body')?.type === 'statement_block' ? body : { kind: 'return', value: body },
      span: node,
    };
  }

  private parameter(node: Syntax): Parameter {
    const target = child(node, 'pattern') ?? child(node, 'left') ?? node;
    const fallback = child(node, 'value') ?? child(node, 'right');
    return {
      target: this.lower(target),
      rest: target.type === 'rest_pattern',
      ...(fallback && { fallback: this.lower(fallback) }),
    };
  }

  private imports(node: Syntax): Node {
    const module: Node = {
      kind: 'import',
      module: this.textOf(child(node, 'source')).slice(1, -1),
    };
    const clause = node.children.find((item) => item.type === 'import_clause');
    const bindings = (clause?.children ?? []).flatMap((item) => {
      if (item.type === 'namespace_import') return [assign(this.lower(item), module, item)];
      const specifiers = item.type === 'named_imports' ? item.children : [item];
      return specifiers.map((specifier) => {
        const key = text(this.textOf(specifier.children[0]) || 'default');
        const local = this.lower(specifier.children.at(-1) ?? specifier);
        return assign(local, this.member(module, key, specifier), specifier);
      });
    });
    return block([module, ...bindings]);
  }
}
