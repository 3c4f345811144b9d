import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { COMMAND } from '../scripts/project/dist.js';
import { listFolder } from '../src/cli/system/disk';
import { sum } from '../src/engine/base/collections';
import { intake } from '../src/engine/intake/intake';
import { zipOf } from '../tests/support/archives';
import { loadParserFile } from '../scripts/build/parser-files';
import { median, over, type Ratio } from './ratio';
import { HOSTILE_TEXTS, generatedSkill, generatedSkills } from './scanner-texts';

type Files = Readonly<Record<string, string>>;

const COLD_RUNS = 10;
const HOSTILE_LENGTH = 60_000;
const HOSTILE_GROWTH = 4;
/** Below this, a time says more about the timer and the garbage collector than about the text. */
const SHORTEST_MILLISECONDS = 25;

/** Processor time of all threads, which other work on the machine disturbs less than the clock. */
async function cpuMilliseconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function fastest(runs: number, work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let run = 0; run < runs; run++) best = Math.min(best, await cpuMilliseconds(work));
  return best;
}

async function scan(zip: Uint8Array): Promise<void> {
  const file = { path: 'skills.zip', size: zip.length, read: () => Promise.resolve(zip) };
  const { documents } = await intake([{ kind: 'file', file }], { loadParserFile });
  if (documents.length === 0) throw new Error('No skill was found.');
}

function written(folder: string, files: Files): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function byTheClock(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** From the start of a new process until it has ended, which is what its user waits for. */
function coldProcess(...args: readonly string[]): number {
  return byTheClock(() => execFileSync(process.execPath, args, { stdio: 'ignore' }));
}

async function againstDeflate(folder: string): Promise<Ratio> {
  const texts: Uint8Array[] = [];
  for (const { path, linkTarget, read } of listFolder(folder)) {
    if (linkTarget !== undefined || /(?:^|\/)\.git\//.test(path)) continue;
    const bytes = await read();
    if (!bytes.includes(0)) texts.push(bytes);
  }
  const megabytes = (sum(texts.map(({ length }) => length)) / 1e6).toFixed(1);
  return over(
    `Scanning ${megabytes} MB of text on ${availableParallelism()} processors, against deflating it`,
    coldProcess(COMMAND, 'score', folder, '--format', 'json', '--output', devNull),
    byTheClock(() => texts.map((text) => deflateSync(text, { level: 6 }))),
    10,
  );
}

function oneSkill(folder: string): Ratio {
  const runs = Array.from({ length: COLD_RUNS }, () => ({
    bare: coldProcess('-e', ''),
    scan: coldProcess(COMMAND, 'score', folder),
  }));
  return over(
    `One small skill, the slowest of ${COLD_RUNS} runs, against a bare Node start`,
    Math.max(...runs.map((run) => run.scan)),
    median(runs.map((run) => run.bare)),
    15,
  );
}

async function scaling(): Promise<Ratio> {
  const few = zipOf(generatedSkills(20));
  const many = zipOf(generatedSkills(200));
  const long = await fastest(2, () => scan(many));
  const short =
    (await cpuMilliseconds(async () => {
      for (let run = 0; run < 5; run++) await scan(few);
    })) / 5;
  return {
    name: 'Scanning 200 skills, against 20',
    ratio: long / short,
    limit: 12,
    detail: `${long.toFixed(0)} ms and ${short.toFixed(0)} ms`,
  };
}

async function hostile(): Promise<Ratio> {
  let worst = { ratio: 0, detail: '' };
  for (const [path, piece, start = '', end = ''] of HOSTILE_TEXTS) {
    const time = (length: number): Promise<number> => {
      const text = `${start}${piece.repeat(length / piece.length)}${end}.`;
      const zip = zipOf({
        'SKILL.md': '---\nname: a\ndescription: Sorts notes.\n---\n',
        [path]: text,
      });
      return fastest(2, () => scan(zip));
    };
    const short = await time(HOSTILE_LENGTH);
    const long = await time(HOSTILE_LENGTH * HOSTILE_GROWTH);
    const ratio = long / Math.max(short, SHORTEST_MILLISECONDS);
    if (ratio > worst.ratio)
      worst = {
        ratio,
        detail: `worst of ${HOSTILE_TEXTS.length}: ${JSON.stringify(piece)} in ${path}, ${long.toFixed(0)} ms`,
      };
  }
  // Linear work gives 4 and quadratic work 16.
  return {
    name: `Hostile text ${HOSTILE_GROWTH} times as long`,
    limit: 2 * HOSTILE_GROWTH,
    ...worst,
  };
}

/** Measures the skills below a folder, or generated ones when none is named. */
export async function benchScanner(scratch: string, folder?: string): Promise<Ratio[]> {
  return [
    oneSkill(written(join(scratch, 'skill'), generatedSkill(1))),
    await againstDeflate(folder ?? written(join(scratch, 'skills'), generatedSkills(500))),
    await scaling(),
    await hostile(),
  ];
}
