import { join } from 'node:path';
import { differences } from '../../src/engine/base/differences';
import { SUMMATIONS } from '../../src/engine/subjects/server/model/arithmetic';
import { assessServer } from '../../src/engine/subjects/server/score/assess';
import type { ServerAssessment } from '../../src/engine/subjects/server/model/assessment';
import { compute } from '../../src/engine/subjects/server/score/compute';
import { type ServerFacts, serverFactsSchema } from '../../src/engine/subjects/server/model/facts';
import { rowsOf } from '../../src/engine/subjects/server/model/rows';
import { numbersUnder, type Path, valueAt, withValue } from './edits';
import { load, loadJson, only, readGzippedLines, readJson } from './load';
import type { Check, Part } from './part';
import { filesUnder } from './samples';

const GENERATED_REPORTS = 500;
const BLOCKS = ['score', 'score_breakdown', 'score_v2', 'summary', 'display_summary'] as const;
const CANNOT_RECOMPUTE = /\.(?:truncated|assets)\.json$/;

async function reportPaths(samples: string, extension: string): Promise<string[]> {
  const names = await filesUnder(join(samples, 'mcts', 'reports'));
  return names.filter((name) => name.endsWith(extension)).map((name) => `reports/${name}`);
}

/** As a saved workspace or a shared view would bring the facts back. */
function assessStored(facts: ServerFacts): ServerAssessment {
  return assessServer(serverFactsSchema.parse(JSON.parse(JSON.stringify(facts))));
}

function checkReport(
  name: string,
  facts: ServerFacts,
  report: unknown,
  charts: unknown,
  check: Check,
): void {
  const assessment = assessStored(facts);
  const { integrity, categories, tiles, inconclusive } = assessment;
  const status = CANNOT_RECOMPUTE.test(name) ? 'unverifiable' : 'verified';
  check(`${name}: integrity`, [integrity.status, integrity.differences], [status, []]);
  check(
    `${name}: scores shown`,
    BLOCKS.map((block) => assessment[block]),
    BLOCKS.map((block) => valueAt(report, [block]) ?? null),
  );
  const unread = valueAt(report, ['server', 'tools', 0]) === undefined;
  check(`${name}: inconclusive`, inconclusive !== null, unread || facts.truncated);
  if (!facts.truncated) {
    check(`${name}: categories`, categories, valueAt(charts, ['categories']));
    // MCTS draws tiles only for a scan with score v2.
    if (assessment.score_v2) check(`${name}: tiles`, tiles, valueAt(charts, ['tiles']));
  }
  if (status === 'verified') {
    // Verification skips ids, so this shows that recomputing gives those too.
    const rows = rowsOf(facts, facts.trustMode ?? 'off');
    const [closest] = SUMMATIONS.map((add) =>
      differences('', report, compute(facts, rows, add).scores),
    ).sort((a, b) => a.length - b.length);
    check(`${name}: every field recomputed`, closest, []);
  }
}

export const mctsReports: Part = {
  name: 'MCTS reports',
  run: async (samples, check) => {
    const folder = join(samples, 'mcts');
    const charts = await readJson(join(folder, 'categories.json'));
    for (const name of await reportPaths(samples, '.json')) {
      const report = await readJson(join(folder, name));
      const { facts } = only('mcp_server', await load(join(folder, name)));
      checkReport(name, facts, report, valueAt(charts, [name]), check);
      check(
        `${name}: wrapped`,
        only('mcp_server', await loadJson({ scan_results: report })).facts,
        facts,
      );
    }
    for (const name of await reportPaths(samples, '.sarif')) {
      const outline = async (path: string): Promise<unknown> => {
        const {
          integrity,
          score,
          score_breakdown,
          score_v2: v2,
          categories,
          tiles,
        } = assessStored(only('mcp_server', await load(join(folder, path))).facts);
        return [
          integrity.status,
          score.overall,
          score_breakdown,
          v2?.absolute_risk,
          v2?.risk_level,
          categories,
          tiles,
        ];
      };
      check(
        `${name}: as its JSON twin`,
        await outline(name),
        await outline(name.replace(/sarif$/, 'json')),
      );
    }
  },
};

export const mctsGenerated: Part = {
  name: 'Generated MCTS reports',
  run: async (samples, check) => {
    const lines = await readGzippedLines(join(samples, 'mcts', 'generated.jsonl.gz'));
    check('reports', lines.length, GENERATED_REPORTS);
    for (const [index, line] of lines.entries()) {
      const report = valueAt(line, ['report']);
      checkReport(
        `line ${index + 1}`,
        only('mcp_server', await loadJson(report)).facts,
        report,
        line,
        check,
      );
    }
  },
};

function editsOf(name: string, report: unknown): [Path, unknown][] {
  const partial = CANNOT_RECOMPUTE.test(name);
  const roots: Path[] = name.endsWith('.sarif')
    ? ['securityScore', 'riskIndex', 'mcts/scoreBreakdown'].map((key) => [
        'runs',
        0,
        'properties',
        key,
      ])
    : partial
      ? [['score'], ['summary'], ['score_v2', 'absolute_risk'], ['score_v2', 'security_score']]
      : BLOCKS.map((block) => [block]);
  const edits = roots
    .flatMap((root) => numbersUnder(report, root))
    .map(({ path, number }): [Path, unknown] => [path, number + 1]);
  const swap = (path: Path): void => {
    const level = valueAt(report, path);
    if (level != null) edits.push([path, level === 'low' ? 'medium' : 'low']);
  };
  swap(['score_v2', 'risk_level']);
  swap(['score_v2', 'risk_range_confidence']);
  if (partial) return edits.filter(([path]) => !path.includes('risk_range_confidence'));
  swap(['findings', 0, 'severity']);
  swap(['runs', 0, 'properties', 'mcts/scoreV2', 'riskLevel']);
  if (name.endsWith('.json')) edits.push([['findings'], []]);
  return edits;
}

export const mctsEdits: Part = {
  name: 'Edited MCTS reports',
  run: async (samples, check) => {
    for (const name of [
      ...(await reportPaths(samples, '.json')),
      ...(await reportPaths(samples, '.sarif')),
    ]) {
      const report = await readJson(join(samples, 'mcts', name));
      for (const [path, value] of editsOf(name, report)) {
        const { facts } = only('mcp_server', await loadJson(withValue(report, path, value)));
        check(
          `${name}: ${path.join('.')} = ${JSON.stringify(value)}`,
          assessServer(facts).integrity.status,
          'mismatch',
        );
      }
    }
  },
};
