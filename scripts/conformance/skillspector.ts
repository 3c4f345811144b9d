import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { assessSkill } from '../../src/engine/subjects/skill/assess';
import type { SkillAssessment } from '../../src/engine/subjects/skill/model/assessment';
import { type SkillFacts, skillFactsSchema } from '../../src/engine/subjects/skill/model/facts';
import { type Path, valueAt, withValue } from './edits';
import { load, loadJson, only, readGzippedLines, readJson } from './load';
import type { Check, Part } from './part';

const STRIPPED_REPORTS = 336;

const statedSchema = z.object({
  risk_assessment: z.object({
    score: z.number(),
    severity: z.string(),
    recommendation: z.string(),
  }),
});

async function sampleFiles(samples: string): Promise<{ path: string; era: string }[]> {
  const lists = ['A', 'B', 'C'].map(async (era) => {
    const folder = join(samples, 'skillspector', `era-${era.toLowerCase()}`);
    return (await readdir(folder)).sort().map((name) => ({ path: join(folder, name), era }));
  });
  return (await Promise.all(lists)).flat();
}

function strippedPath(samples: string): string {
  return join(samples, 'skillspector', 'stripped.jsonl.gz');
}

function checkStated(name: string, facts: SkillFacts, report: unknown, check: Check): void {
  // As a saved workspace or a shared view would bring it back.
  const { risk, integrity } = assessSkill(
    skillFactsSchema.parse(JSON.parse(JSON.stringify(facts))),
  );
  check(
    name,
    { risk, status: integrity.status, differences: integrity.differences },
    { risk: statedSchema.parse(report).risk_assessment, status: 'verified', differences: [] },
  );
}

export const skillspectorReports: Part = {
  name: 'SkillSpector reports',
  run: async (samples, check) => {
    for (const { path, era } of await sampleFiles(samples)) {
      const { facts } = only('skill', await load(path));
      check(`${path}: era`, facts.origin.producer === 'skillspector' && facts.origin.era, era);
      const report = await readJson(path.replace(/\.sarif$/, '.json'));
      if (path.endsWith('.json')) checkStated(path, facts, report, check);
      else
        check(
          `${path}: as its JSON twin states`,
          assessSkill(facts).risk,
          statedSchema.parse(report).risk_assessment,
        );
    }
    const reports = await readGzippedLines(strippedPath(samples));
    const { documents, problems } = await load(strippedPath(samples));
    check('stripped reports read', [documents.length, problems], [STRIPPED_REPORTS, []]);
    documents.forEach((item, index) => {
      if (item.kind === 'skill') checkStated(item.source, item.facts, reports[index], check);
      else check(item.source, item.kind, 'skill');
    });
  },
};

function editsOf(report: unknown, honest: SkillAssessment): [Path, unknown][] {
  const { score, severity, recommendation } = honest.risk;
  const edits: [Path, unknown][] = [
    [['risk_assessment', 'score'], score >= 50 ? score - 30 : score + 30],
    [['risk_assessment', 'severity'], severity === 'LOW' ? 'MEDIUM' : 'LOW'],
    [['risk_assessment', 'recommendation'], recommendation === 'SAFE' ? 'CAUTION' : 'SAFE'],
  ];
  if (score > 0) edits.push([['issues'], []]);
  const lone = honest.sum.points.length === 1 && score > 0 && honest.worstSeverity !== 'CRITICAL';
  if (lone) edits.push([['issues', 0, 'severity'], 'CRITICAL']);
  if (valueAt(report, ['risk_assessment', 'max_issue_severity']) !== undefined) {
    edits.push([
      ['risk_assessment', 'max_issue_severity'],
      honest.worstSeverity === 'LOW' ? 'HIGH' : 'LOW',
    ]);
  }
  return edits;
}

export const skillspectorEdits: Part = {
  name: 'Edited SkillSpector reports',
  run: async (samples, check) => {
    const files = (await sampleFiles(samples)).filter(({ path }) => path.endsWith('.json'));
    const reports = [
      ...(await Promise.all(files.map(({ path }) => readJson(path)))),
      ...(await readGzippedLines(strippedPath(samples))),
    ];
    const assess = async (report: unknown): Promise<SkillAssessment> =>
      assessSkill(only('skill', await loadJson(report)).facts);
    for (const report of reports) {
      const name = String(valueAt(report, ['skill', 'name']));
      for (const [path, value] of editsOf(report, await assess(report))) {
        const { integrity } = await assess(withValue(report, path, value));
        check(
          `${name}: ${path.join('.')} = ${JSON.stringify(value)}`,
          integrity.status,
          'mismatch',
        );
      }
    }
  },
};
