// Work that could grow as the square of its input. Four times the input should cost about four times.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../scripts/project/dist.js';
import { dependabotExport } from '../tests/support/alert-files';
import { median, over, type Ratio } from './ratio';

const ROUNDS = 3;
const FACTOR = 4;
const LIMIT = 6;

interface Growth {
  readonly name: string;
  /** The smaller of the two sizes. */
  readonly size: number;
  /** Files by name, to be scored together. They are written as JSON. */
  readonly files: (size: number) => Record<string, unknown>;
}

const range = (length: number): number[] => [...Array(length).keys()];

const CASES: readonly Growth[] = [
  {
    name: 'N contexts against 10 N manifests',
    size: 400,
    files: (size) => ({
      'alerts.json': dependabotExport(
        range(10 * size).map((index) => ({
          manifest: `/srv/checkout/services/service-${index % size}/part-${index}/package-lock.json`,
        })),
      ),
      'risk-context.yaml': {
        execution_contexts: range(size).map((index) => ({
          id: `service-${index}`,
          paths: {
            include: [`/services/service-${index}/**`, `**/library-${index}-*/**`],
            exclude: [`/services/service-${index}/fixtures/**`],
          },
        })),
      },
    }),
  },
];

function milliseconds(parent: string, files: Record<string, unknown>): number {
  const cwd = mkdtempSync(join(parent, 'growth-'));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(cwd, name), JSON.stringify(content));
  const args = [COMMAND, 'score', ...Object.keys(files), '--format', 'json', '--output', devNull];
  return median(
    range(ROUNDS).map(() => {
      const start = performance.now();
      execFileSync(process.execPath, args, { cwd, stdio: 'ignore' });
      return performance.now() - start;
    }),
  );
}

export function benchGrowth(folder: string): Ratio[] {
  return CASES.map(({ name, size, files }) =>
    over(
      `${name}, N = ${FACTOR * size} against ${size}`,
      milliseconds(folder, files(FACTOR * size)),
      milliseconds(folder, files(size)),
      LIMIT,
    ),
  );
}
