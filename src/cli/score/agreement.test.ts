import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  cveId,
  dependabotExport,
  kevCatalogue,
  RISK_CONTEXT_YAML,
  today,
} from '../../../tests/support/alert-files';
import { anyAlertFiles, anyEdit } from '../../../tests/support/arbitraries';
import { folderWith, riskdeck } from '../../../tests/support/command';
import { scoredReport } from '../../../tests/support/engine-scored';
import { mctsFinding } from '../../../tests/support/mcts-reports';
import { everyRow, type Files, must, sessionWith } from '../../../tests/support/session';
import { skillIssue, skillspectorReport } from '../../../tests/support/skillspector-reports';
import { jsonChunks } from '../../engine/base/json-chunks';
import { Advice } from '../../engine/output/advice/advice';
import { type Policy, STARTER_POLICY } from '../../engine/policy/model';
import { BUCKETS } from '../../engine/protocol/alerts';
import { CI_COMMAND, WORKSPACE_FILE } from '../../engine/protocol/ci';
import { RISK_LEVELS } from '../../engine/protocol/servers';
import { SEVERITIES } from '../../engine/protocol/severity';
import type { Session } from '../../engine/workspace/session';

interface Result {
  subjects: { verdict: string }[];
  gate_violations: { gate: string; message: string }[];
}

function inPage(session: Session) {
  const failed = new Advice(session)
    .policy()
    .results.flatMap(({ gates }) => gates.filter(({ passed }) => !passed));
  return {
    code: failed.length > 0 ? 1 : 0,
    verdicts: session
      .summary()
      .subjects.map(({ verdict }) => verdict)
      .sort(),
    failures: failed.map(({ gate, message }) => `${gate} ${message}`).sort(),
  };
}

/** Runs the command that the Policy page offers, beside the file that it offers. */
async function inCi(session: Session, scans: Files = {}, others: Files = {}) {
  const saved = [...jsonChunks(session.save())].join('');
  const cwd = folderWith({ ...(scans as object), ...(others as object), [WORKSPACE_FILE]: saved });
  const words = [...CI_COMMAND.split(' ').slice(1), ...Object.keys(scans), '--format', 'json'];
  const { code, stdout, stderr } = await riskdeck(words, { cwd });
  const { subjects, gate_violations: failed } = JSON.parse(stdout) as Result;
  const verdicts = subjects.map(({ verdict }) => verdict).sort();
  return {
    code,
    verdicts,
    failures: failed.map(({ gate, message }) => `${gate} ${message}`).sort(),
    stderr,
  };
}

const anySkill = fc
  .array(fc.constantFrom(...SEVERITIES), { maxLength: 4 })
  .map((levels) =>
    skillspectorReport({ issues: levels.map((level, at) => skillIssue(`P${at + 1}`, level)) }),
  );
const anyServer = fc
  .tuple(fc.uniqueArray(fc.constantFrom(...RISK_LEVELS)), fc.constantFrom(['search'], []))
  .map(([levels, tools]) =>
    scoredReport({
      tools,
      findings: levels.map((level) => mctsFinding('command_execution', level)),
    }),
  );
const anyScan = fc
  .array(fc.constantFrom('web/package-lock.json', 'tools/package-lock.json', 'package-lock.json'), {
    minLength: 1,
    maxLength: 4,
  })
  .map((manifests) => dependabotExport(manifests.map((manifest) => ({ manifest }))));
const anyPolicy: fc.Arbitrary<Policy> = fc.record(
  {
    min_score: fc.nat(100),
    max_critical: fc.nat(1),
    max_risk_level: fc.constantFrom(...RISK_LEVELS),
    max_skill_score: fc.nat(100),
    fail_on_bucket: fc.constantFrom(...BUCKETS),
    fail_on_mismatch: fc.boolean(),
    fail_on_inconclusive: fc.boolean(),
  },
  { requiredKeys: [], noNullPrototype: true },
);
const anyWorkspace = fc.record({
  reports: fc.record(
    { 'skill.json': anySkill, 'server.json': anyServer, 'alerts.json': anyScan },
    { requiredKeys: [] },
  ),
  batch: anyAlertFiles,
  withRequest: fc.boolean(),
  policy: anyPolicy,
  edits: fc.array(fc.tuple(fc.nat(), anyEdit), { maxLength: 12 }),
  dismissed: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SEVERITIES)), { maxLength: 3 }),
});

it('gives the page’s result for any workspace, alone or with its scans given again', async () => {
  const codes = new Set<number>();
  await fc.assert(
    fc.asyncProperty(
      anyWorkspace,
      async ({ reports, batch, withRequest, policy, edits, dismissed }) => {
        const { 'request.json': request, ...feeds } = batch;
        const scans =
          withRequest || Object.keys(reports).length === 0
            ? { ...reports, 'request.json': request }
            : reports;
        const session = await sessionWith(
          { ...scans, ...feeds, 'risk-context.yaml': RISK_CONTEXT_YAML },
          today,
        );
        const ids = session.summary().subjects.map(({ id }) => id);
        const pick = (at: number) => ids[at % ids.length]!;
        must(session, { type: 'setPolicy', policy });
        for (const [at, edit] of edits) session.run(edit(pick(at)));
        for (const [at, severity] of dismissed) {
          const ruling = {
            status: 'accepted',
            reason: 'Known',
            date: today(),
            expires: null,
          } as const;
          session.run({
            type: 'decide',
            subjectId: pick(at),
            selection: everyRow({ filters: { severity: [severity] } }),
            ruling,
          });
        }
        const page = inPage(session);
        codes.add(page.code);
        expect(await inCi(session)).toMatchObject(page);
        expect(await inCi(session, scans)).toMatchObject(page);
      },
    ),
    { numRuns: 40 },
  );
  expect([...codes].sort()).toEqual([0, 1]);
});

it('passes a skill under the starter policy, which keeps the gates that were set', async () => {
  const session = await sessionWith({ 'skill.json': skillspectorReport() });
  must(session, { type: 'setPolicy', policy: { max_skill_score: 20, min_score: 90 } });
  must(session, { type: 'addStarterGates' });
  expect(session.snapshot.workspace.policy).toEqual({
    ...STARTER_POLICY,
    max_skill_score: 20,
    min_score: 90,
  });
  expect((await inCi(session)).code).toBe(0);
});

it('fails a new scan by the page’s KEV catalogue, on a flaw that the page has not seen', async () => {
  const session = await sessionWith({
    'alerts.json': dependabotExport([{}]),
    'kev.json': kevCatalogue([{ cve: cveId(2), ransomware: true }]),
  });
  must(session, { type: 'setPolicy', policy: { fail_on_bucket: 'FIX_TODAY' } });
  expect((await inCi(session)).code).toBe(0);
  expect((await inCi(session, { 'alerts.json': dependabotExport([{}, {}]) })).code).toBe(1);
});

it('says when the repository’s own policy file adds gates that the page lacks', async () => {
  const session = await sessionWith({ 'server.json': scoredReport() });
  must(session, { type: 'setPolicy', policy: { min_score: 10 } });
  const { stderr } = await inCi(
    session,
    {},
    { '.mcts/policy.yaml': 'min_score: 5\nmax_high: 0\n' },
  );
  expect(stderr).toContain('adds max_high to the saved workspace');
});
