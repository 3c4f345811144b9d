import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRoute, OVERVIEW, parseRoute, subjectRoute, withFilter, type Route } from './route';

const text = fc.string({ unit: 'grapheme', minLength: 1 });
const word = fc.stringMatching(/^[a-z][a-z_]{0,10}$/);
const routes: fc.Arbitrary<Route> = fc.record({
  subject: fc.option(text),
  tab: word,
  query: fc.record({
    search: text,
    // The empty value is that of bindings with no context.
    filters: fc.dictionary(word, fc.uniqueArray(fc.oneof(text, fc.constant('')), { minLength: 1 })),
    sort: word,
    reversed: fc.boolean(),
  }),
  row: fc.option(text),
  file: fc.option(text),
  line: fc.option(fc.integer({ min: 1, max: 1e6 })),
});

test('any route survives the trip through an address', () => {
  fc.assert(
    fc.property(routes, (route) => {
      const { hash } = new URL(formatRoute(route), 'https://example.com/');
      expect(parseRoute(hash)).toEqual(route);
    }),
  );
});

test.each(['', '#', '#%', '#tab=<b>&sort=1 2&reversed=yes&line=-3', '#f.__proto__=x&f.=y&row='])(
  'drops the bad values in %j',
  (fragment) => {
    expect(parseRoute(fragment)).toEqual(OVERVIEW);
  },
);

test('keeps the keys of a share, and no other', () => {
  expect(formatRoute(subjectRoute('a'), '#share=1.abc&q=old&junk=1')).toBe(
    '#subject=a&share=1.abc',
  );
});

test('an empty choice lifts a filter', () => {
  const query = withFilter(withFilter(OVERVIEW.query, 'a', ['1']), 'b', ['2']);
  expect(withFilter(query, 'a', []).filters).toEqual({ b: ['2'] });
});
