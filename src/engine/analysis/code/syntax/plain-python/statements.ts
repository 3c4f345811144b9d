import type { Syntax } from '../tree';
import { inField } from './atoms';
import { Expressions } from './expressions';
import { NOT_PLAIN } from './tokens';

const AUGMENTING = new Set('+= -= *= /= //= %= &= |= ^= <<= >>='.split(' '));
/** Names with which the grammar may start a statement of another kind. */
const SOFT_KEYWORD = /(?:print|exec)\b(?!\()|(?:match|type)\b(?! = |\.)/y;

/** The statements that fit on one logical line. */
export class SimpleStatements extends Expressions {
  protected simpleStatement(): Syntax {
    const { start, token } = this;
    switch (token) {
      case 'pass':
      case 'break':
      case 'continue':
        return this.leaf(`${token}_statement`);
      case 'return':
      case 'del':
        this.advance();
        if (token === 'return' && this.is('newline')) return this.node('return_statement', start);
        return this.node(`${token}_statement`, start, [this.expressions()]);
      case 'raise':
        return this.raise();
      case 'assert':
        this.advance();
        return this.node(
          'assert_statement',
          start,
          this.separated(() => this.expression()),
        );
      case 'global':
      case 'nonlocal':
        this.advance();
        return this.node(
          'global_statement',
          start,
          this.separated(() => this.identifier()),
        );
      case 'import':
        this.advance();
        return this.node(
          'import_statement',
          start,
          this.separated(() => this.imported()),
        );
      case 'from':
        return this.importFrom();
      default: {
        SOFT_KEYWORD.lastIndex = start;
        if (SOFT_KEYWORD.test(this.source)) throw NOT_PLAIN;
        const node = this.assignment();
        if (node.type !== 'expression_list') return node;
        return this.node('expression_statement', start, node.children);
      }
    }
  }

  protected expressions(): Syntax {
    return this.series(() => this.expression());
  }

  /** Items with commas between them, and none after the last. */
  protected separated(item: () => Syntax): Syntax[] {
    const items = [item()];
    while (this.take(',')) items.push(item());
    return items;
  }

  /** Or a mere expression. */
  private assignment(chained = false): Syntax {
    const { start } = this;
    if (this.take('yield')) {
      if (this.is('newline')) return this.node('yield', start);
      return this.node('yield', start, [
        this.take('from') ? this.expression() : this.expressions(),
      ]);
    }
    const left = this.expressions();
    if (this.is('newline')) return left;
    if (AUGMENTING.has(this.token)) {
      this.advance();
      return this.node('augmented_assignment', start, [this.asTarget(left), this.expressions()]);
    }
    const annotated = !chained && this.take(':');
    if (annotated) this.skipType();
    if (!this.take('='))
      return annotated ? this.node('assignment', start, [this.asTarget(left)]) : left;
    this.descend();
    return this.ascend(
      this.node('assignment', start, [this.asTarget(left), this.assignment(true)]),
    );
  }

  private raise(): Syntax {
    const { start } = this;
    this.advance();
    const parts = this.is('newline') ? [] : [this.expression()];
    if (this.take('from')) parts.push(this.expression());
    return this.node('raise_statement', start, parts);
  }

  private importFrom(): Syntax {
    const { start } = this;
    this.advance();
    const from = this.start;
    while (this.is('.') || this.is('...')) this.advance();
    if (this.start === from || !this.is('import')) this.dottedName();
    const module = this.node('dotted_name', from);
    this.expect('import');
    const bracketed = this.take('(');
    const item = (): Syntax => this.imported();
    const wildcard = !bracketed && this.is('*');
    const names = wildcard
      ? [this.leaf('wildcard_import')]
      : bracketed
        ? this.more([item()], item)
        : this.separated(item);
    if (bracketed) this.expect(')');
    if (!this.source.startsWith('__future__', from))
      return this.node('import_from_statement', start, [module, ...names]);
    if (wildcard || module.end - from !== '__future__'.length) throw NOT_PLAIN;
    return this.node('future_import_statement', start, names);
  }

  private imported(): Syntax {
    const name = this.dottedName();
    if (!this.take('as')) return name;
    const parts = [inField('name', name), inField('alias', this.identifier())];
    return this.node('aliased_import', name.start, parts);
  }

  private dottedName(): Syntax {
    const { start } = this;
    do this.expect('name');
    while (this.take('.'));
    return this.node('dotted_name', start);
  }
}
