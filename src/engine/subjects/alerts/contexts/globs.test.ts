import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileGlob, indexGlobs } from './globs';

const joined = (...pieces: string[]) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((parts) => parts.join(''));
const PLAIN = ['a', 'b', 'ab', 'é', '-', '/', '/', '.', '(a)', '+', '@', ' '];

it('the index finds exactly the globs that match, in their order', () => {
  let found = 0;
  const glob = joined(
    ...PLAIN,
    '*',
    '**',
    '?',
    '{a,b}',
    '{,b}',
    '[ab]',
    '[!a]',
    './',
    '\\',
    '{',
    ']',
  );
  fc.assert(
    fc.property(
      fc.array(glob, { minLength: 20, maxLength: 40 }),
      fc.array(joined(...PLAIN), { minLength: 10 }),
      (globs, paths) => {
        const items = globs.map((text) => ({ glob: text, test: compileGlob(text) }));
        const matching = indexGlobs(items);
        for (const path of paths) {
          const expected = items.filter(({ test }) => test(path));
          found += expected.length;
          expect(matching(path)).toEqual(expected);
        }
      },
    ),
  );
  expect(found).toBeGreaterThan(100);
});
