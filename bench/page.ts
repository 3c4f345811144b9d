import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findBrowser } from '../scripts/project/browser.js';
import { COMMAND, DIST } from '../scripts/project/dist.js';
import { sum } from '../src/engine/base/collections';
import type { BenchFiles } from './inputs';
import { heldBytes, parseFloor, timeToRepaint, watchLongTasks } from './probes';
import { median, over, paired, type Ratio } from './ratio';

const ROUNDS = 5;
const ROWS = '[data-part=rows] > li';
/** Long enough for the save, and for the indexes that the worker builds while idle. */
const SETTLE_MILLISECONDS = 3000;
/** About what a person takes between two actions. */
const PAUSE_MILLISECONDS = 400;

export interface App {
  readonly browser: Browser;
  readonly address: string;
  readonly files: BenchFiles;
}

export async function open({ browser, address }: App): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  await page.goto(address);
  await page.getByRole('button', { name: 'Open the sample' }).waitFor();
  return page;
}

function timeDrop(page: Page, paths: string | string[], shown: string): Promise<number> {
  return timeToRepaint(page, 'change', shown, () =>
    page.locator('#pick-files').setInputFiles(paths),
  );
}

interface Loaded {
  readonly page: Page;
  readonly time: number;
  readonly longestTask: () => Promise<number>;
  /** In megabytes: everything held, and the part that the alerts added. */
  readonly held: number;
  readonly added: number;
}

async function loadAlerts(app: App, path: string): Promise<Loaded> {
  const page = await open(app);
  await timeDrop(page, [app.files.kev, app.files.epss], '[data-part=toast]');
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const before = await heldBytes(app.browser);
  const longestTask = await watchLongTasks(page);
  const time = await timeDrop(page, path, ROWS);
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const held = await heldBytes(app.browser);
  return { page, time, longestTask, held: held / 1e6, added: (held - before) / 1e6 };
}

/** Times a first skill, which pays for loading the scanner, then weighs more of them in kilobytes. */
async function loadSkills(app: App, path: string): Promise<{ first: number; added: number }> {
  const page = await open(app);
  const first = await timeDrop(page, app.files.skill, '[data-part=verdict]');
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const before = await heldBytes(app.browser);
  await timeDrop(page, path, '[aria-label="Skills, riskiest first"]');
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const added = ((await heldBytes(app.browser)) - before) / 1000;
  await page.close();
  return { first, added };
}

/** The slowest of each kind of action, the first included; every one changes the rows on screen. */
async function interact(
  page: Page,
): Promise<Record<'search' | 'filter' | 'sort' | 'whatIf', number>> {
  const timeEach = async <Step>(
    steps: readonly Step[],
    time: (step: Step) => Promise<number>,
  ): Promise<number> => {
    const times: number[] = [];
    for (const step of steps) {
      await page.waitForTimeout(PAUSE_MILLISECONDS);
      times.push(await time(step));
    }
    return Math.max(...times);
  };
  const choose = async (menu: RegExp, option: string): Promise<number> => {
    await page.getByRole('button', { name: menu }).click();
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    const item = page.locator('[role^=menuitem]', { hasText: option });
    const time = await timeToRepaint(page, 'pointerup', ROWS, () => item.click());
    if (await item.isVisible()) await page.keyboard.press('Escape');
    return time;
  };

  const box = page.getByRole('searchbox');
  await box.fill('package-');
  const search = await timeEach(['1', 'a', 'Backspace', 'Backspace', '2'], (key) =>
    timeToRepaint(page, 'input', ROWS, () => box.press(key)),
  );
  await box.fill('');
  const filter = await timeEach(['Defer', 'Schedule', 'Schedule', 'Defer'], (bucket) =>
    choose(/^Verdict/, bucket),
  );
  const sort = await timeEach(['Package', 'Advisory', 'Threat', 'Urgency'], (order) =>
    choose(/^Sort/, order),
  );

  await page.getByRole('button', { name: 'What-if', exact: true }).click();
  const panel = page.getByRole('complementary', { name: 'What-if' });
  await panel.getByLabel('Apply to').selectOption('context:web');
  const whatIf = await timeEach(['dev', 'production', 'staging', 'dev', 'production'], (value) =>
    timeToRepaint(page, 'change', ROWS, () => panel.getByLabel('Lifecycle').selectOption(value)),
  );
  return { search, filter, sort, whatIf };
}

/** The slowest of the first few searches on the overview, which is usually the very first. */
async function searchProjects(app: App): Promise<number> {
  const page = await open(app);
  await timeDrop(page, app.files.projects, '[aria-label^="Queue"]');
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const times: number[] = [];
  for (const words of ['p', 'package-1', 'CVE-2010-104']) {
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    const type = (): Promise<void> => page.getByRole('searchbox', { name: /^Search/ }).fill(words);
    times.push(await timeToRepaint(page, 'input', '[aria-label^="Matches"]', type));
  }
  await page.close();
  return Math.max(...times);
}

async function round(app: App): Promise<Record<string, number>> {
  const floor = await parseFloor(app.browser, app.files.alerts);

  const few = await loadAlerts(app, app.files.fewerAlerts);
  await few.page.close();
  const many = await loadAlerts(app, app.files.alerts);
  const actions = await interact(many.page);
  await many.page.waitForTimeout(PAUSE_MILLISECONDS);
  const alertsTask = await many.longestTask();
  await many.page.close();

  const page = await open(app);
  const longestTask = await watchLongTasks(page);
  const radar = await timeDrop(page, app.files.server, 'path[data-part^=radar-shape]');
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const task = Math.max(alertsTask, await longestTask());
  await page.close();

  const fewSkills = await loadSkills(app, app.files.fewerSkills);
  const manySkills = await loadSkills(app, app.files.skills);

  const { time: drop, held, added } = many;
  const measured = {
    floor,
    drop,
    ...actions,
    searchAll: await searchProjects(app),
    radar,
    skill: fewSkills.first,
    skillsAdded: manySkills.added,
    fewSkillsAdded: fewSkills.added,
    task,
    held,
    added,
    fewDrop: few.time,
    fewAdded: few.added,
  };
  if (process.env.RISKDECK_BENCH_ROUNDS) console.error(measured);
  return measured;
}

/** Every script that the page and its worker load before the first file, in gzipped kilobytes. */
async function emptyPageKilobytes(app: App): Promise<number> {
  const page = await open(app);
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const workers = page.workers();
  if (workers.length === 0) throw new Error('The page started no worker.');
  const fetched = (): string[] => performance.getEntriesByType('resource').map(({ name }) => name);
  const addresses = new Set([
    ...(await page.evaluate(fetched)),
    ...workers.map((worker) => worker.url()),
    ...(await Promise.all(workers.map((worker) => worker.evaluate(fetched)))).flat(),
  ]);
  await page.close();
  const paths = [...addresses]
    .map((address) => new URL(address).pathname)
    .filter((path) => path.endsWith('.js'));
  return sum(paths.map((path) => gzipSync(readFileSync(join(DIST, 'app', path))).length)) / 1000;
}

/** Serves the build and opens a browser for as long as `measure` takes. */
export async function withApp(
  files: BenchFiles,
  measure: (app: App) => Promise<Ratio[]>,
): Promise<Ratio[]> {
  const port = process.env.RISKDECK_E2E_PORT ?? '4720';
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', port, '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  try {
    await once(server.stdout, 'data');
    return await measure({ browser, address: `http://127.0.0.1:${port}/`, files });
  } finally {
    await browser.close();
    server.kill();
  }
}

export async function benchPage(app: App): Promise<Ratio[]> {
  const { files } = app;
  const rounds: Record<string, number>[] = [];
  while (rounds.length < Number(process.env.RISKDECK_BENCH_ROUNDS ?? ROUNDS))
    rounds.push(await round(app));
  const typical = (key: string): number => median(rounds.map((measured) => measured[key] ?? NaN));
  const overFloor = (name: string, key: string, limit: number): Ratio =>
    paired(
      name,
      rounds.map((measured) => [measured[key] ?? NaN, measured.floor ?? NaN]),
      limit,
    );
  return [
    overFloor('100,000 alerts: drop to first rows', 'drop', 4),
    overFloor('A what-if on a whole context, to the repaint', 'whatIf', 0.25),
    overFloor('A search keystroke', 'search', 0.25),
    overFloor('A search across 1,000 subjects, the first included', 'searchAll', 0.25),
    overFloor('A filter', 'filter', 0.25),
    overFloor('A sort', 'sort', 0.25),
    overFloor('10,000 MCTS findings: drop to radar', 'radar', 1.5),
    over('One skill: drop to verdict, loading the parsers included', typical('skill'), 1000, 1),
    overFloor('Longest main-thread task, saving included', 'task', 0.25),
    over(
      'Memory held by page and worker, against the file',
      typical('held'),
      statSync(files.alerts).size / 1e6,
      5,
      'MB',
    ),
    over('100,000 alerts against 10,000: time', typical('drop'), typical('fewDrop'), 12),
    over('100,000 alerts against 10,000: memory', typical('added'), typical('fewAdded'), 12, 'MB'),
    over(
      '200 skills against 20: memory',
      typical('skillsAdded'),
      typical('fewSkillsAdded'),
      12,
      'kB',
    ),
    over(
      'Gzipped script for the empty page and its worker',
      await emptyPageKilobytes(app),
      200,
      1,
      'kB',
    ),
  ];
}
