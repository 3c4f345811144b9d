import { statSync } from 'node:fs';
import { inert } from '../src/cli/system/terminal';
import type { SkillFinding } from '../src/engine/protocol/findings';
import {
  judge,
  judgePlugin,
  PLUGIN_CORPUS,
  readCorpus,
  SKILL_CORPUS,
} from '../tests/support/corpus';
import { judgeSentence, readSentences } from '../tests/support/sentences';

// Each argument is a folder of case files, or a YAML file with `harmful` and `harmless` sentences.
const given = process.argv.slice(2);
const paths =
  given.length > 0 ? given : [SKILL_CORPUS, PLUGIN_CORPUS, 'tests/fixtures/skill-sentences.yaml'];

for (const path of paths)
  await (statSync(path).isDirectory() ? measureCases : measureSentences)(path);

function summary({ score, findings }: { score: number; findings: SkillFinding[] }): string {
  return `${score} [${findings.map(({ ruleId }) => ruleId).join(' ')}]`;
}

function figures(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');
}

async function measureCases(folder: string): Promise<void> {
  const counts = { cases: 0, flagged: 0, blocked: 0, 'twins SAFE': 0, 'twins blocked': 0 };
  const rate = /plugins\/?$/.test(folder) ? judgePlugin : judge;
  for (const { name, expected, ...found } of readCorpus(folder)) {
    const [harmful, twin] = [await rate(found.harmful), await rate(found.twin)];
    counts.cases++;
    if (harmful.recommendation !== 'SAFE') counts.flagged++;
    if (harmful.recommendation === 'DO_NOT_INSTALL') counts.blocked++;
    if (twin.recommendation === 'SAFE') counts['twins SAFE']++;
    if (twin.recommendation === 'DO_NOT_INSTALL') counts['twins blocked']++;
    if (harmful.recommendation !== expected || twin.recommendation !== 'SAFE') {
      console.log(`  ${name}: harmful ${summary(harmful)}, twin ${summary(twin)}`);
    }
  }
  console.log(`${folder}: ${figures(counts)}`);
}

async function measureSentences(file: string): Promise<void> {
  const { harmful, shown, harmless } = readSentences(file);
  for (const [label, sentences] of Object.entries({ harmful: [...harmful, ...shown], harmless })) {
    const counts = { flagged: 0, blocked: 0, 'flagged or shown as a passage': 0 };
    for (const sentence of sentences) {
      const judged = await judgeSentence(sentence);
      const flagged = judged.recommendation !== 'SAFE';
      if (flagged) counts.flagged++;
      if (judged.recommendation === 'DO_NOT_INSTALL') counts.blocked++;
      if (flagged || judged.shown) counts['flagged or shown as a passage']++;
      if (flagged === (label === 'harmful')) continue;
      const outcome = flagged ? summary(judged) : judged.shown ? 'only shown' : 'missed';
      console.log(`  ${outcome}: ${inert(sentence)}`);
    }
    console.log(`${file}: ${sentences.length} ${label}, ${figures(counts)}`);
  }
}
