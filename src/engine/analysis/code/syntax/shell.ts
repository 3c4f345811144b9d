import {
  NOTHING,
  type Node,
  type Redirection,
  assign,
  block,
  name,
  operation,
  text,
} from './program';
import { Lowering, type Syntax, Unreadable, child, unescape } from './tree';
import { isEndless } from './loops';

const MOST_PIPES = 3000;

const unescapeWord = (raw: string): string =>
  !raw.includes('\\') ? raw : raw.replace(/\\\n|\\([^])/g, '$1');
const unescapeQuoted = (raw: string): string => raw.replace(/\\\n|\\([$`"\\])/g, '$1');
const isRedirect = (node: Syntax): boolean => node.type.endsWith('_redirect');

/**
 * A pipeline that holds a syntax error costs the square of its length, in memory too. A stage can
 * hold anything, so only a count over the whole text is sure to bound it.
 */
export function refuseManyPipes(source: string): void {
  const pipes = source.match(/\\.|\|\|?/g)?.filter((sign) => sign === '|').length ?? 0;
  if (pipes > MOST_PIPES) throw new Unreadable('Its shell code has too many pipes to read.');
}

export class ShellLowering extends Lowering {
  lower(node: Syntax | undefined): Node {
    if (!node) return NOTHING;
    const { children } = node;
    switch (node.type) {
      case 'word':
      case 'number':
      case 'regex':
      case 'extglob_pattern':
      case 'test_operator':
      case 'variable_name':
        return text(unescapeWord(this.textOf(node)));
      case 'raw_string':
        return text(this.textOf(node).slice(1, -1));
      case 'ansi_c_string':
        return text(unescape(this.textOf(node).slice(2, -1)));
      case 'string':
        return this.quoted(node);
      case 'concatenation':
        return this.template(node, children, unescapeWord);
      case 'simple_expansion':
      case 'expansion':
        return this.expansion(node, false);
      case 'command_substitution':
      case 'process_substitution':
        return this.substitution(node);
      case 'array':
        return { kind: 'list', items: this.all(children) };
      case 'test_command':
        return operation('compare', this.all(children));
      case 'binary_expression':
        return operation('compare', this.all(children.filter((it) => it.field !== 'operator')));
      default:
        return this.statement(node);
    }
  }

  private statement(node: Syntax): Node {
    const { children } = node;
    switch (node.type) {
      case 'command':
        return this.command(node, []);
      case 'pipeline':
        return { kind: 'pipeline', stages: this.all(children) };
      case 'redirected_statement':
        return this.redirected(node);
      case 'variable_assignment':
        return this.assignment(node, false);
      case 'declaration_command': {
        const local = this.source.startsWith('local', node.start);
        return block([
          ...children.map((item) =>
            item.type === 'variable_assignment' ? this.assignment(item, local) : this.lower(item),
          ),
          /^(?:export -p|declare -[px])$/.test(this.textOf(node))
            ? { kind: 'command', words: [text('env')], span: node }
            : text(''),
        ]);
      }
      case 'unset_command':
        return { kind: 'command', words: [text('unset'), ...this.all(children)], span: node };
      case 'function_definition': {
        const label = this.textOf(children[0]);
        const body = this.field(node, 'body');
        const value: Node = { kind: 'function', name: label, parameters: [], body, span: node };
        return block([assign(name(`${label}()`), value, node, false), text('')]);
      }
      case 'if_statement':
      case 'elif_clause':
      case 'list':
        return this.branch(node);
      case 'for_statement':
        return {
          kind: 'loop',
          target: name(this.textOf(children[0])),
          over: { kind: 'list', items: this.all(children.filter((it) => it.field === 'value')) },
          body: this.field(node, 'body'),
          span: node,
        };
      case 'while_statement':
      case 'c_style_for_statement': {
        const endless = isEndless(this.textOf(node));
        const body = operation('output', this.all(children));
        return { kind: 'loop', over: NOTHING, body, endless, span: node };
      }
      default:
        return operation('output', this.all(children));
    }
  }

  private branch(node: Syntax): Node {
    const [first, ...rest] = node.children;
    const body = operation('output', this.all(rest));
    // A command on the left of && has output of its own, which a test has not.
    if (node.type === 'list' && first?.type !== 'test_command') {
      return operation('output', [this.lower(first), body]);
    }
    const leaves = /^(?:exit|return)\b/.test(this.textOf(rest.at(-1)));
    return { kind: 'branch', test: this.lower(first), body, leaves };
  }

  private quoted(node: Syntax): Node {
    const [only] = node.children;
    if (only?.type.endsWith('expansion') && only.end - only.start === node.end - node.start - 2) {
      if (this.source[only.start] === '$' && only.type !== 'arithmetic_expansion') {
        return this.expansion(only, true);
      }
    }
    return this.interpolated({ ...node, start: node.start + 1, end: node.end - 1 });
  }

  private interpolated(node: Syntax): Node {
    // The grammar counts blanks before an expansion as part of it.
    const holes = node.children
      .filter((part) => part.type !== 'heredoc_content')
      .map((part) => ({
        ...part,
        start: part.start + Math.max(0, this.textOf(part).search(/\S/)),
      }));
    return this.template(node, holes, unescapeQuoted);
  }

  private expansion(node: Syntax, quoted: boolean): Node {
    const [first, ...rest] = node.children;
    const subject = first?.type === 'subscript' ? first.children[0] : first;
    const variable: Node = { kind: 'variable', name: this.textOf(subject), quoted, span: node };
    const sign = this.source.slice(first?.end, (first?.end ?? 0) + 2);
    if (node.type === 'simple_expansion' || sign.startsWith('}')) return variable;
    const operand = operation('concat', this.all(rest));
    if (/^:?[-=]/.test(sign)) return operation('either', [variable, operand]);
    if (/^:?\?/.test(sign)) return block([operand, variable]);
    return operation('mix', [variable, operand]);
  }

  private substitution(node: Syntax): Node {
    const [first] = node.children;
    const body: Node =
      first?.type === 'file_redirect'
        ? { kind: 'command', words: [text('cat'), ...this.all(first.children)], span: node }
        : operation('output', this.all(node.children));
    return { kind: 'substitution', body, asFile: node.type === 'process_substitution' };
  }

  private assignment(node: Syntax, local: boolean): Node {
    const [left, right] = node.children;
    const label = this.textOf(left?.type === 'subscript' ? left.children[0] : left);
    const given = right ? this.lower(right) : text('');
    const value =
      this.source[left?.end ?? 0] === '+' ? operation('+', [name(label), given]) : given;
    return block([assign(name(label), value, node, local), text('')]);
  }

  private command(node: Syntax, extra: readonly Syntax[]): Node {
    const settings = node.children.filter((item) => item.type === 'variable_assignment');
    const redirects = node.children.filter(isRedirect);
    const words = node.children.filter(
      (it) => it.type !== 'variable_assignment' && !isRedirect(it),
    );
    const command: Node = { kind: 'command', words: this.all([...words, ...extra]), span: node };
    const redirections = redirects.flatMap((item) => this.redirections(item));
    return block([
      ...this.all(settings),
      redirects.length > 0
        ? { kind: 'redirect', body: command, redirections, span: node }
        : command,
    ]);
  }

  private redirected(node: Syntax): Node {
    const redirects = node.children.filter(isRedirect);
    const heredoc = redirects.find((item) => item.type === 'heredoc_redirect')?.children ?? [];
    const all = [...redirects, ...heredoc.filter(isRedirect)];
    // The grammar files words after a redirection, and all that follows a here-document's marker,
    // under the redirection.
    const extra = all.flatMap((item) =>
      item.children
        .filter((part) => part.field === 'destination')
        .slice(1)
        .filter((part) => !/[<>]/.test(this.source.charAt(part.end))),
    );
    extra.push(...heredoc.filter((part) => part.field === 'argument').slice(0, 100));
    const redirections = all.flatMap((item) => this.redirections(item));
    const apply = (body: Syntax | undefined): Node => {
      // It also hangs a redirection on the whole of `a && b > c`, though it belongs to `b`.
      if (body?.type === 'list' || body?.type === 'pipeline') {
        const parts = [...this.all(body.children.slice(0, -1)), apply(body.children.at(-1))];
        if (body.type === 'pipeline') return { kind: 'pipeline', stages: parts };
        const [test = NOTHING, last = NOTHING] = parts;
        return body.children[0]?.type === 'test_command'
          ? { kind: 'branch', test, body: last, leaves: false }
          : operation('output', parts);
      }
      const inner = body?.type === 'command' ? this.command(body, extra) : this.lower(body);
      const span = { start: body?.start ?? node.start, end: node.end };
      return { kind: 'redirect', body: inner, redirections, span };
    };
    const piped = heredoc.find((part) => part.type === 'pipeline');
    const first = apply(child(node, 'body'));
    return operation('output', [
      piped ? { kind: 'pipeline', stages: [first, ...this.all(piped.children)] } : first,
      ...this.all(heredoc.filter((part) => part.field === 'right')),
    ]);
  }

  private redirections(node: Syntax): Redirection[] {
    if (node.type === 'herestring_redirect') {
      return [{ direction: 'text', target: this.lower(node.children.at(-1)) }];
    }
    if (node.type === 'heredoc_redirect') {
      const body = node.children.find((part) => part.type === 'heredoc_body');
      const marker = this.textOf(node.children.find((part) => part.type === 'heredoc_start'));
      const literal = !body || /['"\\]/.test(marker);
      const target = literal ? text(this.textOf(body)) : this.interpolated(body);
      return [{ direction: 'text', target }];
    }
    const destination = child(node, 'destination');
    const sign = this.source.slice(node.start, destination?.start).trim();
    if (!destination || (sign.endsWith('&') && destination.type === 'number')) return [];
    const direction = sign.startsWith('2')
      ? 'errors'
      : sign.includes('<')
        ? 'in'
        : sign.includes('>>')
          ? 'append'
          : 'out';
    return [{ direction, target: this.lower(destination) }];
  }
}
