import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { fold } from '../../text/fold';
import { Sentence } from '../sentence';
import { LEXICON } from './index';

const examples = parse(readFileSync('tests/fixtures/concept-examples.yaml', 'utf8')) as Record<
  string,
  [is: string, not: string]
>;

it('gives every concept its own name, and examples', () => {
  expect(LEXICON.map(({ name }) => name).sort()).toEqual(Object.keys(examples).sort());
});

describe.each(Object.entries(examples))('%s', (name, [is, not]) => {
  it(`is named by "${is}"`, () => {
    expect(new Sentence(fold(is)).has(name)).toBe(true);
  });

  it(`is not named by "${not}"`, () => {
    expect(new Sentence(fold(not)).has(name)).toBe(false);
  });
});
