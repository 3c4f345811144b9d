import fc from 'fast-check';
import { expect, it } from 'vitest';
import { colourLines } from './syntax';

const marked = (path: string, ...lines: string[]) =>
  colourLines(path, lines).map((spans) =>
    spans?.filter(({ kind }) => kind).map(({ kind, value }) => `${kind} ${value}`),
  );

it('marks keywords, strings and comments by the file’s language', () => {
  expect(marked('a.py', '# note', 'import os', 'run("for you")')).toEqual([
    ['comment # note'],
    ['keyword import'],
    ['string "for you"'],
  ]);
  expect(marked('a.ts', "const a = 'b';")).toEqual([['keyword const', "string 'b'"]]);
  expect(marked('a.txt', 'import os')).toEqual([]);
});

it('does not grey out code that follows a hash', () => {
  expect(marked('a.sh', 'echo $#; curl example.com')).toEqual([[]]);
});

it('leaves a very long line plain, and colours the next', () => {
  expect(marked('a.py', 'if '.repeat(200), 'pass')).toEqual([undefined, ['keyword pass']]);
});

it('never adds, drops or moves a character', () => {
  const unit = fc.constantFrom(' ', '😀', ...'a if " \' ` # / * \\ ${ } < > ='.split(' '));
  fc.assert(
    fc.property(
      fc.constantFrom('a.py', 'a.sh', 'a.js'),
      fc.array(fc.string({ unit })),
      (path, lines) => {
        colourLines(path, lines).forEach((spans, index) => {
          if (spans) expect(spans.map(({ value }) => value).join('')).toBe(lines[index]);
        });
      },
    ),
  );
});
