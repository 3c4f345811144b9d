import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadParserFile } from '../../../../../../scripts/build/parser-files';
import { loadParser } from '../parsers';
import type { Node } from '../program';
import { PythonLowering } from '../python';
import { readPlainPython } from './read';

const byGrammar = await loadParser({ file: 'python', Lowering: PythonLowering }, loadParserFile);

function written(program: Node): string {
  return JSON.stringify(program, (key, value: { start: number; end: number }) =>
    key === 'span' ? [value.start, value.end] : value,
  );
}

function expectAgreement(source: string): void {
  const { program, hasErrors } = byGrammar(source);
  expect(hasErrors, source).toBe(false);
  expect(written(new PythonLowering(source).lower(readPlainPython(source))), source).toBe(
    written(program),
  );
}

const SAMPLES = [
  'import os, a.b as c\nfrom . import d\nfrom ..e.f import (g as h, i,)\nfrom j import *',
  'from __future__ import annotations\n',
  'a = b = 1_000; c: int = 0x1f\nd: list[str]\n(e, f), g.h, i[0] = 1.5e3, .5, None\nj //= 2\n',
  'a = -b ** -c * d + e % f << 1 | g & h ^ ~i\n',
  'a = b if not c == d < e and f is not g or h not in i else lambda j, k=1, *l: j\n',
  'a.b(c, *d, *e.f(), g=[*h, *i[1:]], **j)[::-1][1:, :2]\nprint(k for k in l if k)\n',
  'a = {b: c for b, c in d}, {e for e in f}, {"g": 1, **h}, {i}, (), (j,), (k), [...]\n',
  `a = "b\\"\\x41" 'c' r'\\d' b"e" """f\n"g" """\n`,
  `a = f"{b!r:>{c}} {{d}} {e['f']} {g=}" rf'\\d{h}'\n`,
  'a = (\n    b  # c\n    + d\n) + \\\n    e\n',
  '@app.route("/")\nasync def a(self, b: int, /, c=1, *, d: str = "", **e) -> None:\n    await f.g()\n',
  'class A(B, c=d):\n    def e(self):\n        global f\n        f = yield g  # h\n        # i\n\n    # j\n# k\nl()',
  'if (a := b()):\n    return c, d\nelif e: pass\n# f\nelse:\n    raise G from h\n',
  'for a, b in c, d:\n    continue\nelse:\n    del e, f\nwhile True:\n    assert g, h\n    # break\n',
  'try:\n    a\nexcept (B, C) as d:\n    e\nexcept:\n    f\nelse:\n    g\nfinally:\n    h\n',
  'with a() as b, c as (d, e), f:\n    match = g\n',
];

it.each(SAMPLES)('reads %j as the grammar does', (source) => {
  expect(readPlainPython(source)).toBeDefined();
  expectAgreement(source);
});

it('agrees with the grammar on whatever it accepts of damaged code', () => {
  const piece = fc.constantFrom(
    ...'* ** , : = ( ) [ ] { } . - # \\ " \' f 1 ; @ := () .a'.split(' '),
    ...['', ' ', '\n', '\n    ', '\t', ' not ', ' in ', ' if a else ', ' as ', 'lambda: '],
  );
  const damaged = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.nat(1000), fc.nat(2), piece)
    .map(([source, place, cut, added]) => {
      const at = place % source.length;
      return source.slice(0, at) + added + source.slice(at + cut);
    })
    .filter((source) => readPlainPython(source) !== undefined);
  fc.assert(fc.property(damaged, expectAgreement), { numRuns: 500 });
});

it.each([
  'a = (',
  'a = "b',
  'a b',
  ' a',
  'if a:\nb',
  'if a:\n\tb',
  'a # b\rc()',
  'ｅｘｅｃ(a)',
  'print "a"',
  'exec a',
  'match a:\n    case 1: pass',
  'a = [*b.c]',
  'a,\nb = c',
  String.raw`r'\\'`,
  'if a:\n    (b +\nc)',
])('leaves %j to the grammar', (source) => {
  expect(readPlainPython(source)).toBeUndefined();
});

it.each([
  `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
  `${'-'.repeat(20_000)}a`,
  `${'a = '.repeat(20_000)}a`,
  `a${'.b'.repeat(20_000)}`,
  `${'f"{'.repeat(20_000)}a`,
])('leaves deep nesting to the grammar and its limits (%#)', (source) => {
  expect(readPlainPython(source)).toBeUndefined();
});
