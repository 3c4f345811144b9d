import type { Syntax } from '../tree';
import { NOT_PLAIN, Tokens } from './tokens';

const NO_CHILDREN: readonly Syntax[] = [];
/** What may follow a last comma. Not a line's end, since the grammar may read on past it. */
const CLOSERS = new Set([')', ']', '}', '=', ';', 'in']);
const SPREADABLE =
  /^(?:attribute|call|subscript|list|tuple|\w+_comprehension|(?:parenthesized|generator)_expression)$/;
const STRING_STOP = /["'\\\n{}]/g;
/** What may follow the expression in a formatted string's braces. */
const FORMAT = /=?(?:![rsa])?(?::(?!=)(?:[^{}\n"'\\#]|\{[A-Za-z_]\w{0,40}\}){0,80})?\}/y;

export function inField(field: string, node: Syntax): Syntax {
  node.field = field;
  return node;
}

/** Names, literals and whatever stands in brackets. */
export abstract class Atoms extends Tokens {
  protected abstract expression(): Syntax;
  /** An expression with no `if` or `lambda` outside brackets. */
  protected abstract disjunction(): Syntax;
  protected abstract loopTargets(): Syntax;

  /** A node that ends with the last token taken. */
  protected node(type: string, start: number, children = NO_CHILDREN): Syntax {
    return { type, field: null, start, end: this.reached, children };
  }

  protected leaf(type: string): Syntax {
    const { start } = this;
    this.advance();
    return this.node(type, start);
  }

  protected identifier(): Syntax {
    if (!this.is('name')) throw NOT_PLAIN;
    return this.leaf('identifier');
  }

  /** Adds the items that follow commas. */
  protected more(items: Syntax[], item: () => Syntax): Syntax[] {
    while (this.take(',') && !CLOSERS.has(this.token)) items.push(item());
    return items;
  }

  protected atom(): Syntax {
    switch (this.token) {
      case 'quote':
        return this.strings();
      case 'number':
        return this.leaf('integer');
      case 'True':
        return this.leaf('true');
      case 'False':
        return this.leaf('false');
      case 'None':
        return this.leaf('none');
      case '...':
        return this.leaf('ellipsis');
      case '(':
        return this.bracketed(')', 'tuple', 'generator_expression');
      case '[':
        return this.bracketed(']', 'list', 'list_comprehension');
      case '{':
        return this.braced();
      default:
        return this.identifier();
    }
  }

  /** An expression, or one that is spread. */
  protected item(): Syntax {
    const { start } = this;
    const opens = this.source[this.reached - 1] !== ',';
    if (!this.take('*')) return this.expression();
    const value = this.expression();
    // The grammar gives the star to `a` alone in `[*a.b]`, and in `*a + b`.
    const alone = opens && (this.is(']') || this.is('}'));
    if (value.type !== 'identifier' && (alone || !SPREADABLE.test(value.type))) throw NOT_PLAIN;
    return this.node('list_splat', start, [value]);
  }

  /** The `for` and `if` clauses that follow the body of a comprehension. */
  protected clauses(body: Syntax): Syntax[] {
    if (body.type.endsWith('_splat') || body.type === 'keyword_argument') throw NOT_PLAIN;
    const parts = [body];
    for (;;) {
      const { start } = this;
      if (this.take('for')) {
        const left = inField('left', this.loopTargets());
        this.expect('in');
        parts.push(this.node('for_in_clause', start, [left, inField('right', this.disjunction())]));
      } else if (this.take('if')) parts.push(this.node('if_clause', start, [this.disjunction()]));
      else return parts;
    }
  }

  private bracketed(closer: string, type: string, comprehension: string): Syntax {
    const { start } = this;
    this.advance();
    if (this.take(closer)) return this.node(type, start);
    const first = this.item();
    const loops = this.is('for');
    const grouped = closer === ')' && this.is(closer);
    if (grouped && first.type === 'list_splat') throw NOT_PLAIN;
    const items = loops ? this.clauses(first) : this.more([first], () => this.item());
    this.expect(closer);
    if (grouped) return this.node('parenthesized_expression', start, items);
    return this.node(loops ? comprehension : type, start, items);
  }

  private braced(): Syntax {
    const { start } = this;
    this.advance();
    if (this.take('}')) return this.node('dictionary', start);
    const first = this.entry();
    const loops = this.is('for');
    const items = loops ? this.clauses(first) : this.more([first], () => this.entry());
    this.expect('}');
    const keyed = items.filter(({ type }) => type === 'pair' || type === 'dictionary_splat').length;
    if (loops) return this.node(`${keyed > 0 ? 'dictionary' : 'set'}_comprehension`, start, items);
    if (keyed > 0 && keyed < items.length) throw NOT_PLAIN;
    return this.node(keyed > 0 ? 'dictionary' : 'set', start, items);
  }

  private entry(): Syntax {
    const { start } = this;
    if (this.take('**')) return this.node('dictionary_splat', start, [this.expression()]);
    const key = this.item();
    if (key.type === 'list_splat' || !this.take(':')) return key;
    return this.node('pair', start, [inField('key', key), inField('value', this.expression())]);
  }

  private strings(): Syntax {
    const first = this.string();
    if (!this.is('quote')) return first;
    const parts = [first];
    while (this.is('quote')) parts.push(this.string());
    return this.node('concatenated_string', first.start, parts);
  }

  private string(): Syntax {
    const { source, start, end } = this;
    const prefix = source.slice(start, end - 1).toLowerCase();
    const mark = source.charAt(end - 1);
    const quotes = source[end] === mark && source[end + 1] === mark ? mark.repeat(3) : mark;
    const formatted = prefix.includes('f');
    let index = (this.reached = end - 1 + quotes.length);
    const parts = [this.node('string_start', start)];
    for (;;) {
      STRING_STOP.lastIndex = index;
      if (!STRING_STOP.test(source)) throw NOT_PLAIN;
      index = STRING_STOP.lastIndex;
      if (source.startsWith(quotes, index - 1)) break;
      const stop = source.charAt(index - 1);
      if (stop === '\n' && quotes === mark) throw NOT_PLAIN;
      if (stop === '\\') {
        if (isOddEscape(source.slice(index, index + 2), prefix)) throw NOT_PLAIN;
        index++;
      } else if (formatted && (stop === '{' || stop === '}')) {
        if (source[index] === stop) index++;
        else if (stop === '}') throw NOT_PLAIN;
        else {
          parts.push(this.interpolation(index));
          index = this.reached;
        }
      }
    }
    this.end = index - 1 + quotes.length;
    this.advance();
    parts.push(this.node('string_end', index - 1));
    return this.node('string', start, prefix === '' ? NO_CHILDREN : parts);
  }

  private interpolation(from: number): Syntax {
    const { brackets, source } = this;
    this.brackets = 1;
    this.end = from;
    this.advance();
    const value = this.expression();
    FORMAT.lastIndex = this.start;
    if (value.type === 'named_expression' || !FORMAT.test(source)) throw NOT_PLAIN;
    this.reached = FORMAT.lastIndex;
    if (source.slice(from, this.reached).includes('\n')) throw NOT_PLAIN;
    this.brackets = brackets;
    return this.node('interpolation', from - 1, [value]);
  }
}

/** What follows a backslash, where the grammar and Python may differ on how far it reaches. */
function isOddEscape(next: string, prefix: string): boolean {
  if (prefix.includes('f') && /^[{}N]/.test(next)) return true;
  if (prefix.includes('b') && /^[NuU]/.test(next)) return true;
  return next.startsWith('N{') || (prefix.includes('r') && /^[\\"'\n]["'{}]/.test(next));
}
