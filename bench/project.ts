import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { npmProject, trivyReport } from '../tests/support/projects';
import { type App, open } from './page';
import { timeToRepaint } from './probes';
import { median, over, type Ratio } from './ratio';

const FILES_PER_PACKAGE = 2.5;
const DIRECT_EVERY = 10;
const ROUNDS = 3;

interface BenchProject {
  readonly folder: string;
  readonly report: string;
}

/** About 3 kB of ordinary TypeScript, which imports a package and the file before it. */
function moduleText(index: number, dependency: string): string {
  const routines = Array.from(
    { length: 8 },
    (_, step) => `
/** Totals the open lines of order ${step}, and says so when they pass the limit. */
export async function total${step}(lines: readonly Line[], limit = ${index}): Promise<number> {
  const open = lines.filter((line) => line.state === 'open' && line.price > 0);
  const sum = open.reduce((all, line) => all + line.price, 0);
  if (sum > limit) await report(\`Order ${step} is over its limit by \${sum - limit}\`);
  return sum;
}
`,
  );
  const before = Math.max(0, index - 1);
  return `import { report } from '${dependency}';\nimport { type Line } from '../part-${before % 50}/module-${before}';\n${routines.join('')}`;
}

/** Chains of ten packages, of which the code imports every other one. A fifth have an alert. */
function writeProject(parent: string, sourceFiles: number): BenchProject {
  const folder = join(parent, `project-${sourceFiles}`);
  const names = Array.from({ length: sourceFiles / FILES_PER_PACKAGE }, (_, at) => `package-${at}`);
  const direct = names.filter((_, at) => at % DIRECT_EVERY === 0);
  const entries = names.map((name, at): [string, object] => [
    name,
    { dependencies: (at + 1) % DIRECT_EVERY ? { [`package-${at + 1}`]: '^1.0.0' } : {} },
  ]);
  const dependencies = Object.fromEntries(direct.map((name) => [name, '^1.0.0']));
  const files = Object.entries(npmProject(Object.fromEntries(entries), { dependencies }));
  for (let index = 0; index < sourceFiles; index++) {
    const text = moduleText(index, direct[(index * 2) % direct.length] ?? '');
    files.push([`src/part-${index % 50}/module-${index}.ts`, text]);
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const alerts = names.filter((_, at) => at % 5 === 0).map((name) => ({ name }));
  writeFileSync(`${folder}.json`, JSON.stringify(trivyReport(alerts)));
  return { folder, report: `${folder}.json` };
}

/** From choosing the folder to the new verdicts, loading the parsers included. */
async function timeProject(page: Page, { folder, report }: BenchProject): Promise<number> {
  await page.locator('#pick-files').setInputFiles(report);
  await page.getByRole('button', { name: 'Add the project' }).click();
  const time = await timeToRepaint(page, 'change', '[aria-label="Verdicts per bucket"]', () =>
    page.getByLabel('Project folder').setInputFiles(folder),
  );
  await page.close();
  return time;
}

export async function benchProject(app: App): Promise<Ratio[]> {
  const typical = async (sourceFiles: number): Promise<number> => {
    const project = writeProject(app.files.folder, sourceFiles);
    const times: number[] = [];
    while (times.length < ROUNDS) times.push(await timeProject(await open(app), project));
    return median(times);
  };
  const [few, many] = [await typical(500), await typical(5000)];
  return [
    over('A project of 5,000 source files and 2,000 packages', many, 10_000, 1),
    over('That project against a tenth of it', many, few, 12),
  ];
}
