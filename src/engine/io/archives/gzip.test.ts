import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gunzip } from './gzip';
import { Budget } from './member';

const open = async (...parts: Uint8Array[]) =>
  Buffer.from(await gunzip(Buffer.concat(parts), new Budget(), {}));
const ROWS = Buffer.from(Array.from({ length: 30_000 }, (_, row) => `${row * 7919}\n`).join(''));

it('joins any members, however the file is padded', async () => {
  const member = fc.nat(ROWS.length).chain((most) => fc.constantFrom(0, 1, most));
  await fc.assert(
    fc.asyncProperty(
      fc.array(member, { minLength: 1, maxLength: 3 }),
      fc.nat(600),
      async (lengths, padding) => {
        const contents = lengths.map((length) => ROWS.subarray(0, length));
        const read = await open(...contents.map((part) => gzipSync(part)), Buffer.alloc(padding));
        expect(read.equals(Buffer.concat(contents))).toBe(true);
      },
    ),
    { numRuns: 40 },
  );
});

it('refuses a file cut anywhere but between members, and any changed byte of content', async () => {
  const member = gzipSync('cve,epss,percentile\n', { level: 0 });
  const whole = Buffer.concat([member, member]);
  for (let at = 3; at < whole.length; at++) {
    if (at !== member.length) await expect(open(whole.subarray(0, at))).rejects.toThrow(/cut off/);
  }
  for (const at of [20, member.length + 20]) {
    await expect(open(whole.with(at, 0x21))).rejects.toThrow(/damaged/);
  }
});
