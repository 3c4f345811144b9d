import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { COMMAND } from '../scripts/project/dist.js';
import type { BenchFiles } from './inputs';
import { paired, type Ratio } from './ratio';

const ROUNDS = 5;
const BARE =
  "JSON.parse(new TextDecoder().decode(require('node:fs').readFileSync(process.argv[1])))";

function milliseconds(args: readonly string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  return performance.now() - start;
}

/** Whole processes, start-up and the reading of both feeds included. */
export function benchCommand({ alerts, kev, epss }: BenchFiles): Ratio[] {
  const score = [COMMAND, 'score', alerts, kev, epss];
  // Taken in turns, so that a change in the machine's load falls on all alike.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    floor: milliseconds(['-e', BARE, alerts]),
    text: milliseconds(score),
    json: milliseconds([...score, '--format', 'json', '--output', devNull]),
  }));
  const overFloor = (name: string, key: 'text' | 'json', limit: number | null): Ratio =>
    paired(
      name,
      rounds.map((round) => [round[key], round.floor]),
      limit,
    );
  return [
    overFloor('riskdeck score on 100,000 alerts, against bare Node', 'text', 4),
    overFloor('The same, writing all 200,000 verdicts as JSON', 'json', null),
  ];
}
