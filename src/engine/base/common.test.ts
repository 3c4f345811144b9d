import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeVisible, safeLink } from '../protocol/text';
import { jsonChunks } from './json-chunks';

describe('jsonChunks', () => {
  it('joins to what JSON.stringify writes', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const whole = { value, absent: undefined, long: Array.from({ length: 1001 }, () => 1) };
        expect([...jsonChunks(whole)].join('')).toBe(JSON.stringify(whole));
      }),
    );
  });
});

describe('text from inputs', () => {
  it('has its invisible characters spelt out, but not an emoji’s own', () => {
    expect(makeVisible('a\u200bb\u001b[2J\u202e\u{e0041}')).toBe(
      'a⟨U+200B⟩b⟨U+001B⟩[2J⟨U+202E⟩⟨U+E0041⟩',
    );
    expect(makeVisible('⚠️ 👩‍💻\r\n\tend')).toBe('⚠️ 👩‍💻\n\tend');
  });

  it('becomes a link only for http and https', () => {
    const links = [
      'https://example.com/a',
      'javascript:alert(1)',
      'data:text/html,x',
      '//example.com',
    ];
    expect(links.map(safeLink)).toEqual(['https://example.com/a', null, null, null]);
  });
});
