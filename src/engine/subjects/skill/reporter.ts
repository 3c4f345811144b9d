import { nameFrom } from '../../io/formats/name-from';
import type { KindName } from '../../protocol/kinds';
import { unnamedLikeness } from '../findings/match';
import { type FindingsReporter, findingsReporter } from '../findings/reporter';
import type { FindingsSubject } from '../findings/subject';
import { likenessOfHolders } from '../kind/holders';
import { skillFolder, skillMembers, skillWithoutSource } from './exports';
import type { SkillAssessment } from './model/assessment';
import type { SkillFacts } from './model/facts';
import { sharesOnlyName } from './namesakes';
import { skillScoring } from './scoring';
import { writeSkill } from './text';
import { packageThings } from './terms';

function statesName({ facts, source }: FindingsSubject<SkillFacts>): boolean {
  const { origin } = facts;
  if (origin.producer === 'list') return facts.name !== nameFrom(source);
  return origin.producer === 'riskdeck' || origin.format === 'json';
}

/** What holds for anything that the skill formula scores. */
export const SKILL_REPORTING: Pick<
  FindingsReporter<KindName, SkillFacts, SkillAssessment>,
  'scale' | 'lines' | 'ideal' | 'explain' | 'folder' | 'figures' | 'isInDoubt'
> = {
  scale: 'risk',
  lines({ card: { reason, tone, ...card }, facts: { within }, assessment }) {
    const name = within?.kind === 'plugin' ? `${card.name} of ${within.name}` : card.name;
    if (tone === 'danger')
      return [
        { kind: 'blocked', action: `Reject ${name}, and remove it wherever it runs`, reason },
      ];
    if (assessment.risk.severity === 'LOW') return [];
    return [{ kind: 'caution', action: `Read ${name} before installing it`, reason }];
  },
  ideal: {
    label: 'Reach SAFE',
    obstacles: ({ assessment }, { verdict }) =>
      verdict === 'SAFE'
        ? []
        : [assessment.inconclusive ?? assessment.caveat ?? 'The score stays above 20.'],
  },
  explain: ({ findings }) => findings.map((finding) => ({ ...finding, title: finding.message })),
  folder: skillFolder,
  isInDoubt: sharesOnlyName,
  figures: ({ categories }) => categories,
};

export const skillReporter = findingsReporter<'skill', SkillFacts, SkillAssessment>({
  ...SKILL_REPORTING,
  label: 'Skill',
  scoring: skillScoring,
  likeness(_, earlier, next) {
    if (earlier.facts.origin.producer !== next.facts.origin.producer) return 0;
    const named = next.facts.name !== 'unknown' || earlier.source === next.source;
    if (named && earlier.facts.name === next.facts.name) return likenessOfHolders(earlier, next);
    return [earlier, next].some(statesName) ? 0 : unnamedLikeness(earlier, next);
  },
  things: packageThings,
  json: skillMembers,
  text: writeSkill,
  withoutSource: skillWithoutSource,
});
