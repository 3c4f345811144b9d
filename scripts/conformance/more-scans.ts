import { join } from 'node:path';
import * as z from 'zod';
import { sum, unique } from '../../src/engine/base/collections';
import { load } from './load';
import type { Check, Part } from './part';
import { filesUnder, readIndex } from './samples';
import { checkSubjects, recordsIn } from './scans';

const indexRow = z.object({ file: z.string(), format: z.string(), records: z.coerce.number() });
type IndexRow = z.infer<typeof indexRow>;

/** Formats that need only a refusal. What is left of the name is the tool that it must name. */
const REFUSED = / (?:XML|text)$|(?<=^AWS Inspector)$/;

async function checkFile(path: string, row: IndexRow, check: Check): Promise<void> {
  const { file, format, records } = row;
  const { documents, problems } = await load(path);
  const errors = problems.flatMap(({ level, message }) => (level === 'error' ? [message] : []));
  if (REFUSED.test(format)) {
    const tool = format.replace(REFUSED, '');
    const helpful = errors.filter((error) => error.includes(tool) && / --\w/.test(error));
    check(`${file}: is refused, naming ${tool} and a flag`, [documents, helpful.length], [[], 1]);
    return;
  }
  check(`${file}: is read`, [errors, documents.length], [[], 1]);
  const scanned = await recordsIn(path);
  if (scanned === null) {
    const statements = documents.flatMap((one) => (one.kind === 'vex' ? one.vex.statements : []));
    check(
      `${file}: flaws with a statement`,
      unique(statements.map(({ ids }) => ids[0])).length,
      records,
    );
    return;
  }
  // The index counts every entry, a deprecation notice too.
  const leftOut = sum(
    problems.map(({ message }) => Number(/(\d+) deprecation notice/.exec(message)?.[1] ?? 0)),
  );
  const subjects = documents.flatMap((one) => (one.kind === 'alerts' ? [one.facts] : []));
  checkSubjects({ file, raw_records: records - leftOut }, subjects, scanned.records, check);
  const unplaced = subjects
    .flatMap(({ alerts }) => alerts)
    .filter(({ details }) => !details?.ecosystem || !details.packageName);
  check(`${file}: every alert names its package and ecosystem`, unplaced, []);
}

export const moreScans: Part = {
  name: 'Further scanners',
  async run(samples, check) {
    const folder = join(samples, 'more-scans');
    const index = await readIndex(folder, indexRow);
    check('every file is listed', await filesUnder(folder), index.map(({ file }) => file).sort());
    for (const row of index) await checkFile(join(folder, row.file), row, check);
  },
};
