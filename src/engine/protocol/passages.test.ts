import { expect, it } from 'vitest';
import type { Passage } from './findings';
import { mergePassages } from './passages';

const passage = (text: string): Passage => ({ text, file: 'a.py', line: 1, topics: ['addresses'] });

it('lists a text once, whatever quotes stand around it', () => {
  const texts = ['Calls 10.0.0.1.', '"""Calls 10.0.0.1."""', 'Calls 10.0.0.2.'];
  expect(mergePassages([texts.map(passage)]).map(({ text }) => text)).toEqual([
    'Calls 10.0.0.1.',
    'Calls 10.0.0.2.',
  ]);
});
