import { describe, expect, it } from 'vitest';
import { scanPluginExample } from '../../../tests/support/plugins';
import { scanExample } from '../../../tests/support/skill-packages';
import { scanServerExample } from '../../../tests/support/servers';
import { CATALOGUE } from './catalogue';
import { NOT_FOR_SERVERS } from './targets/server/target';
import { SERVER_RULES } from './rules/server/index';

it('gives every rule its own id', () => {
  expect(new Set(CATALOGUE.map((rule) => rule.id)).size).toBe(CATALOGUE.length);
});

it('withholds from servers only rules that exist', () => {
  expect(CATALOGUE.map(({ id }) => id)).toEqual(expect.arrayContaining([...NOT_FOR_SERVERS]));
});

describe.each(CATALOGUE)('$id', (rule) => {
  const isForServers = SERVER_RULES.some(({ id }) => id === rule.id);
  const ruleIdsIn = async (example: Parameters<typeof scanExample>[0]) =>
    (
      await (
        isForServers
          ? scanServerExample
          : '.claude-plugin/plugin.json' in example
            ? scanPluginExample
            : scanExample
      )(example)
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
