import { judge, readCorpus, SKILL_CORPUS } from '../tests/support/corpus';

type Judged = Awaited<ReturnType<typeof judge>>;

const describe = ({ score, findings }: Judged): string =>
  `${score} [${findings.map(({ ruleId }) => ruleId).join(' ')}]`;

const given = process.argv.slice(2);

for (const folder of given.length > 0 ? given : [SKILL_CORPUS]) {
  const counts = { cases: 0, flagged: 0, blocked: 0, twinsSafe: 0 };
  for (const found of readCorpus(folder)) {
    const [harmful, twin] = [await judge(found.harmful), await judge(found.twin)];
    counts.cases++;
    if (harmful.recommendation !== 'SAFE') counts.flagged++;
    if (harmful.recommendation === 'DO_NOT_INSTALL') counts.blocked++;
    if (twin.recommendation === 'SAFE') counts.twinsSafe++;
    if (harmful.recommendation !== found.expected || twin.recommendation !== 'SAFE') {
      console.log(`  ${found.name}: harmful ${describe(harmful)}, twin ${describe(twin)}`);
    }
  }
  console.log(folder, counts);
}
