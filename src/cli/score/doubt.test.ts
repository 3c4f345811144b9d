import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folderWith, riskdeck } from '../../../tests/support/command';
import { scoredReport } from '../../../tests/support/engine-scored';
import { decide } from '../../../tests/support/exporting';
import { mctsFinding, mctsReport } from '../../../tests/support/mcts-reports';
import { sessionWith } from '../../../tests/support/session';
import { skillIssue, skillspectorReport } from '../../../tests/support/skillspector-reports';

const fixture = (name: string) => readFileSync(`tests/fixtures/reports/${name}.json`, 'utf8');
/** A listed difference may quote the report's own claim. */
const unquoted = (text: string) => text.replace(/stated[": ]+SAFE/g, '');
const GREEN = '\u001B[32m';

function score(report: string | object, options = '', terminal = false) {
  const cwd = folderWith({ 'r.json': report });
  return riskdeck(`score r.json ${options}`.trim().split(' '), { cwd, terminal });
}

const findings = [mctsFinding('command_execution', 'critical')];
const clean = scoredReport();
const NEWER_SERVER = { ...clean, version: '0.9.0', findings };
const skill = (version: string, stated: object) => ({
  ...skillspectorReport({ version, issues: [skillIssue('P1', 'LOW')] }),
  risk_assessment: stated,
});

describe('an unverifiable report is gated on the worse of its two scores', () => {
  const { score_v2: v2, ...risky } = scoredReport({ findings });
  const otherWeights = {
    ...risky,
    score_v2: {
      ...v2,
      absolute_risk: 0,
      risk_level: 'low',
      weights_profile: 'other',
      basis: { ...v2.basis, weights_hash: '0', weights_profile: 'other' },
    },
  };
  it.each([
    ['a newer SkillSpector that states 0', fixture('newer-skillspector'), '--max-skill-score 20'],
    ['one that states more', skill('9.0.0', { score: 60 }), '--max-skill-score 20'],
    ['a newer MCTS that states 100', NEWER_SERVER, '--min-score 90'],
    ['its count of critical findings', NEWER_SERVER, '--fail-on-critical'],
    ['its risk', NEWER_SERVER, '--max-absolute-risk 0'],
    [
      'a risk of 0 by unknown weights, beside fields that mismatch',
      otherWeights,
      '--max-absolute-risk 0',
    ],
  ])('%s', async (_, report, gate) => {
    const { code, stdout } = await score(report, gate);
    expect(stdout).toMatch(/Unverifiable|Mismatch/);
    expect(code).toBe(1);
  });

  it('passes when both do', async () => {
    expect((await score(skill('9.0.0', { score: 0 }), '--max-skill-score 20')).code).toBe(0);
  });
});

describe('a report that gives only totals', () => {
  it.each([
    [fixture('totals-only'), 'states 4 findings and lists none'],
    [{ ...scoredReport({ findings }), findings: [] }, 'states 1 finding and lists none'],
    [skillspectorReport({ score: 70 }), 'implies findings, and it lists none'],
  ])('says what it leaves out: %#', async (report, words) => {
    const { code, stdout } = await score(report, '--fail-on-inconclusive');
    expect(stdout.replace(/\s+/g, ' ')).toContain(words);
    expect(stdout).not.toContain('No findings count');
    expect(code).toBe(1);
  });
});

describe.each([
  ['a server with no tools', mctsReport({ tools: [] }), '--min-score 1'],
  ['a failing server with no tools', mctsReport({ tools: [], findings }), '--min-score 1'],
  [
    'an incomplete scan',
    skillspectorReport({ completeness: { is_complete: false } }),
    '--max-skill-score 99',
  ],
  ['an understated skill', fixture('newer-skillspector'), '--max-skill-score 100'],
  [
    'a skill called SAFE at 90',
    skill('9.0.0', { score: 90, recommendation: 'SAFE' }),
    '--max-skill-score 99',
  ],
  ['totals', fixture('totals-only'), '--max-skill-score 99'],
])('%s', (_, report, gate) => {
  it.each(['text', 'markdown', 'csv', 'sarif'])(
    'is neither safe, graded nor green in %s',
    async (format) => {
      const { code, stdout, stderr } = await score(report, `${gate} --format ${format}`, true);
      expect(unquoted(stdout)).not.toMatch(/\bsafe\b|\bgrade [A-F]\b/i);
      expect(stdout).not.toContain(GREEN);
      expect(stderr).toContain('passed on an inconclusive result');
      expect(code).toBe(0);
    },
  );

  it('is not SAFE in JSON', async () => {
    expect(unquoted((await score(report, '--format json')).stdout)).not.toMatch(
      /"safe"|"grade [A-F]"/i,
    );
  });
});

it('a clean result is still green, and warns of nothing', async () => {
  const { stdout, stderr } = await score(clean, '--min-score 1', true);
  expect(stdout).toContain(GREEN);
  expect(stderr).not.toContain('inconclusive');
});

it.each(['accepted', 'false_positive'] as const)(
  'a skill whose findings are %s reads Accepted',
  async (status) => {
    const session = await sessionWith({
      'r.json': skillspectorReport({ issues: [skillIssue('P1', 'CRITICAL')] }),
    });
    decide(session, 0, '', status);
    expect(session.summary().subjects[0]).toMatchObject({
      verdict: 'Accepted',
      tone: 'caution',
      reason: 'Every finding is dismissed. With what was dismissed, it scores 50.',
    });
    const { code, stdout } = await score(session.save(), '--max-skill-score 20');
    expect(stdout).not.toMatch(/\bsafe\b/i);
    expect(code).toBe(0);
  },
);
