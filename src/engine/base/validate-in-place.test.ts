import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { validateInPlace } from './validate-in-place';

const schema = z.object({
  a: z.array(z.union([z.string().min(1), z.number().max(1)])).nullish(),
  b: z.record(z.string(), z.object({ a: z.boolean() })).optional(),
  c: z.string().transform(Number).optional(),
});

test('accepts, converts and refuses exactly as zod does, and copies nothing that is sound', () => {
  const leaf = fc.constantFrom(null, '', '7', 0, 2, NaN, true);
  const { value } = fc.letrec((tie) => ({
    value: fc.record({ a: tie('field'), b: tie('field'), c: leaf }, { requiredKeys: [] }),
    field: fc.oneof({ maxDepth: 3 }, leaf, fc.array(leaf, { maxLength: 2 }), tie('value')),
  }));
  fc.assert(
    fc.property(value, (input) => {
      const expected = schema.safeParse(input);
      if (expected.success)
        expect(validateInPlace(schema, input, 'file')).toMatchObject(expected.data);
      else expect(() => validateInPlace(schema, input, 'file')).toThrow(/This file is not valid/);
    }),
    { numRuns: 1000 },
  );
  const sound = { a: ['x', 1], b: { key: { a: true } } };
  expect(validateInPlace(schema, sound, 'file')).toBe(sound);
});
