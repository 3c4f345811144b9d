import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../src/engine/base/refusal';
import { evaluateGates } from '../../src/engine/policy/evaluate';
import { SERVER_GATES } from '../../src/engine/subjects/server/gates/table';
import { assessServer } from '../../src/engine/subjects/server/score/assess';
import { policyFromFlags } from '../../src/engine/workspace/policy/flags';
import { load, only } from './load';
import type { Part } from './part';

const GATE_ROWS = 52;

async function exitCode(folder: string, report: string, flags: string): Promise<number> {
  const given = flags.split(/ (?=--)/).map((option) => {
    const [flag = '', value] = option.split(' ');
    return [flag, value] as const;
  });
  const file = given.find(([flag]) => flag === '--policy')?.[1];
  const base = file === undefined ? {} : only('policy', await load(join(folder, file))).policy;
  const { facts } = only('mcp_server', await load(join(folder, report)));
  try {
    const policy = policyFromFlags(
      given.filter(([flag]) => flag !== '--policy'),
      base,
    );
    const assessment = assessServer(facts, undefined, policy);
    const results = evaluateGates(SERVER_GATES, policy, { facts, assessment });
    if (results.length === 0) throw new Error(`${flags} set no gate.`);
    return results.every(({ passed }) => passed) ? 0 : 1;
  } catch (error) {
    if (error instanceof Refusal) return 2;
    throw error;
  }
}

export const gates: Part = {
  name: 'MCTS gates',
  run: async (samples, check) => {
    const folder = join(samples, 'mcts');
    const rows = (await readFile(join(folder, 'gates.tsv'), 'utf8')).trim().split('\n').slice(1);
    check('rows', rows.length, GATE_ROWS);
    for (const row of rows) {
      const [report = '', flags = '', expected] = row.split('\t');
      check(`${report} ${flags}`, await exitCode(folder, report, flags), Number(expected));
    }
  },
};
