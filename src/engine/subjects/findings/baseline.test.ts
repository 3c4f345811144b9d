import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSkill, readValues } from '../../../../tests/support/read-reports';
import { baselineReason } from './baseline';
import { compileWildcards } from './wildcards';

describe('globs', () => {
  it.each([
    ['scripts/*', 'scripts/deep/run.py', true],
    ['*.py', 'run.pyc', false],
    ['PE?', 'PE3', true],
    ['PE?', 'PE', false],
    ['P[1-3]', 'P2', true],
    ['P[!1-3]', 'P2', false],
    ['[]a]', ']', true],
    ['[a-]', '-', true],
    ['a[b', 'a[b', true],
    ['a.c', 'abc', false],
    ['?', '😀', true],
    ['**x', 'line\nx', true],
  ])('%s against %j is %s', (pattern, text, expected) => {
    expect(compileWildcards(pattern)(text)).toBe(expected);
  });

  it('agrees with the equivalent regular expression', () => {
    const word = (letters: string) =>
      fc.string({ unit: fc.constantFrom(...letters.split('')), maxLength: 8 });
    fc.assert(
      fc.property(word('ab*?'), word('ab/'), (pattern, text) => {
        const twin = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
        expect(compileWildcards(pattern)(text)).toBe(twin.test(text));
      }),
    );
  });

  it('finishes on a pattern that would make a backtracking matcher hang', () => {
    expect(compileWildcards(`${'*a'.repeat(200)}b`)('a'.repeat(20_000))).toBe(false);
  });
});

describe('baselines', () => {
  const finding = readSkill([
    { rule_id: 'PE3', file: 'scripts/ci/push.py', message: 'Credential Access' },
  ]).findings[0]!;
  const reasonUnder = (rule: object, subject = finding) =>
    baselineReason({ rules: [{ reason: 'Known', ...rule }], fingerprints: 0 }, subject);

  it('needs every given glob to match, and ignores case only in the message', () => {
    expect(reasonUnder({ id: 'PE*', path: 'scripts/*', message: '*CREDENTIAL*' })).toBe('Known');
    expect(reasonUnder({ id: 'PE*', path: 'docs/*' })).toBeUndefined();
    expect(reasonUnder({ id: 'pe3' })).toBeUndefined();
  });

  it('keeps a finding that also occurs outside the path', () => {
    const locations = [...finding.locations, { file: 'SKILL.md', line: 2 }];
    expect(reasonUnder({ path: 'scripts/*' }, { ...finding, locations })).toBeUndefined();
  });

  it('reads the rules and warns that fingerprints cannot be applied', () => {
    const rules = [{ id: 'PE3', path: null, reason: 'Known' }];
    const { documents, warnings } = readValues({
      version: 2,
      rules,
      fingerprints: [{ hash: 'sha256:0' }],
    });
    expect(documents).toMatchObject([
      { baseline: { rules: [{ id: 'PE3', reason: 'Known' }], fingerprints: 1 } },
    ]);
    expect(warnings).toEqual([expect.stringContaining('1 fingerprint cannot be applied')]);
  });

  it.each([
    [{ reason: 'Everything' }, /at least one of id, path and message/],
    [{ id: 'PE3' }, /rules\[0\]\.reason/],
    [{ id: 'PE3', paht: 'docs/*', reason: 'Known' }, /paht/],
  ])('refuses the rule %j', (rule, message) => {
    expect(() => readValues({ version: 2, rules: [rule] })).toThrow(message);
  });
});
