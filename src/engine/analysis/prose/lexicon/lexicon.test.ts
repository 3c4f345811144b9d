import { describe, expect, it } from 'vitest';
import { fold } from '../../text/fold';
import { conceptSet, numberOf } from '../phrases';
import { Sentence } from '../sentence';
import { Survey } from '../survey';
import { LEXICON, TOPICAL_LEXICONS } from './index';

const names = (text: string, concept: string) => new Sentence(fold(text)).has(conceptSet(concept));

it('gives every concept its own name', () => {
  expect(Object.keys(LEXICON)).toHaveLength(TOPICAL_LEXICONS.flatMap(Object.keys).length);
});

describe.each(Object.entries(LEXICON))('%s', (concept, { is, not }) => {
  it(`is named by "${is}", and the survey sees that`, () => {
    expect(names(is, concept)).toBe(true);
    const text = fold(is);
    expect(
      new Survey(1, () => ({ text, start: 0, end: text.length })).naming([[numberOf(concept)]]),
    ).toEqual([0]);
  });

  it(`is not named by "${not}"`, () => {
    expect(names(not, concept)).toBe(false);
  });
});
