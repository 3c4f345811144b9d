// Work that could grow as the square of its input. Four times the input should cost about four times.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../scripts/project/dist.js';
import { openVex, trivyImage } from '../tests/support/alert-cases';
import { cveId, dependabotExport } from '../tests/support/alert-files';
import { type Files, sessionWith } from '../tests/support/session';
import { median, over, type Ratio } from './ratio';

const ROUNDS = 3;
const FACTOR = 4;
const LIMIT = 6;

interface Growth {
  readonly name: string;
  /** The smaller of the two sizes. */
  readonly size: number;
  /** JSON unless given. Only the text report has the fix list. */
  readonly format?: string;
  /** Files by name, to be scored together. They are written as JSON. */
  readonly files: (size: number) => Files | Promise<Files>;
}

const range = (length: number): number[] => [...Array(length).keys()];

/** Projects that name none, and share some popular alerts. */
function unnamedReports(prefix: string, count: number): Files {
  const report = (project: number): unknown => ({
    SchemaVersion: 2,
    ArtifactName: '.',
    Results: [
      {
        Class: 'lang-pkgs',
        Type: 'npm',
        Vulnerabilities: range(20).map((index) => ({
          VulnerabilityID: cveId(index < 5 ? index : project * 20 + index),
          PkgName: 'kit',
        })),
      },
    ],
  });
  return Object.fromEntries(range(count).map((n) => [`${prefix}-${n}.json`, report(n)]));
}

const CASES: readonly Growth[] = [
  {
    name: 'N unnamed reports as re-scans of N others',
    size: 250,
    files: async (size) => ({
      'team.riskdeck.json': (await sessionWith(unnamedReports('before', size))).save(),
      ...unnamedReports('after', size),
    }),
  },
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
  {
    name: 'One VEX file over N projects',
    size: 200,
    files: (size) => {
      const ids = range(20).map((index) => cveId(index + 1));
      const flaws = ids.map((id) => ({ VulnerabilityID: id }));
      const reports = range(size).map((index): [string, unknown] => [
        `service-${index}.json`,
        trivyImage(flaws, { Metadata: {} }, `registry.example/team/service-${index}:1`),
      ]);
      // Half of each project's statements are of a package that it does not have.
      const statements = range(size).flatMap((index) =>
        ids.map((id, place) => ({
          vulnerability: id,
          products: [
            {
              '@id': `pkg:oci/service-${index}`,
              subcomponents: [place % 2 ? 'pkg:npm/kit' : 'pkg:npm/tab'],
            },
          ],
        })),
      );
      return { ...Object.fromEntries(reports), 'vex.json': openVex(...statements) };
    },
  },
  {
    name: 'The fix list for N flaws in one package',
    size: 5000,
    format: 'text',
    files: (size) => ({
      'alerts.json': trivyImage(
        range(size).map((index) => ({
          VulnerabilityID: cveId(index + 1),
          FixedVersion: `1.0.${index + 1}, 2.0.${index + 1}`,
        })),
      ),
    }),
  },
];

function milliseconds(parent: string, files: Record<string, unknown>, format = 'json'): number {
  const cwd = mkdtempSync(join(parent, 'growth-'));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(cwd, name), JSON.stringify(content));
  const args = [COMMAND, 'score', ...Object.keys(files), '--format', format, '--output', devNull];
  return median(
    range(ROUNDS).map(() => {
      const start = performance.now();
      execFileSync(process.execPath, args, { cwd, stdio: 'ignore' });
      return performance.now() - start;
    }),
  );
}

export async function benchGrowth(folder: string): Promise<Ratio[]> {
  const ratios: Ratio[] = [];
  for (const { name, size, files, format } of CASES) {
    const large = milliseconds(folder, await files(FACTOR * size), format);
    const small = milliseconds(folder, await files(size), format);
    ratios.push(over(`${name}, N = ${FACTOR * size} against ${size}`, large, small, LIMIT));
  }
  return ratios;
}
