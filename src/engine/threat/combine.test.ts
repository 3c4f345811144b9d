import { expect, test } from 'vitest';
import { combineThreat } from './combine';
import { NO_THREAT_DATA, type EpssScores } from './model';

function epss(source: string, date: string | null, rows: Record<string, number>): EpssScores {
  const values = Object.values(rows);
  const complete = source === 'daily';
  return {
    source,
    date,
    complete,
    cves: Object.keys(rows),
    probabilities: values,
    percentiles: values,
  };
}

const held = { ...NO_THREAT_DATA, epss: epss('daily', '2031-01-10', { a: 0.1, b: 0.2 }) };

test('a whole feed replaces, and a missing one changes nothing', () => {
  const incoming = epss('daily', '2031-01-11', { c: 0.3 });
  expect(combineThreat(held, { epss: incoming }).epss).toBe(incoming);
  expect(combineThreat(held, { epss: null }).epss).toBe(held.epss);
  expect(combineThreat(NO_THREAT_DATA, { epss: epss('reply', null, {}) }).epss).toBeNull();
});

test.each([
  ['2031-01-11', 0.9],
  ['2031-01-09', 0.2],
  [null, 0.2],
])('an excerpt dated %s adds rows, and overrides only if it is as new', (date, b) => {
  expect(combineThreat(held, { epss: epss('reply', date, { b: 0.9, c: 0.3 }) }).epss).toEqual({
    ...epss('daily', '2031-01-10', { a: 0.1, b, c: 0.3 }),
    source: 'daily + reply',
  });
  expect(held.epss.percentiles).toEqual([0.1, 0.2]);
});

test('two excerpts are as old as the older', () => {
  const first = { ...NO_THREAT_DATA, epss: epss('reply', '2031-01-10', { a: 0.1 }) };
  expect(combineThreat(first, { epss: epss('reply', '2031-01-02', { b: 0.2 }) }).epss).toEqual(
    epss('reply', '2031-01-02', { a: 0.1, b: 0.2 }),
  );
});

test('a KEV excerpt and a later look-up take nothing away', () => {
  const entry = (cve: string, ransomware: boolean) => ({ cve, dateAdded: null, ransomware });
  const kev = { source: 'kev', date: '2031-01-10', complete: true, entries: [entry('a', true)] };
  const excerpt = { ...kev, complete: false, entries: [entry('a', false), entry('b', false)] };
  const aliases = [{ id: 'x', aliases: ['a'] }];
  expect(
    combineThreat(
      { kev, epss: null, aliases },
      { kev: excerpt, aliases: [{ id: 'x', aliases: [] }] },
    ),
  ).toEqual({
    kev: { ...kev, entries: [entry('a', true), entry('b', false)] },
    epss: null,
    aliases,
  });
});
