import { parseArgs } from 'node:util';
import { listFolder } from '../src/cli/system/disk';
import { inert } from '../src/cli/system/terminal';
import { groupBy } from '../src/engine/base/collections';
import { intake } from '../src/engine/intake/intake';
import { assessSkill } from '../src/engine/subjects/skill/assess';
import { RECOMMENDATIONS, type SkillFacts } from '../src/engine/subjects/skill/model/facts';
import { loadParserFile } from './build/parser-files';

const USAGE = `Usage: npm run measure:skills -- FOLDER... [--all] [--rule ID]

Scans every skill below the folders, and lists those that are not SAFE.
  --all      list every skill that has a finding
  --rule ID  list every place where one rule matched`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: 'boolean' }, rule: { type: 'string' } },
});
if (positionals.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const { documents, problems } = await intake(
  positionals.map((path) => ({ kind: 'folder', path, files: listFolder(path) })),
  { loadParserFile },
);
const skills = documents.flatMap((found) =>
  found.kind === 'skill' && found.facts.origin.producer === 'riskdeck'
    ? [{ ...found, risk: assessSkill(found.facts).risk }]
    : [],
);

for (const { source, facts, risk } of skills) {
  const lines = detailsOf(facts);
  const wanted = values.all === true || values.rule !== undefined || risk.recommendation !== 'SAFE';
  if (!wanted || lines.length === 0) continue;
  console.log(`${risk.recommendation} ${risk.score} ${inert(source)}`);
  for (const line of lines) console.log(`  ${inert(line)}`);
}

for (const { source, level, message } of problems) {
  if (level === 'error') console.error(inert(`Not read: ${source}. ${message}`));
}

console.log(`\n${skills.length} skills`);
for (const recommendation of RECOMMENDATIONS) {
  const { length } = skills.filter(({ risk }) => risk.recommendation === recommendation);
  const share = ((100 * length) / Math.max(1, skills.length)).toFixed(1);
  console.log(`${String(length).padStart(6)} ${recommendation} (${share}%)`);
}
console.log('\nFindings by rule');
const findings = skills.flatMap(({ facts }) => facts.findings);
const byRule = groupBy(findings, ({ ruleId, severity }) => `${ruleId} ${severity}`);
for (const [rule, { length }] of [...byRule].sort(([, a], [, b]) => b.length - a.length)) {
  console.log(`${String(length).padStart(6)} ${rule}`);
}

function detailsOf({ findings, files }: SkillFacts): string[] {
  const { rule } = values;
  const found = findings
    .filter(({ ruleId }) => rule === undefined || ruleId === rule)
    .flatMap(({ severity, ruleId, message, locations }) => [
      `${severity} ${ruleId}: ${message}`,
      ...locations
        .slice(0, rule === undefined ? 2 : undefined)
        .map(({ file, line, snippet = '' }) => `    ${file}:${line ?? ''} ${snippet}`),
    ]);
  const unread = files.filter(({ status }) => status === 'not_inspected' && rule === undefined);
  return [...found, ...unread.map(({ path, reason = '' }) => `Not inspected: ${path}. ${reason}`)];
}
