import { deflateSync } from 'node:zlib';
import { listFolder } from '../src/cli/system/disk';
import { sum } from '../src/engine/base/collections';
import { intake } from '../src/engine/intake/intake';
import { zipOf } from '../tests/support/archives';
import { loadParserFile } from '../scripts/build/parser-files';
import type { Ratio } from './ratio';
import { HOSTILE_TEXTS, generatedSkills } from './scanner-texts';

type Files = Readonly<Record<string, string | Uint8Array>>;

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

/** Returns the number of skills found. */
async function scan(zip: Uint8Array): Promise<number> {
  const file = { path: 'skills.zip', size: zip.length, read: () => Promise.resolve(zip) };
  const { documents } = await intake([{ kind: 'file', file }], { loadParserFile });
  const skills = documents.filter(({ kind }) => kind === 'skill').length;
  if (skills === 0) throw new Error('No skill was found. Name a folder that holds SKILL.md files.');
  return skills;
}

async function filesIn(folder: string): Promise<Files> {
  const files = listFolder(folder).filter(
    ({ path, linkTarget }) => linkTarget === undefined && !/(?:^|\/)\.git\//.test(path),
  );
  const entries = await Promise.all(
    files.map(async ({ path, read }) => [path, await read()] as const),
  );
  return Object.fromEntries(entries);
}

async function againstDeflate(files: Files): Promise<Ratio[]> {
  const texts = Object.values(files)
    .map((content) => Buffer.from(content))
    .filter((bytes) => !bytes.includes(0));
  const megabytes = sum(texts.map(({ length }) => length)) / 1e6;
  const zip = zipOf(files);
  let skills = 0;
  const first = await cpuMilliseconds(async () => (skills = await scan(zip)));
  const deflating = await cpuMilliseconds(() =>
    texts.map((text) => deflateSync(text, { level: 6 })),
  );
  const second = await cpuMilliseconds(() => scan(zip));
  const ratio = (name: string, time: number, limit: number | null): Ratio => ({
    name,
    ratio: time / deflating,
    limit,
    detail: `${skills} skills, ${megabytes.toFixed(1)} MB of text, ${((megabytes * 1000) / time).toFixed(1)} MB per CPU second`,
  });
  // No result is kept between scans. The first also pays for compiling the scanner and its parsers.
  return [
    ratio('Unzipping and scanning, against deflating the same text', second, 10),
    ratio('The same in a new process, compilation included', first, null),
  ];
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
export async function benchScanner(folder?: string): Promise<Ratio[]> {
  const files = folder === undefined ? generatedSkills(200) : await filesIn(folder);
  return [...(await againstDeflate(files)), await scaling(), await hostile()];
}
