import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { readValues } from '../../../../tests/support/read-reports';
import { parsePolicy } from './file';
import { STARTER_POLICY } from '../../policy/model';
import { policyToYaml } from './write';
import { POLICY_FLAGS, policyFromFlags, policyToFlags } from './flags';
import { GATE_FIELDS } from '../../subjects/gates';
import type { Policy } from '../../policy/model';

const EVERYTHING: Policy = {
  ...STARTER_POLICY,
  fail_on_critical: true,
  max_high: 2,
  min_security_score: 45,
  max_absolute_risk: 300,
  max_worst_absolute_risk: 400,
  max_risk_level: 'medium',
  min_category_score_v2: { privilege: 60, protocol: 80 },
  findings_trust_mode: 'off',
  fail_on_priority_min: 70,
  min_evidence_strength: 'strong',
  allowed_servers: ['notes, shared', 'no'],
  blocked_servers: ['old'],
  max_skill_score: 20,
  fail_on_bucket: 'REVIEW',
  due_days: { FIX_TODAY: 1, SCHEDULE: 90 },
  fail_on_mismatch: true,
  fail_on_inconclusive: true,
  require_approval: true,
};

function fromArguments(words: string[], base?: Policy) {
  const rest = [...words];
  const given: [string, string?][] = [];
  for (let flag = rest.shift(); flag !== undefined; flag = rest.shift()) {
    given.push([
      flag,
      POLICY_FLAGS.find((known) => known.flag === flag)?.argument ? rest.shift() : undefined,
    ]);
  }
  return policyFromFlags(given, base);
}
const fromLine = (line: string, base?: Policy) => fromArguments(line.split(' '), base);

describe('the policy file', () => {
  it('comes back whole from YAML of either version, and from flags', () => {
    expect(Object.keys(EVERYTHING).sort()).toEqual(GATE_FIELDS.map(({ key }) => key).sort());
    expect(parsePolicy(parse(policyToYaml(EVERYTHING)))).toEqual(EVERYTHING);
    expect(parsePolicy(parse(policyToYaml(EVERYTHING), { version: '1.1' }))).toEqual(EVERYTHING);
    expect(fromArguments(policyToFlags(EVERYTHING))).toEqual(EVERYTHING);
  });

  it.each([
    [null, {}],
    [{ max_high: null, max_risk_level: 'HIGH' }, { max_risk_level: 'high' }],
    [{ findings_trust_mode: false }, { findings_trust_mode: 'off' }],
    [{ allowlist: 'a', allowed_servers: ['b'] }, { allowed_servers: ['a', 'b'] }],
    [
      { fail_on_category: ['Injection:3', { execution: 4 }] },
      { fail_on_category: { injection: 3, execution: 4 } },
    ],
  ])('reads %j', (value, policy) => {
    expect(parsePolicy(value)).toEqual(policy);
  });

  it.each([
    ['min_scroe: 70', /unknown key "min_scroe"/],
    ['{"min_score": 70, "__proto__": 1}', /unknown key "__proto__"/],
    ['min_score: 101', /min_score cannot be 101\. Give a whole number from 0 to 100/],
    ['max_high: -1', /0 or more/],
    ['max_risk_level: severe', /one of low, medium, high, critical/],
    ['fail_on_critical: maybe', /true or false/],
    ['fail_on_category: {supply_chain: 5}', /no category "supply_chain"/],
    ['fail_on_category: 5', /such as permissions:10/],
    ['min_category_score_v2: {privilege: 101}', /on its scale/],
  ])('refuses %s', (text, message) => {
    expect(() => readValues(parse(text))).toThrow(message);
  });
});

describe('gate flags', () => {
  it('give the published starter policy', () => {
    const line =
      '--min-score 75 --max-critical 0 --fail-on-category permissions:10 --fail-on-category injection:12 --fail-on-category execution:10';
    expect(fromLine(line)).toEqual(STARTER_POLICY);
    expect(policyToFlags(STARTER_POLICY).join(' ')).toBe(line);
  });

  it('override the file, category by category, and the last value wins', () => {
    expect(
      fromLine(
        '--min-score 60 --fail-on-category injection:1,jailbreak:2,injection:11',
        STARTER_POLICY,
      ),
    ).toEqual({
      min_score: 60,
      max_critical: 0,
      fail_on_category: { permissions: 10, injection: 11, execution: 10, jailbreak: 2 },
    });
  });

  it('expand --ci, keeping a minimum given anywhere', () => {
    expect(fromLine('--ci')).toEqual({ fail_on_critical: true, min_score: 70 });
    expect(fromLine('--ci-trust')).toEqual({
      fail_on_critical: true,
      min_score: 70,
      findings_trust_mode: 'enforce',
    });
    expect([
      fromLine('--min-score 0 --ci').min_score,
      fromLine('--ci', { min_score: 90 }).min_score,
    ]).toEqual([0, 90]);
  });

  it.each([
    '--min-score 7e1',
    '--min-score',
    '--max-high 1.5',
    '--fail-on-category injection',
    '--fail-on-category ,',
    '--fail-on-bucket soon',
    '--lenient',
  ])('refuse %s, naming the flag', (line) => {
    expect(() => fromLine(line)).toThrow(line.split(' ')[0]);
  });
});
