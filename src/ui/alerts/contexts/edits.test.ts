import { expect, test } from 'vitest';
import { DEVELOPMENT_CONTEXT, NEW_CONTEXT, withContext, withFields } from './edits';

const web = { ...NEW_CONTEXT, id: 'web', include: ['/web/**'] };
const rest = { ...NEW_CONTEXT, id: 'rest', isDefault: true };

test('a new default context takes the role from the old one', () => {
  const saved = withContext([web, rest], 'web', { ...web, id: 'shop', isDefault: true });
  expect(saved.map(({ id, isDefault }) => [id, isDefault])).toEqual([
    ['shop', true],
    ['rest', false],
  ]);
});

test('routing development dependencies takes them from the contexts that have globs', () => {
  const saved = withContext([web, rest], null, DEVELOPMENT_CONTEXT);
  expect(saved.map(({ scope }) => scope)).toEqual(['runtime', undefined, 'development']);
});

test('an unknown field is left out of the context', () => {
  const asset = withFields({ lifecycle: 'dev' }, { lifecycle: null, regulatory_scope: [] });
  expect(asset).toStrictEqual({ regulatory_scope: [] });
});
