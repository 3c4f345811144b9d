import { describe, expect, it } from 'vitest';
import { dataFormatOf, readSkill, readValues } from '../../../../../tests/support/read-reports';
import { skillIssue, skillspectorReport } from '../../../../../tests/support/skillspector-reports';
import { assessSkill } from '../assess';

const REPORT = skillspectorReport({
  score: 25,
  issues: [skillIssue('P1', 'HIGH', { line: 7, match: 'ignore it' })],
});

function outline(...values: unknown[]) {
  return readValues(...values).documents.map((item) => {
    if (item.kind !== 'skill') return item.kind;
    const { risk, integrity } = assessSkill(item.facts);
    return `${item.source} ${risk.score} ${risk.recommendation} ${integrity.status}`;
  });
}

describe('SkillSpector JSON', () => {
  it('keeps what a finding says, and ignores fields that it does not know', () => {
    expect(readSkill({ ...REPORT, later: true })).toMatchObject({
      name: 'note-taker',
      origin: { era: 'C', version: '2.9.6' },
      findings: [
        {
          ruleId: 'P1',
          message: 'Pattern of P1',
          locations: [{ file: 'SKILL.md', line: 7, snippet: 'ignore it' }],
        },
      ],
    });
  });

  it('reads several reports in one file', () => {
    expect(outline(REPORT, skillspectorReport({ era: 'A' }))).toEqual([
      'in/report.json#1 25 CAUTION verified',
      'in/report.json#2 0 SAFE verified',
    ]);
  });

  it('refuses a report without its issues, and an unknown severity', () => {
    expect(() => readValues({ ...REPORT, issues: undefined })).toThrow(/issues: /);
    expect(() => readValues({ ...REPORT, issues: [{ id: 'P1', severity: 'SEVERE' }] })).toThrow(
      /issues\[0\]\.severity/,
    );
  });
});

describe('multi-skill reports', () => {
  const whole = { ...REPORT, name: 'notes', path: 'notes', risk_score: 25 };
  const multi = (skills: object[], max_risk_score: number) => ({
    multi_skill: true,
    skill_count: skills.length,
    max_risk_score,
    skills,
  });

  it('give a subject for every entry, and never SAFE for a stub', () => {
    const stubs = [
      { name: 'old', path: 'old', risk_score: 60, risk_severity: 'HIGH' },
      { name: 'broken', error: 'timed out' },
      { omitted: true, reason: 'limit' },
    ];
    expect(outline(multi([whole, ...stubs], 60))).toEqual([
      'in/report.json/notes 25 CAUTION verified',
      'in/report.json/old 60 DO_NOT_INSTALL unverifiable',
      'in/report.json/broken 0 CAUTION unverifiable',
      'in/report.json/Unscanned skills (entry 4) 0 CAUTION unverifiable',
    ]);
  });

  it('check the repeated scores', () => {
    const mismatch = ['in/report.json/notes 25 CAUTION mismatch'];
    expect(outline(multi([whole], 5))).toEqual(mismatch);
    expect(outline(multi([{ ...whole, risk_score: 5 }], 5))).toEqual(mismatch);
  });

  it('warn of skills that are counted and not listed', () => {
    expect(readValues({ ...multi([whole], 90), skill_count: 3 }).warnings).toEqual([
      expect.stringContaining('counts 3 skills and lists 1'),
    ]);
  });
});

describe('SkillSpector SARIF', () => {
  const result = (ruleId: string, level: string, uri: string, more: object = {}) => ({
    ruleId,
    level,
    message: { text: 'Found' },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 3 } } }],
    ...more,
  });
  const sarif = (version: string, results: object[], invocations?: object[]) => ({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'skillspector', version } }, results, invocations }],
  });

  it('recovers era A’s severities and scripts from rule ids and file names', () => {
    const facts = readSkill(
      sarif('2.2.3', [result('TT3', 'error', 'run.py'), result('EA3', 'note', 'SKILL.md')]),
    );
    expect(assessSkill(facts)).toMatchObject({
      risk: { score: 71 },
      integrity: { status: 'computed' },
      caveat: expect.stringMatching(/estimate/),
    });
  });

  it('uses the true severity and confidence, and scores no suppressed result', () => {
    const properties = { severity: 'CRITICAL', confidence: 0.5 };
    const suppressions = [{ kind: 'external', justification: 'Known' }];
    const facts = readSkill(
      sarif(
        '2.9.6',
        [
          result('P1', 'error', 'a.md', { properties }),
          result('P2', 'error', 'a.md', { suppressions }),
        ],
        [{}],
      ),
    );
    expect([assessSkill(facts).risk.score, facts.findings[1]?.suppression]).toEqual([25, 'Known']);
  });

  it('does not show a failed scan as clean', () => {
    expect(outline(sarif('2.9.6', [], [{ executionSuccessful: false }]))).toEqual([
      'in/report.json 0 CAUTION computed',
    ]);
  });
});

describe('lists of findings', () => {
  const findings = [
    { rule_id: 'R1', severity: 'critical', file: 'a.py', start_line: 1, message: 'Bad' },
    { rule_id: 'R2' },
  ];

  it('are read as an array, an object or one finding a line', () => {
    expect(outline(findings)).toEqual(['in/report.json 55 DO_NOT_INSTALL computed']);
    expect(outline(...findings)).toEqual(outline(findings));
    expect(outline({ findings, has_executable_scripts: true })).toEqual([
      'in/report.json 71 DO_NOT_INSTALL computed',
    ]);
    expect(outline({ issues: findings, metadata: { has_executable_scripts: true } })).toEqual([
      'in/report.json 71 DO_NOT_INSTALL computed',
    ]);
    expect(readSkill(findings).findings[0]).toMatchObject({
      message: 'Bad',
      locations: [{ file: 'a.py', line: 1 }],
    });
  });

  it.each([
    [[]],
    [[{ id: 'CVE-2024-0001', severity: 'high' }]],
    [[{ package: 'left', severity: 'high' }]],
    [{ findings: [] }],
  ])('do not claim %j', (value) => {
    expect(dataFormatOf(value)?.id).not.toBe('finding-list');
  });
});
