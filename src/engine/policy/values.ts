import { at } from '../base/collections';
import { quoted, Refusal } from '../base/refusal';
import { isList, isRecord, matchChoice } from '../base/validate';
import type { GateField, GateInput } from './fields';
import { type Policy, policySchema } from './model';

/** A value for one key, from a file or a flag. `place` names it as the user wrote it. */
export function readValue({ key, input }: GateField, value: unknown, place: string): Policy {
  const result = policySchema.safeParse({ [key]: normalise(input, value, place) });
  if (result.success) return result.data;
  throw new Refusal('invalid', `${place} cannot be ${quoted(value)}. Give ${expectation(input)}.`);
}

function normalise(input: GateInput, value: unknown, place: string): unknown {
  switch (input.type) {
    case 'switch':
      return value;
    case 'number':
      return numberFrom(value);
    case 'choice':
      // YAML 1.1 writers turn an unquoted `off` into false.
      return value === false ? 'off' : value;
    case 'names':
      return typeof value === 'string' ? [value] : value;
    case 'limits': {
      const keys = input.keys.map(({ key }) => key);
      const pairs = pairsFrom(value)?.map(([name, limit]) => {
        const key = matchChoice(keys, name);
        if (key !== undefined) return [key, numberFrom(limit)] as const;
        throw new Refusal(
          'invalid',
          `${place} has no category ${quoted(name)}. Use one of ${keys.join(', ')}.`,
        );
      });
      return pairs ? Object.fromEntries(pairs) : null;
    }
  }
}

function numberFrom(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}

/** Reads a map, `key:limit` pairs with commas between them, or a list of either. */
function pairsFrom(value: unknown): (readonly [string, unknown])[] | undefined {
  const items = isList(value) ? value : [value];
  if (!items.every((item) => typeof item === 'string' || isRecord(item))) return undefined;
  const pairs = items.flatMap((item): (readonly [string, unknown])[] =>
    typeof item === 'string'
      ? item
          .split(',')
          .filter((pair) => pair.trim() !== '')
          .map((pair) => {
            const [name = '', ...limit] = pair.split(':');
            return [name, limit.join(':')];
          })
      : Object.entries(item),
  );
  return typeof value === 'string' && pairs.length === 0 ? undefined : pairs;
}

function expectation(input: GateInput): string {
  switch (input.type) {
    case 'switch':
      return 'true or false';
    case 'number':
      return input.max === null
        ? 'a whole number, 0 or more'
        : `a whole number from 0 to ${input.max}`;
    case 'choice':
      return `one of ${input.choices.join(', ')}`;
    case 'names':
      return 'a list of names';
    case 'limits': {
      const { key, max } = at(input.keys, 0);
      return `each category a whole number on its scale, such as ${key}:${Math.floor(max / 2)} (of ${max})`;
    }
  }
}
