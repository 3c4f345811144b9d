import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeRules } from '../scripts/docs/rules';

it('keeps docs/rules.md current (npm run docs:rules)', async () => {
  expect(readFileSync('docs/rules.md', 'utf8').replaceAll('\r\n', '\n')).toBe(
    await describeRules(),
  );
});
