import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod';
import type { ThreatData } from '../../src/engine/threat/model';
import { load, loadBytes, only, readJson } from './load';
import type { Check, Part } from './part';
import { filesUnder, readIndex } from './samples';

const indexRow = z.object({ file: z.string(), note: z.string() });
const firstReply = z.object({
  data: z.array(z.object({ cve: z.string(), percentile: z.string() })),
});
const osvRecord = z.object({
  id: z.string(),
  aliases: z.array(z.string()).default([]),
  upstream: z.array(z.string()).default([]),
});

function figureBefore(note: string, words: string): number {
  return Number(new RegExp(`(\\d+) ${words}`).exec(note)?.[1]);
}

async function checkFeed(path: string, note: string, check: Check): Promise<void> {
  const name = basename(path);
  const { kev, epss, aliases }: Partial<ThreatData> = only('threat', await load(path)).threat;
  if (kev) {
    const found = [
      kev.complete,
      kev.entries.length,
      kev.entries.filter((e) => e.ransomware).length,
    ];
    check(name, found, [
      true,
      figureBefore(note, 'entries'),
      figureBefore(note, 'with ransomware'),
    ]);
  } else if (epss && path.endsWith('.gz')) {
    const date = /\d{4}-\d\d-\d\d/.exec(name)?.[0];
    check(
      name,
      [epss.complete, epss.date, epss.cves.length],
      [true, date, figureBefore(note, 'rows')],
    );
    // The two forms take different readers, which must agree on every row.
    const resaved = gunzipSync(await readFile(path))
      .toString()
      .replaceAll(',', ';')
      .replaceAll('.', ',');
    const again = only('threat', await loadBytes(name, Buffer.from(resaved))).threat.epss;
    check(`${name} with semicolons and decimal commas`, { ...again, source: epss.source }, epss);
  } else if (epss) {
    const { data } = firstReply.parse(await readJson(path));
    const expected = [false, data.map(({ cve }) => cve), data.map((row) => Number(row.percentile))];
    check(name, [epss.complete, epss.cves, epss.percentiles], expected);
  } else {
    const record = osvRecord.parse(await readJson(path));
    check(name, aliases, [{ id: record.id, aliases: [...record.aliases, ...record.upstream] }]);
  }
}

export const feeds: Part = {
  name: 'Threat feeds',
  async run(samples, check) {
    const folder = join(samples, 'feeds');
    const index = await readIndex(folder, indexRow);
    check('every file is listed', await filesUnder(folder), index.map(({ file }) => file).sort());
    for (const { file, note } of index) await checkFeed(join(folder, file), note, check);
  },
};
