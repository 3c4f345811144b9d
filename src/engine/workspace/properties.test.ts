import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyAlertFiles, anyEdit, anyPatch, anySelection } from '../../../tests/support/arbitraries';
import { scoredReport } from '../../../tests/support/engine-scored';
import { mctsFinding } from '../../../tests/support/mcts-reports';
import {
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  viewOf,
} from '../../../tests/support/session';
import { skillIssue, skillspectorReport } from '../../../tests/support/skillspector-reports';
import { noBuckets } from '../subjects/alerts/table/figures';
import { RISK_LEVELS } from '../protocol/servers';
import { ALL_ROWS } from '../protocol/query';
import { SEVERITIES } from '../protocol/severity';
import { Advice } from '../output/advice/advice';
import type { Session } from './session';
import type { FindingRow } from '../protocol/views/rows';
import type { BindingDetail } from '../subjects/alerts/bindings/views';

const RUNS = { numRuns: 40 };
const edits = fc.array(anyEdit, { maxLength: 12 });

function everythingShown(session: Session) {
  const id = onlyId(session);
  const rows = rowsOf(session);
  return {
    view: session.queries.subject(id),
    details: rows.map((row) => session.queries.detail(id, row.id, ALL_ROWS)),
    scenarios: new Advice(session).scenarios(id),
    queue: new Advice(session).overview(),
  };
}

function detailOf(session: Session, rowId: string) {
  return session.queries.detail(onlyId(session), rowId, ALL_ROWS) as BindingDetail;
}

describe('any edits', () => {
  it('are reversed by their undos, and repeated by their redos', async () => {
    await fc.assert(
      fc.asyncProperty(anyAlertFiles, edits, async (files, commands) => {
        const session = await sessionWith(files);
        const baseline = everythingShown(session);
        const made = commands.filter((command) => session.run(command(onlyId(session))).changed);
        const edited = everythingShown(session);
        made.forEach(() => session.undo());
        expect(everythingShown(session)).toEqual(baseline);
        made.forEach(() => session.redo());
        expect(everythingShown(session)).toEqual(edited);
      }),
      RUNS,
    );
  });

  it('survive export and import whole', async () => {
    await fc.assert(
      fc.asyncProperty(anyAlertFiles, edits, async (files, commands) => {
        const session = await sessionWith(files);
        for (const command of commands) session.run(command(onlyId(session)));
        const imported = await sessionWith({ 'team.riskdeck.json': session.save() });
        expect(imported.save()).toEqual(session.save());
        expect(everythingShown(imported)).toEqual(everythingShown(session));
      }),
      RUNS,
    );
  });

  it('give, step by step, what a fresh request with the edited inputs gives', async () => {
    await fc.assert(
      fc.asyncProperty(
        anyAlertFiles,
        fc.array(fc.tuple(anySelection, anyPatch), { maxLength: 8 }),
        async (files, steps) => {
          const session = await sessionWith(files);
          const subjectId = onlyId(session);
          const given = files['request.json'].findings as {
            finding_key: string;
            context_bindings: Record<string, unknown>[];
          }[];
          const findings = structuredClone(given);
          for (const [selection, patch] of steps) {
            const filters: Record<string, string[]> =
              selection.kind === 'context' ? { context: [selection.context] } : {};
            const chosen = rowsOf(
              session,
              selection.kind === 'query' ? selection.query : { filters },
            ).filter(({ id }) => selection.kind !== 'rows' || selection.ids.includes(id));
            session.run({ type: 'whatIf', subjectId, selection, patch });
            for (const { key, context } of chosen) {
              const target = findings
                .find((one) => one.finding_key === key)!
                .context_bindings.find((one) => one.execution_context_id === context)!;
              const stated = Object.entries(target.asset_context as object).filter(
                ([, value]) => value !== null,
              );
              const current =
                stated.length > 0
                  ? Object.fromEntries(stated)
                  : {
                      asset_criticality: 'tier_2',
                      network_exposure: 'internal',
                      lifecycle: 'production',
                    };
              if (patch.asset) target.asset_context = { ...current, ...patch.asset };
              target.reachable = { ...(target.reachable as object), ...patch.reachable };
            }
          }
          const fresh = await sessionWith({ ...files, 'request.json': { findings } });
          expect(rowsOf(session).map((row) => ({ ...row, whatIf: null }))).toEqual(rowsOf(fresh));
          // Reachability that is only supposed carries no token.
          const counted = (of: Session) => ({
            ...viewOf(of, 'alerts').stats,
            distinct_basis_tokens: 0,
          });
          expect(counted(session)).toEqual(counted(fresh));
        },
      ),
      RUNS,
    );
  });

  it('never leave a recorded REVIEW dismissed', async () => {
    await fc.assert(
      fc.asyncProperty(anyAlertFiles, edits, async (files, commands) => {
        const session = await sessionWith(files);
        const subjectId = onlyId(session);
        session.run({
          type: 'decide',
          subjectId,
          selection: everyRow(),
          ruling: { status: 'accepted', reason: 'All.', date: TODAY, expires: null },
        });
        for (const command of commands) session.run(command(subjectId));
        expect(
          rowsOf(session).filter(({ bucket, dismissed }) => bucket === 'REVIEW' && dismissed),
        ).toEqual([]);
      }),
      RUNS,
    );
  });
});

describe('each suggestion does what it says', () => {
  it('for one verdict', async () => {
    let tried = 0;
    await fc.assert(
      fc.asyncProperty(anyAlertFiles, async (files) => {
        const session = await sessionWith(files);
        for (const { id } of rowsOf(session)) {
          const { moves, questions } = detailOf(session, id);
          for (const { patch, bucket } of [
            ...moves,
            ...questions.flatMap(({ answers }) => answers),
          ]) {
            if (!patch) continue;
            must(session, {
              type: 'whatIf',
              subjectId: onlyId(session),
              selection: { kind: 'rows', ids: [id] },
              patch,
            });
            expect(detailOf(session, id).row.bucket).toBe(bucket);
            session.undo();
            tried++;
          }
        }
      }),
      { numRuns: 15 },
    );
    expect(tried).toBeGreaterThan(100);
  });

  it('for the batch', async () => {
    let tried = 0;
    await fc.assert(
      fc.asyncProperty(anyAlertFiles, async (files) => {
        const session = await sessionWith(files);
        const subjectId = onlyId(session);
        for (const { query, reviews, answers } of new Advice(session).questions(subjectId)) {
          const ids = rowsOf(session, query).map(({ id }) => id);
          expect(ids).toHaveLength(reviews);
          for (const { patch, buckets } of answers) {
            if (!patch) continue;
            must(session, {
              type: 'whatIf',
              subjectId,
              selection: { kind: 'query', query },
              patch,
            });
            const reached = noBuckets();
            for (const row of rowsOf(session)) if (ids.includes(row.id)) reached[row.bucket]++;
            expect(reached).toEqual(buckets);
            session.undo();
            tried++;
          }
        }
      }),
      RUNS,
    );
    expect(tried).toBeGreaterThan(50);
  });

  const anyServer = fc
    .array(
      fc.tuple(
        fc.constantFrom('permission_analyzer', 'prompt_injection', 'command_execution', 'skill_md'),
        fc.constantFrom(...RISK_LEVELS),
      ),
      { maxLength: 14 },
    )
    .map((rows) =>
      scoredReport({
        findings: rows.map(([analyzer, level], index) =>
          mctsFinding(analyzer, level, { id: `f${index}` }),
        ),
      }),
    );
  const anySkill = fc
    .tuple(
      fc.constantFrom('A' as const, 'B' as const, 'C' as const),
      fc.array(fc.tuple(fc.constantFrom('P1', 'E1', 'SC8'), fc.constantFrom(...SEVERITIES)), {
        maxLength: 10,
      }),
    )
    .map(([era, rows]) =>
      skillspectorReport({
        era,
        issues: rows.map(([id, severity], line) => skillIssue(id, severity, { line })),
      }),
    );

  it('for the shortest way to pass, which has no fix to spare', async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(anyServer, anySkill), async (report) => {
        const session = await sessionWith({
          'report.json': report,
          'policy.yaml': 'min_score: 75\nmax_critical: 0\nfail_on_category: { injection: 12 }\n',
        });
        const subjectId = onlyId(session);
        const { status, rowIds } = new Advice(session).fixPlan(subjectId)!;
        const passesWith = (ids: readonly string[]) => {
          session.run({ type: 'resetWhatIf', subjectId });
          session.run({
            type: 'tickFixed',
            subjectId,
            selection: { kind: 'rows', ids },
            fixed: true,
          });
          expect(rowsOf<FindingRow>(session).filter(({ fixed }) => fixed)).toHaveLength(ids.length);
          const view = session.queries.subject(subjectId)!;
          return view.kind === 'skill'
            ? (view.whatIf?.verdict ?? view.assessment.risk.recommendation) === 'SAFE'
            : view.gates.every(({ passed }) => passed);
        };
        expect(status).toBe(passesWith([]) ? 'already' : 'possible');
        expect(passesWith(rowIds)).toBe(true);
        for (const spared of rowIds)
          expect(passesWith(rowIds.filter((id) => id !== spared))).toBe(false);
      }),
      RUNS,
    );
  });
});
