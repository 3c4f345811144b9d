import * as z from 'zod';
import { getOrCreate } from './collections';
import { freeForm } from './shapes';
import { ANY_CASE_CHOICES, isList, isRecord, validate } from './validate';

type Test = (value: unknown) => boolean;

const tests = new WeakMap<z.core.$ZodType, Test>();

function shapeTest(schema: z.core.$ZodType): Test {
  if (schema instanceof z.ZodOptional) {
    const inner = testOf(schema.unwrap());
    return (value) => value === undefined || inner(value);
  }
  if (schema instanceof z.ZodNullable) {
    const inner = testOf(schema.unwrap());
    return (value) => value === null || inner(value);
  }
  if (schema instanceof z.ZodArray) {
    const item = testOf(schema.element);
    return (value) => isList(value) && value.every(item);
  }
  if (schema instanceof z.ZodObject && schema.def.catchall === undefined) {
    const shape: z.core.$ZodShape = schema.shape;
    const fields = Object.entries(shape).map(([key, field]) => ({ key, test: testOf(field) }));
    return (value) => isRecord(value) && fields.every(({ key, test }) => test(value[key]));
  }
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodString) {
    const entry = testOf(schema.valueType);
    return (value) => isRecord(value) && Object.values(value).every(entry);
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.map(testOf);
    return (value) => options.some((option) => option(value));
  }
  const choices = ANY_CASE_CHOICES.get(schema);
  if (choices) return (value) => choices.includes(value);
  if (schema instanceof z.ZodString) return (value) => typeof value === 'string';
  if (schema instanceof z.ZodNumber) return Number.isFinite;
  if (schema instanceof z.ZodBoolean) return (value) => typeof value === 'boolean';
  // Any other kind might convert its input, which only zod itself can do.
  return () => schema instanceof z.ZodUnknown;
}

function testOf(schema: z.core.$ZodType): Test {
  return getOrCreate(tests, schema, (): Test => {
    if (schema === freeForm) return isRecord;
    const hasShape = shapeTest(schema);
    if (!schema._zod.def.checks?.length) return hasShape;
    return (value) => hasShape(value) && z.safeParse(schema, value).success;
  });
}

function conforms<T>(schema: z.ZodType<T>, value: unknown): value is T {
  return testOf(schema)(value);
}

/**
 * Like `validate`, but a sound value comes back as it is, unknown keys and all. Copying a large
 * report takes zod longer than parsing its JSON did.
 */
export function validateInPlace<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  return conforms(schema, value) ? value : validate(schema, value, what);
}

/** The same short cut for one bulky field of a schema that converts its other fields. */
export function inPlace<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.unknown().transform((value, context) => {
    if (conforms(schema, value)) return value;
    const result = schema.safeParse(value);
    for (const { path, message } of result.error?.issues ?? [])
      context.addIssue({ code: 'custom', path, message });
    return result.success ? result.data : z.NEVER;
  });
}
