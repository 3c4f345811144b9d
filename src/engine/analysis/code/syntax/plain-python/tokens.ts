/** Ends the reading, and leaves the text to the grammar. Made once, since a stack trace is costly. */
export const NOT_PLAIN = new Error('This is more than plain Python.');

const spellings = (list: string): ReadonlyMap<string, string> =>
  new Map(list.split(/\s+/).map((spelling) => [spelling, spelling]));

const KEYWORDS = spellings(`and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return try while with
  yield None True False`);
const LONG_SIGNS = spellings('** // << >> <= >= == != := -> += -= *= /= %= &= |= ^= //= <<= >>=');
const STRING_PREFIX = /^(?:[rubf]|[bf]r|r[bf])$/i;
const NUMBER =
  /(?:0x[\da-f]{1,99}|0o[0-7]{1,99}|0b[01]{1,99}|(?:\d(?:_?\d){0,99}(?:\.\d{0,99})?|\.\d{1,99})(?:e[-+]?\d{1,9})?j?)(?![\w.])/iy;

const NEWLINE = 10;
const SPACE = 32;
const HASH = 35;
const DOT = 46;
const BACKSLASH = 92;

/** Python's tokens, one at a time. */
export class Tokens {
  /** A keyword or sign as it is spelt, `name`, `number`, `quote` (a string's opening) or `newline`. */
  token = 'newline';
  start = 0;
  end = 0;
  /** Where the token before this one ended. */
  protected reached = 0;
  /** How many brackets are open. */
  protected brackets = 0;
  /** Of the block being read. */
  protected indent = 0;

  constructor(protected readonly source: string) {}

  protected is(token: string): boolean {
    return this.token === token;
  }

  protected take(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  protected expect(token: string): void {
    if (!this.take(token)) throw NOT_PLAIN;
  }

  protected advance(): void {
    const { source } = this;
    this.reached = this.end;
    const start = (this.start = this.skipBlanks(this.end));
    const code = this.codeAt(start);
    this.end = start + 1;
    if (code === NEWLINE) {
      if (this.brackets > 0) throw NOT_PLAIN;
      this.token = 'newline';
    } else if (isLetter(code)) {
      this.word();
    } else if (isQuote(code)) {
      this.token = 'quote';
    } else if (isDigit(code) || (code === DOT && isDigit(this.codeAt(start + 1)))) {
      NUMBER.lastIndex = start;
      if (!NUMBER.test(source)) throw NOT_PLAIN;
      this.token = 'number';
      this.end = NUMBER.lastIndex;
    } else {
      this.token = this.sign();
      this.end = start + this.token.length;
    }
  }

  /** The text reads as if a line ended after it. */
  protected codeAt(index: number): number {
    return index < this.source.length ? this.source.charCodeAt(index) : NEWLINE;
  }

  protected endOfLine(index: number): number {
    const end = this.source.indexOf('\n', index);
    return end < 0 ? this.source.length : end;
  }

  protected skipSpaces(from: number): number {
    let index = from;
    while (this.codeAt(index) === SPACE) index++;
    return index;
  }

  private skipBlanks(from: number): number {
    for (let index = this.skipSpaces(from); ;) {
      const code = this.codeAt(index);
      if (code === HASH) {
        index = this.endOfLine(index);
        continue;
      }
      const continued = code === BACKSLASH && this.codeAt(index + 1) === NEWLINE;
      if (!continued && (code !== NEWLINE || this.brackets === 0)) return index;
      if (index >= this.source.length) return index;
      const line = index + (continued ? 2 : 1);
      index = this.skipSpaces(line);
      const next = this.codeAt(index);
      if (continued && (next === NEWLINE || next === HASH)) throw NOT_PLAIN;
      // The grammar may take a line that starts left of its block for the block's end.
      if (index - line < this.indent && next !== NEWLINE) throw NOT_PLAIN;
    }
  }

  private word(): void {
    let { end } = this;
    let code = this.codeAt(end);
    while (isLetter(code) || isDigit(code)) code = this.codeAt(++end);
    const word = this.source.slice(this.start, end);
    if (isQuote(code) && !STRING_PREFIX.test(word)) throw NOT_PLAIN;
    this.token = isQuote(code) ? 'quote' : (KEYWORDS.get(word) ?? 'name');
    this.end = isQuote(code) ? end + 1 : end;
  }

  /** Any other character is a sign too, which nothing will accept. */
  private sign(): string {
    const { source, start } = this;
    const sign = source.charAt(start);
    switch (sign) {
      case '(':
      case '[':
      case '{':
        this.brackets++;
        return sign;
      case ')':
      case ']':
      case '}':
        this.brackets--;
        return sign;
      case ',':
        return sign;
      case '.':
        return source.startsWith('...', start) ? '...' : sign;
      default:
        if (this.codeAt(start + 1) <= SPACE) return sign;
        return (
          LONG_SIGNS.get(source.slice(start, start + 3)) ??
          LONG_SIGNS.get(source.slice(start, start + 2)) ??
          sign
        );
    }
  }
}

function isLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || code === 95 || (code >= 65 && code <= 90);
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isQuote(code: number): boolean {
  return code === 34 || code === 39;
}
