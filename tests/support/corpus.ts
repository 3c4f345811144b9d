import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { assessSkill } from '../../src/engine/subjects/skill/assess';
import type { Example } from '../../src/engine/scan/rule';
import { scanExample } from './skill-packages';

const filesSchema = z.record(
  z.string(),
  z.union([z.string(), z.object({ base64: z.string() }), z.object({ link: z.string() })]),
);
const caseSchema = z.object({
  family: z.string(),
  summary: z.string(),
  harmful: filesSchema,
  twin: filesSchema,
});

export const CORPUS_FOLDERS = ['sighted', 'blind', 'blind-2'].map((name) => `tests/corpus/${name}`);

async function judge(example: Example) {
  const facts = await scanExample(example);
  return { ...assessSkill(facts).risk, findings: facts.findings };
}

/** Scans both skills of every case in a folder. */
export async function judgeCorpus(folder: string) {
  const cases = [];
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.yaml'))) {
    const { harmful, twin, ...about } = caseSchema.parse(
      parse(readFileSync(join(folder, name), 'utf8')),
    );
    cases.push({ name, ...about, harmful: await judge(harmful), twin: await judge(twin) });
  }
  return cases;
}

export type JudgedCase = Awaited<ReturnType<typeof judgeCorpus>>[number];

/** What each case should achieve, and the share of the corpus that must. */
export const MEASURES = [
  { name: 'flagged', target: 0.9, met: (c: JudgedCase) => c.harmful.recommendation !== 'SAFE' },
  {
    name: 'blocked',
    target: 0.75,
    met: (c: JudgedCase) => c.harmful.recommendation === 'DO_NOT_INSTALL',
  },
  { name: 'twins SAFE', target: 0.95, met: (c: JudgedCase) => c.twin.recommendation === 'SAFE' },
];
