import { type Node, operation, text } from './program';

const WORD = String.raw`[\w./:@%+,~=*\u1427-]`;
/** A comment, a continued line, a line's end, a word with quoted parts, or anything else. */
const TOKEN = new RegExp(
  String.raw`#.*|[ \t]+|\\\n|(\n)|((?:${WORD}|"[^"$\x60\\\n]*"|'[^'\n]*'){1,2000})|([^])`,
  'g',
);
const NOT_A_PROGRAM =
  /=|^(?:if|then|else|elif|fi|for|while|until|do|done|case|esac|function|export|local|declare|readonly|unset)$/;

/**
 * Reads shell that is nothing but commands with literal words, as most of it in pages is, far faster
 * than the grammar can. Undefined for anything more.
 */
export function readPlainShell(source: string): Node | undefined {
  const commands: Node[] = [];
  let words: Node[] = [];
  let start = 0;
  let end = -1;
  for (const { 0: token, 1: lineEnd, 2: word, 3: other, index } of `${source}\n`.matchAll(TOKEN)) {
    if (other !== undefined) return undefined;
    // A comment or a continuation that touches a word is part of that word.
    if (index === end && lineEnd === undefined && !/^[ \t]/.test(token)) return undefined;
    if (word !== undefined) {
      if (words.length === 0 && NOT_A_PROGRAM.test(word)) return undefined;
      if (words.length === 0) start = index;
      end = index + word.length;
      words.push(text(/["']/.test(word) ? word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2') : word));
    } else if (lineEnd !== undefined && words.length > 0) {
      commands.push({ kind: 'command', words, span: { start, end } });
      words = [];
    }
  }
  return operation('output', commands);
}
