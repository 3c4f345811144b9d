import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { assessPlugin } from '../../src/engine/subjects/plugin/assess';
import { assessSkill } from '../../src/engine/subjects/skill/assess';
import type { Example } from '../../src/engine/scan/model/rule';
import { scanPluginExample } from './plugins';
import { scanExample } from './skill-packages';

const filesSchema = z.record(
  z.string(),
  z.union([z.string(), z.object({ base64: z.string() }), z.object({ link: z.string() })]),
);
const caseSchema = z.object({
  family: z.string(),
  summary: z.string(),
  /** The harmful side's verdict. Its twin is always SAFE. */
  expected: z.enum(['CAUTION', 'DO_NOT_INSTALL']).default('DO_NOT_INSTALL'),
  harmful: filesSchema,
  twin: filesSchema,
});

export const SKILL_CORPUS = 'tests/corpus/skills';

export async function judge(example: Example) {
  const facts = await scanExample(example);
  return { ...assessSkill(facts).risk, findings: facts.findings };
}

export const PLUGIN_CORPUS = 'tests/corpus/plugins';

export async function judgePlugin(example: Example) {
  const facts = await scanPluginExample(example);
  return { ...assessPlugin(facts).risk, findings: facts.findings };
}

export function readCorpus(folder: string) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => ({
      name,
      ...caseSchema.parse(parse(readFileSync(join(folder, name), 'utf8'))),
    }));
}
