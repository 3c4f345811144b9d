import { CORPUS_FOLDERS, judgeCorpus, MEASURES } from '../tests/support/corpus';

const given = process.argv.slice(2);
const folders = given.length > 0 ? given : CORPUS_FOLDERS;

for (const folder of folders) {
  const cases = await judgeCorpus(folder);
  for (const found of cases.filter((judged) => MEASURES.some(({ met }) => !met(judged)))) {
    const [harmful, twin] = [found.harmful, found.twin].map(
      ({ score, findings }) => `${score} [${findings.map(({ ruleId }) => ruleId).join(' ')}]`,
    );
    console.log(`  ${found.name}: harmful ${harmful ?? ''}, twin ${twin ?? ''}`);
  }
  const counts = MEASURES.map(({ name, met }) => `${cases.filter(met).length} ${name}`);
  console.log(`${folder}: ${cases.length} cases, ${counts.join(', ')}`);
}
