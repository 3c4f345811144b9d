import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import type { Example } from '../../src/engine/scan/model/rule';
import { fileInput, folderInput, take } from './inputs';

const filesSchema = z.record(z.string(), z.string());
const caseSchema = z.object({
  family: z.string(),
  summary: z.string(),
  /** A rule that finds the harmful side high or critical. Its twin has no such finding. */
  expected: z.string(),
  harmful: filesSchema,
  twin: filesSchema,
});

export function readServerCorpus(folder = 'tests/corpus/servers') {
  return readdirSync(folder).map((name) => ({
    name,
    ...caseSchema.parse(parse(readFileSync(join(folder, name), 'utf8'))),
  }));
}

/** The servers in one file, or in a folder of several. */
export async function serversIn(example: Example) {
  const files = filesSchema.parse(example);
  const [only, ...more] = Object.entries(files);
  const { documents, problems } = await take(
    only && more.length === 0 ? fileInput(...only) : folderInput('example', files),
  );
  const error = problems.find(({ level }) => level === 'error');
  if (error) throw new Error(error.message);
  return documents.flatMap((document) => (document.kind === 'mcp_server' ? [document.facts] : []));
}

export async function scanServerExample(example: Example) {
  const [facts] = await serversIn(example);
  return { ...facts!.scan!, tools: facts!.tools };
}
