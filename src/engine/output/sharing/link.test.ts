import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../base/refusal';
import { Session } from '../../workspace/session';
import { decodeLink, encodeLink, MOST_LINK_BYTES } from './link';
import { readShareData } from '../../workspace/saved/read-share';

// Links that people have sent must go on opening: never write this fixture again.
const FROZEN = readFileSync('tests/fixtures/sharing/version-1.link', 'utf8').trim();

it('opens a link of version 1', async () => {
  const saved = readShareData(await decodeLink(FROZEN));
  expect(saved.shared).toEqual({ createdOn: '2026-08-05', view: 'f.bucket=FIX_TODAY' });
  expect(Session.open(saved, { today: () => '2026-08-05' }).summary().subjects).toMatchObject([
    { kind: 'skill', score: 13, integrity: 'verified' },
    { kind: 'mcp_server', integrity: 'verified' },
    { kind: 'alerts', verdict: '1 to fix today', hasWhatIf: true },
  ]);
});

it('carries any text in characters that an address keeps', async () => {
  await fc.assert(
    fc.asyncProperty(fc.json({ stringUnit: 'grapheme' }), async (json) => {
      const payload = (await encodeLink(json))!;
      expect(payload).toMatch(/^[\w.-]+$/);
      expect(await decodeLink(payload)).toBe(json);
    }),
  );
});

it('says that a link is cut off, wherever the cut falls', async () => {
  for (let length = 0; length < FROZEN.length; length += length < 20 ? 1 : 37) {
    await expect(decodeLink(FROZEN.slice(0, length))).rejects.toThrow('cut off');
  }
});

it('never misreads a link with a changed character', async () => {
  const json = await decodeLink(FROZEN);
  for (let index = 0; index < FROZEN.length; index += 13) {
    const changed = `${FROZEN.slice(0, index)}${FROZEN[index] === 'A' ? 'B' : 'A'}${FROZEN.slice(index + 1)}`;
    const outcome = await decodeLink(changed).catch((error: unknown) => error);
    expect(outcome === json || outcome instanceof Refusal).toBe(true);
  }
});

it('survives folded lines and a closing full stop', async () => {
  expect(await decodeLink(`${FROZEN.replace(/.{70}/g, '$&\n ')}).`)).toBe(await decodeLink(FROZEN));
});

it('refuses a newer version, a link that expands without bound, and other data', async () => {
  await expect(decodeLink(`2${FROZEN.slice(1)}`)).rejects.toThrow('newer Riskdeck');
  const body = gzipSync(Buffer.alloc(MOST_LINK_BYTES + 1)).toString('base64url');
  await expect(decodeLink(`1.${body.length}.${body}`)).rejects.toThrow('more than 32 MiB');
  expect(await encodeLink(' '.repeat(MOST_LINK_BYTES + 1))).toBeNull();
  expect(() => readShareData('[]')).toThrow('not a shared view');
  expect(() => readShareData('{"format":"riskdeck-workspace","version":1}')).toThrow('not valid');
});
