import { describe, expect, it } from 'vitest';
import { scoredReport } from '../../../tests/support/engine-scored';
import { mctsFinding, truncatedMctsReport } from '../../../tests/support/mcts-reports';
import { readServer, readSkill } from '../../../tests/support/read-reports';
import { evaluateGates } from '../policy/evaluate';
import { policySchema, STARTER_POLICY, type Policy } from '../policy/model';
import { alertsKind } from './alerts/kind';
import { GATES, gatesThatApplyToNone, policyWarnings } from './gates';
import { SERVER_GATES } from './server/gates/table';
import { assessServer } from './server/score/assess';
import { assessSkill } from './skill/assess';
import { skillKind } from './skill/kind';

// Overall 50, permissions 10, privilege tile 80, v2 risk 158 + 430 = 588 (high, security score 18).
const REPORT = scoredReport({
  trustMode: 'warn',
  findings: [
    mctsFinding('permission_analyzer', 'high', {
      priority_score: 40,
      evidence_strength: 'moderate',
    }),
    mctsFinding('jailbreak', 'critical', { display_severity: 'medium', priority_score: 10 }),
  ],
});

function judge(policy: Policy, report: unknown = REPORT, without: number[] = []) {
  const facts = readServer(report);
  return evaluateGates(SERVER_GATES, policy, {
    facts,
    assessment: assessServer(facts, new Set(without), policy),
  });
}
const passes = (...args: Parameters<typeof judge>) => judge(...args).map(({ passed }) => passed);
const ENFORCE = { findings_trust_mode: 'enforce' } as const;

describe('server gates', () => {
  it.each<[Policy, Policy]>([
    [{ min_score: 50 }, { min_score: 51 }],
    [{ max_critical: 1 }, { max_critical: 0 }],
    [{ max_high: 1 }, { max_high: 0 }],
    [{ fail_on_critical: true, ...ENFORCE }, { fail_on_critical: true }],
    [{ fail_on_category: { permissions: 11 } }, { fail_on_category: { permissions: 10 } }],
    [{ fail_on_category: { shadowing: 1 } }, { fail_on_category: { shadowing: 0 } }],
    [{ min_security_score: 18 }, { min_security_score: 19 }],
    [{ max_absolute_risk: 588 }, { max_absolute_risk: 587 }],
    [{ max_worst_absolute_risk: 588 }, { max_worst_absolute_risk: 587 }],
    [{ max_risk_level: 'high' }, { max_risk_level: 'medium' }],
    [{ min_category_score_v2: { privilege: 80 } }, { min_category_score_v2: { privilege: 81 } }],
    [
      { fail_on_priority_min: 41, ...ENFORCE },
      { fail_on_priority_min: 40, ...ENFORCE },
    ],
    [{ fail_on_priority_min: 40 }, { fail_on_priority_min: 40, ...ENFORCE }],
    [
      { fail_on_priority_min: 0, min_evidence_strength: 'strong', ...ENFORCE },
      { fail_on_priority_min: 0, min_evidence_strength: 'moderate', ...ENFORCE },
    ],
    [{ allowed_servers: ['servers/notes-server'] }, { allowed_servers: ['other'] }],
    [{ blocked_servers: ['other'] }, { blocked_servers: ['notes-server'] }],
  ])('pass %j and fail %j', (lenient, strict) => {
    expect([passes(lenient), passes(strict)]).toEqual([[true], [false]]);
  });

  it('give the value, the limit and a sentence', () => {
    expect(judge(STARTER_POLICY).filter(({ passed }) => !passed)).toMatchObject([
      { gate: 'min_score', value: '50', limit: 'at least 75' },
      { gate: 'max_critical', message: 'Critical count is 1; the policy asks for at most 0.' },
      { gate: 'fail_on_category:permissions', label: 'Permissions risk', limit: 'less than 10' },
    ]);
    expect(passes(STARTER_POLICY, REPORT, [0, 1])).toEqual(Array(5).fill(true));
  });

  it('fail when the report cannot show that they pass', () => {
    const v2: Policy = {
      min_security_score: 0,
      max_absolute_risk: 9999,
      max_risk_level: 'critical',
      min_category_score_v2: { protocol: 1 },
    };
    expect(passes(v2, { ...REPORT, score_v2: null })).toEqual(Array(4).fill(false));
    const hidden: Policy = {
      fail_on_category: { jailbreak: 10 },
      min_category_score_v2: { injection: 66 },
      fail_on_priority_min: 90,
      ...ENFORCE,
    };
    expect(judge(hidden, truncatedMctsReport(REPORT, 1)).map(({ value }) => value)).toEqual(
      Array(3).fill('unknown'),
    );
    const unranked = scoredReport({ findings: [mctsFinding('jailbreak', 'high')] });
    expect(passes({ fail_on_priority_min: 1, ...ENFORCE }, unranked)).toEqual([false]);
  });

  it('judge the recomputed score of an edited report', () => {
    const forged = { ...REPORT, score: { ...REPORT.score, overall: 99 } };
    expect(passes({ min_score: 75, fail_on_mismatch: true }, forged)).toEqual([false, false]);
    expect(passes({ fail_on_mismatch: true, fail_on_inconclusive: true })).toEqual([true, true]);
    expect(
      passes({ min_score: 75, fail_on_inconclusive: true }, scoredReport({ tools: [] })),
    ).toEqual([true, false]);
  });

  it('come closer to passing with each fix, even beyond a cap', () => {
    const report = scoredReport({
      findings: Array.from({ length: 14 }, () => mctsFinding('jailbreak', 'critical')),
    });
    const policy: Policy = {
      ...STARTER_POLICY,
      fail_on_category: { jailbreak: 5 },
      max_risk_level: 'low',
      min_security_score: 50,
      min_category_score_v2: { injection: 90 },
    };
    const before = judge(policy, report);
    const stuck = judge(policy, report, [0]).filter(
      ({ shortfall }, index) => shortfall >= before[index]!.shortfall,
    );
    expect(stuck.map(({ gate }) => gate)).toEqual([]);
  });
});

describe('skill and alert gates', () => {
  const skill = (value: unknown) => ({
    assessment: assessSkill(readSkill(value)),
  });

  it('hold a skill to its highest score', () => {
    const results = [25, 24].flatMap((max_skill_score) =>
      evaluateGates(
        skillKind.gates,
        { max_skill_score, min_score: 99 },
        skill([{ severity: 'high' }]),
      ),
    );
    expect(results.map(({ passed }) => passed)).toEqual([true, false]);
  });

  it('do not pass a skill that was never scanned', () => {
    const stub = skill({ multi_skill: true, skills: [{ name: 'broken', error: 'timed out' }] });
    expect(evaluateGates(skillKind.gates, { max_skill_score: 50 }, stub)).toMatchObject([
      { passed: false, value: 'unknown' },
    ]);
  });

  it('fail on a bucket and on every more urgent one', () => {
    const assessment = {
      openBuckets: { FIX_TODAY: 0, REVIEW: 2, SCHEDULE: 0, DEFER: 5 },
      integrity: { status: 'computed', explanation: '', differences: [] },
      inconclusive: null,
    } as const;
    const values = (['FIX_TODAY', 'REVIEW', 'SCHEDULE', 'DEFER'] as const).flatMap(
      (fail_on_bucket) =>
        evaluateGates(alertsKind.gates, { fail_on_bucket }, { assessment }).map(
          ({ value, passed }) => `${value} ${passed}`,
        ),
    );
    expect(values).toEqual(['0 true', '2 false', '2 false', '7 false']);
  });
});

describe('a policy as a whole', () => {
  it('has one gate for each key', () => {
    expect(GATES.map(({ key }) => key).sort()).toEqual(policySchema.keyof().options.toSorted());
  });

  it('knows which subjects it applies to', () => {
    const policy: Policy = {
      min_score: 0,
      max_skill_score: 20,
      fail_on_critical: false,
      allowed_servers: [],
      ...ENFORCE,
    };
    expect(gatesThatApplyToNone(policy, ['skill', 'alerts'])).toEqual(['min_score']);
  });

  it.each<[Policy, RegExp]>([
    [{ min_score: 0 }, /never fail/],
    [{ fail_on_category: { execution: 0 } }, /never pass/],
    [{ fail_on_category: { execution: 16 } }, /never fail.*capped at 15/],
    [{ min_security_score: 0 }, /never fail/],
    [{ max_risk_level: 'critical' }, /never fail/],
    [{ min_category_score_v2: { protocol: 0 } }, /never fail/],
    [{ fail_on_priority_min: 50 }, /never fail unless/],
    [{ min_evidence_strength: 'strong' }, /no effect/],
    [{ allowed_servers: ['a'], blocked_servers: ['a'] }, /never pass/],
    [{ max_skill_score: 100 }, /never fail/],
    [{ enforce_bronze_facts: true }, /while MCTS scans/],
  ])('warns of %j', (policy, warning) => {
    expect(policyWarnings(policy)).toEqual([expect.stringMatching(warning)]);
  });

  it('has nothing to say against the starter policy, or a limit at its cap', () => {
    expect(policyWarnings({ ...STARTER_POLICY, fail_on_category: { execution: 15 } })).toEqual([]);
  });
});
