import { describe, expect, it } from 'vitest';
import { scanPluginExample } from '../../../tests/support/plugins';
import { scanExample } from '../../../tests/support/skill-packages';
import { CATALOGUE } from './catalogue';

it('gives every rule its own id', () => {
  expect(new Set(CATALOGUE.map((rule) => rule.id)).size).toBe(CATALOGUE.length);
});

describe.each(CATALOGUE)('$id', (rule) => {
  const ruleIdsIn = async (example: Parameters<typeof scanExample>[0]) =>
    (
      await ('.claude-plugin/plugin.json' in example ? scanPluginExample : scanExample)(example)
    ).findings.map((finding) => finding.ruleId);

  it('is fully described', () => {
    expect(rule.id).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
    expect(rule.reason).toMatch(/\.$/);
    expect(rule.remedy).toMatch(/\.$/);
    expect(rule.references.join(' ')).toMatch(/^((CWE|OWASP)-\S+ ?)+$/);
    expect(rule.examples.match).not.toHaveLength(0);
    expect(rule.examples.noMatch).not.toHaveLength(0);
  });

  it.each(rule.examples.match)('matches %j', async (example) => {
    expect(await ruleIdsIn(example)).toContain(rule.id);
  });

  it.each(rule.examples.noMatch)('does not match %j', async (example) => {
    expect(await ruleIdsIn(example)).not.toContain(rule.id);
  });
});
