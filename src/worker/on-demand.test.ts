import { expect, it } from 'vitest';
import { createEngine } from './engine';
import { emptySummary } from './on-demand';

it('says of a first visit what the engine would say', () => {
  expect(emptySummary()).toEqual(createEngine().summary());
});
