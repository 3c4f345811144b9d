import { expect, test } from 'vitest';
import { alertOf, drop, fixture } from '../../../../../tests/support/read-alerts';
import { applyVex } from './apply';

const CSAF = fixture('scans/csaf.json');

test.each([
  ['the version of its branch', true, 'CVE-2031-10001', '1.0.0', 'shop'],
  ['a version in the range of its branch', true, 'CVE-2031-10001', '2.5.0', 'shop'],
  ['a version that no branch has', false, 'CVE-2031-10001', '1.0.1', 'shop'],
  ['a part of this product', true, 'CVE-2031-10001', '3.0.0', 'shop'],
  ['a part of another product', false, 'CVE-2031-10001', '3.0.0', 'till'],
  ['a product whose flag is another’s', false, 'CVE-2031-10002', '1.0.0', 'shop'],
  ['an affected product', false, 'CVE-2031-10002', '2.5.0', 'shop'],
  ['an advisory with a bug tracker’s number', false, '901', '1.0.0', 'shop'],
])('CSAF clears %s: %s', async (_, isCleared, id, version, project) => {
  const alert = alertOf({ id, versions: [version] });
  const { effects } = applyVex([alert], (await drop(CSAF)).vex, () => [id], { name: project });
  expect(effects.get(0)?.[0]?.reachable.value === false).toBe(isCleared);
});

test.each([
  [/no longer valid/, CSAF.replace('csaf_vex', 'csaf_withdrawn')],
  [/no product’s status/, { document: { csaf_version: '2.0' } }],
  [/product_status/, CSAF.replace('"known_affected": [', '"known_affected": [7,')],
])('CSAF is refused: %s', async (why, content) => {
  expect((await drop(content)).error).toMatch(why);
});
