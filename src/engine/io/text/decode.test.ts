import { describe, expect, it } from 'vitest';
import { decodeText } from './decode';

const wide = (text: string) => Buffer.from(text, 'utf16le');
const LONG = '{"id": "CVE-2021-44228"},\n'.repeat(12_000);

describe('decodeText', () => {
  it.each([
    ['nothing', ''],
    ['one accent', 'é'],
    ['an accent after a long plain start', `${LONG}é`],
    ['colours', '\u001b[1;39m{\u001b[0m'],
    ['a few colours and a late accent', `\u001b[0m${LONG}é`],
    ['a claim to be something else', '<meta charset="windows-1252">é'],
    ['a picture’s signature', 'GIF89a é'],
    ['what UTF-7 would read otherwise', '+/v8 +AGE-'],
  ])('keeps UTF-8 with %s', (_, text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
    expect(decodeText(Buffer.from(`\uFEFF${text}`))).toBe(text);
  });

  it.each(['[]', 'CVE-2021-44228', '漢字だけ', `${LONG}é`])(
    'follows a UTF-16 mark (%#)',
    (text) => {
      expect(decodeText(wide(`\uFEFF${text}`))).toBe(text);
      expect(decodeText(wide(`\uFEFF${text}`).swap16())).toBe(text);
    },
  );

  it.each(['{"name": "café"}', '漢字 is the name of this one', '[]', 'CVE-2021-44228\n'])(
    'finds UTF-16 without a mark: %j',
    (text) => {
      expect([decodeText(wide(text)), decodeText(wide(text).swap16())]).toEqual([text, text]);
    },
  );

  it.each(['', LONG])('reads Windows-1252, wherever its first sign comes (%#)', (start) => {
    expect(decodeText(Buffer.from(`${start}"\x80\xe9\x92"`, 'latin1'))).toBe(`${start}"€é’"`);
  });
});
