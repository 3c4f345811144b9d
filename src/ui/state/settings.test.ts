import { expect, it } from 'vitest';
import { DEFAULT_ADDRESSES } from '../../engine/protocol/services';
import { readSettings } from './settings';

it('keeps what was stored', () => {
  const addresses = { ...DEFAULT_ADDRESSES, osv: 'https://osv.example/v1' };
  const stored = { singleKeys: false, addresses, author: 'Ana' };
  expect(readSettings(stored)).toEqual(stored);
});

it.each([undefined, 'text', { author: 7, addresses: null }, { addresses: { kev: [] } }])(
  'gives the defaults in place of %j',
  (stored) => {
    const defaults = { singleKeys: true, addresses: DEFAULT_ADDRESSES, author: '' };
    expect(readSettings(stored)).toEqual(defaults);
  },
);
