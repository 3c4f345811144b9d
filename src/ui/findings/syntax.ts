import { parse, type ParsedToken, type ParseOptions } from 'sugar-high/core';
import { onCommentEnd, onCommentStart } from 'sugar-high/lang/java';
import * as python from 'sugar-high/lang/python';
import * as shell from 'sugar-high/lang/shell';

interface Span {
  readonly kind: 'keyword' | 'string' | 'comment' | undefined;
  value: string;
}

const JAVASCRIPT_KEYWORDS = `async await break case catch class const continue default delete do else
export extends finally for from function if import in instanceof let new of return switch throw try
typeof var while yield`;

// The library's own JavaScript lexer takes seconds on a page of `<`; its general one is linear.
const javascript: ParseOptions = {
  keywords: new Set(JAVASCRIPT_KEYWORDS.split(/\s/)),
  templateStrings: true,
  onCommentStart,
  onCommentEnd,
};

const LANGUAGES: readonly { names: RegExp; options: ParseOptions }[] = [
  { names: /\.pyw?$/i, options: python },
  { names: /\.(ba|z)?sh$/i, options: shell },
  { names: /\.[cm]?[jt]sx?$/i, options: javascript },
];

// Minified or hostile text stays plain, which bounds the lexer's work and the number of spans.
const LONGEST_LINE = 300;
const LONGEST_TEXT = 40_000;

function spansOf(tokens: readonly ParsedToken[]): Span[] {
  const opener = tokens.find(({ value }) => value.trim() !== '');
  const spans: Span[] = [];
  for (const token of tokens) {
    const { type, value } = token;
    // The lexer takes `$#; curl …` for a comment, and live code must never be greyed out.
    const isComment = type === 'comment' && token === opener && /^\s*[#/*]/.test(value);
    const kind = isComment || type === 'keyword' || type === 'string' ? type : undefined;
    const last = spans.at(-1);
    if (last && last.kind === kind) last.value += value;
    else spans.push({ kind, value });
  }
  return spans;
}

/** The spans of each line, which spell it exactly; nothing for a line that stays plain. */
export function colourLines(path: string, lines: readonly string[]): (Span[] | undefined)[] {
  const options = LANGUAGES.find(({ names }) => names.test(path))?.options;
  const text = lines.map((line) => (line.length > LONGEST_LINE ? '' : line)).join('\n');
  if (options === undefined || text.length > LONGEST_TEXT) return [];
  return parse(text, options).lines.map(({ tokens }, index) => {
    const spans = spansOf(tokens);
    return spans.map(({ value }) => value).join('') === lines[index] ? spans : undefined;
  });
}
