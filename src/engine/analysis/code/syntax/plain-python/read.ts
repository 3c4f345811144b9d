import type { Syntax } from '../tree';
import { inField } from './atoms';
import { SimpleStatements } from './statements';
import { NOT_PLAIN } from './tokens';

const TALLEST = 120;
/** The column at the end of the text, left of every block. */
const END = -1;
/** Python and the grammar end lines at these, or stop, in ways of their own. */
const ODD_CHARACTER = /[\0\r\f]/;
const LOOSE_EXPRESSION =
  /^(?:conditional_expression|lambda|named_expression|(?:boolean|not)_operator)$/;

/**
 * Reads everyday, well-formed Python several times faster than the grammar can, into a tree that
 * lowers to the same program. Undefined for anything else, so the grammar has the last word on
 * every error and oddity.
 */
export function readPlainPython(source: string): Syntax | undefined {
  if (ODD_CHARACTER.test(source)) return undefined;
  try {
    const module = new Blocks(source).module();
    return isTallerThan(TALLEST, module) ? undefined : module;
  } catch (error) {
    if (error === NOT_PLAIN) return undefined;
    throw error;
  }
}

function isTallerThan(height: number, { children }: Syntax): boolean {
  if (height === 0) return true;
  for (const child of children) if (isTallerThan(height - 1, child)) return true;
  return false;
}

/** Lines, indentation and the statements that hold others. */
class Blocks extends SimpleStatements {
  /** Of the line being read. */
  private column = 0;

  module(): Syntax {
    this.startLine(0);
    const statements = this.statements();
    if (this.column !== END) throw NOT_PLAIN;
    return this.node('module', 0, statements);
  }

  /** Moves to the first token of the next line that holds code. */
  private startLine(from: number): void {
    const { source, reached } = this;
    for (let line = from; line < source.length;) {
      const first = this.skipSpaces(line);
      if (first === source.length || source[first] === '\n' || source[first] === '#') {
        line = this.endOfLine(first) + 1;
        continue;
      }
      if (source[first] === '\\') throw NOT_PLAIN;
      this.column = first - line;
      this.end = first;
      this.advance();
      this.reached = reached;
      return;
    }
    this.column = END;
  }

  private endLine(): void {
    if (!this.is('newline')) throw NOT_PLAIN;
    // A block takes in the comment on its last line.
    if (this.skipSpaces(this.reached) < this.start) this.reached = this.start;
    this.startLine(this.end);
  }

  private statements(): Syntax[] {
    const statements: Syntax[] = [];
    while (this.column === this.indent) {
      const compound = this.compound();
      if (compound) statements.push(compound);
      else this.line(statements);
    }
    if (this.column > this.indent) throw NOT_PLAIN;
    return statements;
  }

  private line(statements: Syntax[]): Syntax[] {
    do statements.push(this.simpleStatement());
    while (this.take(';') && !this.is('newline'));
    this.endLine();
    return statements;
  }

  private block(field = 'body'): Syntax {
    this.expect(':');
    const { start, indent } = this;
    if (!this.is('newline')) return inField(field, this.node('block', start, this.line([])));
    this.endLine();
    if (this.column <= indent) throw NOT_PLAIN;
    this.descend();
    this.indent = this.column;
    const statements = this.statements();
    this.takeClosingComments();
    this.indent = indent;
    return this.ascend(inField(field, this.node('block', start, statements)));
  }

  /** The comments after a block belong to it for as long as they are indented as far. */
  private takeClosingComments(): void {
    for (let line = this.endOfLine(this.reached) + 1; line < this.source.length;) {
      const first = this.skipSpaces(line);
      if (this.source[first] === '#' && first - line >= this.indent)
        this.reached = this.endOfLine(first);
      else if (this.source[first] !== '\n') return;
      line = this.endOfLine(first) + 1;
    }
  }

  private compound(): Syntax | undefined {
    const { start } = this;
    if (this.is('@')) return this.decorated();
    if (this.take('async') && !this.is('def') && !this.is('for') && !this.is('with'))
      throw NOT_PLAIN;
    switch (this.token) {
      case 'def':
        return this.node('function_definition', start, this.function());
      case 'class':
        return this.node('class_definition', start, this.class());
      case 'if':
        return this.node('if_statement', start, this.if());
      case 'for':
        return this.node('for_statement', start, this.for());
      case 'while':
        return this.node('while_statement', start, this.withClause('else', this.guarded('body')));
      case 'try':
        return this.node('try_statement', start, this.try());
      case 'with':
        return this.node('with_statement', start, [this.withItems(), this.block()]);
      default:
        return undefined;
    }
  }

  private decorated(): Syntax {
    const { start } = this;
    const parts: Syntax[] = [];
    while (this.is('@')) {
      const at = this.start;
      this.advance();
      parts.push(this.node('decorator', at, [this.expression()]));
      this.endLine();
      if (this.column !== this.indent) throw NOT_PLAIN;
    }
    const definition = this.compound();
    if (!definition?.type.endsWith('_definition')) throw NOT_PLAIN;
    return this.node('decorated_definition', start, [...parts, definition]);
  }

  private function(): Syntax[] {
    this.advance();
    const name = inField('name', this.identifier());
    this.expect('(');
    const parameters = this.parameters(')');
    if (this.take('->')) this.skipType();
    return [name, parameters, this.block()];
  }

  private class(): Syntax[] {
    this.advance();
    const name = inField('name', this.identifier());
    if (!this.is('(')) return [name, this.block()];
    const bases = inField('superclasses', this.arguments());
    if (bases.type !== 'argument_list') throw NOT_PLAIN;
    return [name, bases, this.block()];
  }

  private guarded(field: string): Syntax[] {
    this.advance();
    return [inField('condition', this.expression()), this.block(field)];
  }

  private if(): Syntax[] {
    const parts = this.guarded('consequence');
    while (this.continuesWith('elif'))
      parts.push(this.node('elif_clause', this.start, this.guarded('consequence')));
    return this.withClause('else', parts);
  }

  private for(): Syntax[] {
    this.advance();
    const left = inField('left', this.loopTargets());
    this.expect('in');
    return this.withClause('else', [left, inField('right', this.expressions()), this.block()]);
  }

  private try(): Syntax[] {
    this.advance();
    const parts = [this.block()];
    if (!this.continuesWith('except') && !this.continuesWith('finally')) throw NOT_PLAIN;
    while (this.continuesWith('except')) {
      const { start } = this;
      this.advance();
      const caught = this.is(':') ? [] : [this.aliased()];
      parts.push(this.node('except_clause', start, [...caught, this.block()]));
    }
    return this.withClause('finally', this.withClause('else', parts));
  }

  private withItems(): Syntax {
    this.advance();
    const { start } = this;
    const items = this.separated(() => this.aliased());
    if (items.some(({ type }) => type === 'tuple')) throw NOT_PLAIN;
    return this.node('with_clause', start, items);
  }

  private aliased(): Syntax {
    const value = this.expression();
    if (!this.take('as')) return value;
    // The grammar would give the alias to the last operand alone.
    if (LOOSE_EXPRESSION.test(value.type)) throw NOT_PLAIN;
    const alias = inField('alias', this.asTarget(this.disjunction()));
    return this.node('as_pattern', value.start, [value, alias]);
  }

  private continuesWith(keyword: string): boolean {
    return this.column === this.indent && this.is(keyword);
  }

  private withClause(keyword: string, parts: Syntax[]): Syntax[] {
    const { start } = this;
    if (!this.continuesWith(keyword)) return parts;
    this.advance();
    return [...parts, this.node(`${keyword}_clause`, start, [this.block()])];
  }
}
