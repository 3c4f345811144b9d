import type { Syntax } from '../tree';
import { Atoms, inField } from './atoms';
import { NOT_PLAIN } from './tokens';

const DEEPEST = 100;

/** From the loosest. The grammar binds `^` tighter than `&`, though Python does not. */
const LEVELS = [
  'or',
  'and',
  '',
  '< > <= >= == != in not is',
  '|',
  '&',
  '^',
  '<< >>',
  '+ -',
  '* / // % @',
  '',
  '**',
];
const LEVEL_OF = new Map(
  LEVELS.flatMap((signs, level) => signs.split(' ').map((sign) => [sign, level] as const)),
);
const NEGATION = 2;
const COMPARISON = 3;
const UNARY = 10;
/** In a type, the grammar knows no slice or spread, and little that follows a subscript. */
const ODD_TYPE = /[:*]|\]\s*[^\s\],|)]/;

export class Expressions extends Atoms {
  private depth = 0;

  protected descend(): void {
    if (++this.depth > DEEPEST) throw NOT_PLAIN;
  }

  protected ascend(node: Syntax): Syntax {
    this.depth--;
    return node;
  }

  protected expression(): Syntax {
    this.descend();
    return this.ascend(this.is('lambda') ? this.lambda() : this.conditional());
  }

  protected disjunction(): Syntax {
    return this.operation(0);
  }

  /** One item, or several with commas and no brackets. */
  protected series(item: () => Syntax): Syntax {
    const first = item();
    if (!this.is(',')) return first;
    return this.node('expression_list', first.start, this.more([first], item));
  }

  protected loopTargets(): Syntax {
    return this.asTarget(this.series(() => this.primary()));
  }

  /** Checks that an expression can be assigned to. */
  protected asTarget(node: Syntax): Syntax {
    const { type, children } = node;
    if (type === 'identifier' || type === 'attribute' || type === 'subscript') return node;
    if (type !== 'expression_list' && type !== 'tuple' && type !== 'list') throw NOT_PLAIN;
    for (const item of children) this.asTarget(item);
    return node;
  }

  protected skipType(): void {
    const { start, end } = this.expression();
    if (ODD_TYPE.test(this.source.slice(start, end))) throw NOT_PLAIN;
  }

  protected parameters(closer: string): Syntax {
    const { start } = this;
    const annotated = closer === ')';
    const items = this.is(closer)
      ? []
      : this.more([this.parameter(annotated)], () => this.parameter(annotated));
    this.expect(closer);
    return inField('parameters', this.node('parameters', start, items));
  }

  protected arguments(): Syntax {
    const { start } = this;
    this.advance();
    if (this.take(')')) return this.node('argument_list', start);
    const first = this.argument();
    const loops = this.is('for');
    const items = loops ? this.clauses(first) : this.more([first], () => this.argument());
    this.expect(')');
    return this.node(loops ? 'generator_expression' : 'argument_list', start, items);
  }

  private parameter(annotated: boolean): Syntax {
    const { start } = this;
    if (this.is('/')) return this.leaf('positional_separator');
    const rest = this.take('*') || this.take('**');
    if (rest && this.reached === start + 1 && this.is(','))
      return this.node('keyword_separator', start);
    const parts = [this.identifier()];
    if (annotated && this.take(':')) this.skipType();
    if (!rest && this.take('=')) parts.push(inField('value', this.expression()));
    return this.node('parameter', start, parts);
  }

  private argument(): Syntax {
    const { start } = this;
    if (this.take('**')) return this.node('dictionary_splat', start, [this.expression()]);
    const value = this.item();
    if (value.type !== 'identifier' || !this.take('=')) return value;
    return this.node('keyword_argument', start, [value, inField('value', this.expression())]);
  }

  private lambda(): Syntax {
    const { start } = this;
    this.advance();
    return this.node('lambda', start, [this.parameters(':'), inField('body', this.expression())]);
  }

  private conditional(): Syntax {
    const first = this.disjunction();
    if (first.type === 'identifier' && this.take(':='))
      return this.node('named_expression', first.start, [first, this.namedValue()]);
    if (!this.take('if')) return first;
    const test = this.disjunction();
    this.expect('else');
    return this.node('conditional_expression', first.start, [first, test, this.expression()]);
  }

  private namedValue(): Syntax {
    const value = this.disjunction();
    if (this.is('if')) throw NOT_PLAIN;
    return value;
  }

  /** Takes the operators of a level and those that bind tighter. */
  private operation(loosest: number): Syntax {
    this.descend();
    let left = this.operand(loosest);
    for (let level; (level = LEVEL_OF.get(this.token) ?? -1) >= loosest;) {
      if (level === COMPARISON) {
        left = this.comparison(left);
        continue;
      }
      this.advance();
      const type = level < NEGATION ? 'boolean_operator' : 'binary_operator';
      left = this.node(type, left.start, [left, this.operation(Math.min(level + 1, UNARY))]);
    }
    return this.ascend(left);
  }

  private comparison(first: Syntax): Syntax {
    const operands = [first];
    while (LEVEL_OF.get(this.token) === COMPARISON) {
      if (this.take('not')) this.expect('in');
      else if (this.take('is')) this.take('not');
      else this.advance();
      operands.push(this.operation(COMPARISON + 1));
    }
    return this.node('comparison_operator', first.start, operands);
  }

  private operand(loosest: number): Syntax {
    const { start } = this;
    switch (this.token) {
      case 'not':
        if (loosest > NEGATION) throw NOT_PLAIN;
        this.advance();
        return this.node('not_operator', start, [this.operation(NEGATION)]);
      case '-':
      case '+':
      case '~':
        this.advance();
        return this.node('unary_operator', start, [this.operation(UNARY)]);
      case 'await':
        this.advance();
        // The grammar also allows `await` as a name, which may be called or indexed.
        if (!this.is('name')) throw NOT_PLAIN;
        return this.node('await', start, [this.operation(UNARY)]);
      default:
        return this.primary();
    }
  }

  private primary(): Syntax {
    const { start } = this;
    for (let left = this.atom(); ;) {
      if (this.take('.')) {
        left = this.node('attribute', start, [left, inField('attribute', this.identifier())]);
      } else if (this.is('(')) {
        const parts = [inField('function', left), inField('arguments', this.arguments())];
        left = this.node('call', start, parts);
      } else if (this.take('[')) {
        const parts = this.more([left, this.index()], () => this.index());
        this.expect(']');
        left = this.node('subscript', start, parts);
      } else return left;
    }
  }

  private index(): Syntax {
    const { start } = this;
    const first = this.is(':') ? undefined : this.expression();
    if (first && !this.is(':')) return first;
    const bounds = first ? [first] : [];
    for (let colons = 0; colons < 2 && this.take(':'); colons++) {
      if (!this.is(':') && !this.is(',') && !this.is(']')) bounds.push(this.expression());
    }
    return this.node('slice', start, bounds);
  }
}
