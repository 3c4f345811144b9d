import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadParserFile } from '../../../../../scripts/build/parser-files';
import { GRAMMARS, loadParser } from './parsers';
import { readPlainShell } from './plain-shell';
import type { Node } from './program';

function wordOf(node: Node): string {
  if (node.kind === 'text') return node.text;
  return node.kind === 'operation' ? node.operands.map(wordOf).join('') : '?';
}

function commandsOf(node: Node): string[][] {
  if (node.kind === 'command') return [node.words.map(wordOf)];
  if (node.kind === 'block') return node.steps.flatMap(commandsOf);
  return node.kind === 'operation' ? node.operands.flatMap(commandsOf) : [];
}

it('reads the same commands as the grammar', async () => {
  const parse = await loadParser(GRAMMARS.get('shell')!, loadParserFile);
  const word = fc.constantFrom(
    '-rf',
    '~/a.b',
    '"x y"',
    "'$z'",
    'c"u"rl',
    '--k=v',
    '12',
    '\\\n  more',
  );
  const line = fc.tuple(fc.array(word, { maxLength: 5 }), fc.constantFrom('', ' # a | b'));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
      const source = lines
        .map(([words, end]) => `${['tool', ...words].join(' ')}${end}\n`)
        .join('');
      expect(commandsOf(readPlainShell(source)!)).toEqual(commandsOf(parse(source).program));
    }),
  );
});

it.each(['a | b', 'a "$b"', 'a > b', 'A=1 b', 'a#b; c', 'cu\\\nrl', 'a "b', 'export A'])(
  'leaves %j to the grammar',
  (source) => {
    expect(readPlainShell(source)).toBeUndefined();
  },
);
