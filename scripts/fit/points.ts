import { statSync } from 'node:fs';
import { groupBy } from '../../src/engine/base/collections';
import { fitLogistic, INTERCEPT } from './logistic';
import { honestSamples, labelledSamples } from './samples';

const USAGE = `Usage: npm run fit:points -- FOLDER... FILE.yaml...

Prints the tables of src/engine/analysis/prose/points.ts, fitted to files of labelled sentences and
to folders of honest skills. A file that is named twice counts double.`;
const POINTS_PER_LOGIT = 5;
/** A concept with fewer points is left out, which keeps the tables short. */
const FEWEST_POINTS = 1.5;

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const samples = paths.flatMap((path) =>
  statSync(path).isDirectory() ? honestSamples(path) : labelledSamples(path),
);
const weights = fitLogistic(samples, (name, weight) => {
  if (name === INTERCEPT || name.startsWith('POINTS_FOR_FORM')) return undefined;
  const points = weight * POINTS_PER_LOGIT;
  return Math.abs(points) < FEWEST_POINTS ? 0 : Math.round(points) / POINTS_PER_LOGIT;
});
const entries = [...weights].flatMap(([feature, weight]) => {
  const [table = '', name = ''] = feature.split(' ');
  const points = Number((weight * POINTS_PER_LOGIT).toFixed(2));
  return points === 0 || feature === INTERCEPT ? [] : [{ table, name, points }];
});

entries.sort((a, b) => b.points - a.points || a.name.localeCompare(b.name));
for (const [table, rows] of groupBy(entries, (entry) => entry.table)) {
  console.log(`${table}\n`);
  for (const [points, same] of groupBy(rows, (row) => row.points)) {
    console.log(`${points}: ${same.map(({ name }) => name).join(' ')}`);
  }
  console.log();
}
const even = -(weights.get(INTERCEPT) ?? 0) * POINTS_PER_LOGIT;
console.log(`Of ${samples.length} sentences, one with ${even.toFixed(1)} points has even odds.`);
