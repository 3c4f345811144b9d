import { existsSync } from 'node:fs';
import { inspect, isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../src/engine/protocol/text';
import { feeds } from './feeds';
import { gates } from './gates';
import { mctsEdits, mctsGenerated, mctsReports } from './mcts';
import { moreScans } from './more-scans';
import type { Check, Part } from './part';
import { scans } from './scans';
import { shares } from './shares';
import { skillspectorEdits, skillspectorReports } from './skillspector';
import { toolLists } from './tool-lists';

const PARTS: readonly Part[] = [
  skillspectorReports,
  skillspectorEdits,
  mctsReports,
  mctsGenerated,
  mctsEdits,
  gates,
  toolLists,
  scans,
  moreScans,
  feeds,
  shares,
];

const FAILURES_SHOWN = 10;

interface Tally {
  passed: number;
  failed: number;
}

function show(value: unknown): string {
  return inspect(value, { depth: 4, breakLength: Infinity }).slice(0, 600);
}

async function runPart(part: Part, samples: string): Promise<Tally> {
  const tally = { passed: 0, failed: 0 };
  const fail = (message: string): void => {
    if (++tally.failed <= FAILURES_SHOWN) console.log(`FAIL ${part.name}: ${message}`);
  };
  const check: Check = (name, actual, expected) => {
    if (isDeepStrictEqual(actual, expected)) tally.passed++;
    else fail(`${name}\n  expected ${show(expected)}\n  got      ${show(actual)}`);
  };
  try {
    await part.run(samples, check);
  } catch (error) {
    fail(messageOf(error));
  }
  if (tally.passed + tally.failed === 0) fail('ran no check');
  console.log(`${part.name}: ${tally.passed} of ${tally.passed + tally.failed}`);
  return tally;
}

const [samples] = process.argv.slice(2);
if (samples === undefined || !existsSync(samples)) {
  console.error(
    `${samples === undefined ? 'No folder was given' : `${samples} does not exist`}. Usage: npm run conformance -- SAMPLES_FOLDER`,
  );
  process.exit(2);
}
const total: Tally = { passed: 0, failed: 0 };
for (const part of PARTS) {
  const { passed, failed } = await runPart(part, samples);
  total.passed += passed;
  total.failed += failed;
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
