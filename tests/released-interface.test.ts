import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { riskdeck } from './support/command';

interface Recording {
  flags: string[];
  serveFlags: string[];
  exitCodes: Record<string, number>;
  results: Record<string, object>;
}

// What the released command gave. Never record it again: programs are written against it.
// Sentences may be reworded, so they stand as "<text>".
const recording = JSON.parse(
  readFileSync('tests/fixtures/released/0.1.0.json', 'utf8'),
  (_, value: unknown): unknown => (value === '<text>' ? expect.any(String) : value),
) as Recording;

const score = (args: string) => riskdeck(['score', ...args.split(' ')], { cwd: 'tests/fixtures' });

describe('the interface of release 0.1.0', () => {
  it.each([
    ['score', recording.flags],
    ['serve', recording.serveFlags],
  ])('keeps every flag of %s', async (command, flags) => {
    const { stdout } = await riskdeck([command, '--help']);
    expect(stdout.match(/--[a-z0-9-]+/g)).toEqual(expect.arrayContaining(flags));
  });

  it.each(Object.entries(recording.exitCodes))('score %s exits with %i', async (args, code) => {
    expect((await score(args)).code).toBe(code);
  });

  it.each(Object.entries(recording.results))('score %s keeps its fields', async (args, result) => {
    expect(JSON.parse((await score(`${args} --format json`)).stdout)).toMatchObject(result);
  });
});
