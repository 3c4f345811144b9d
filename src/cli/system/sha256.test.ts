import { expect, it } from 'vitest';
import { sha256 as inThePage } from '../../engine/base/sha256';
import { sha256 } from './sha256';

it.each(['', 'café 🙂', 'half a pair \ud83d', new Uint8Array([0, 255, 7]).subarray(1)])(
  'gives the digest that the page gives (%#)',
  (content) => expect(sha256(content)).toBe(inThePage(content)),
);
