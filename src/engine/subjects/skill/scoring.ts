import { at } from '../../base/collections';
import { baselineReason } from '../findings/baseline';
import { numberRepeats, squeeze } from '../findings/identity';
import type { Scoring } from '../findings/scoring';
import type { Wording } from '../kind/card';
import { assessSkill } from './assess';
import { isOtherRelease, sameFindings, skillBehaviour } from './behaviour';
import { maxSkillScore } from './gates';
import type { SkillAssessment } from './model/assessment';
import type { SkillFacts } from './model/facts';
import { ACCEPTED } from '../../protocol/decisions';
import { INCONCLUSIVE } from '../../protocol/integrity';

export const skillScoring: Scoring<SkillFacts, SkillAssessment> = {
  gates: [maxSkillScore],
  assess: (facts, without) => assessSkill(facts, without),
  shape: ({ risk, categories }) => ({
    score: risk.score,
    verdict: risk.recommendation,
    categories,
  }),
  word: wordSkill,
  scannedAt: ({ origin }) => (origin.producer === 'skillspector' ? origin.scannedAt : null),
  identify: identifySkillFindings,
  behaviour: skillBehaviour,
  upgrade: { isOtherRelease, sameFindings },
  describe({ facts, assessment }, index, place) {
    const { severity, message, ruleId, category } = at(facts.findings, index);
    const points = at(assessment.sum.points, index);
    return { severity, title: message, rule: ruleId, category, place, points };
  },
  locations: ({ findings }, index) => at(findings, index).locations,
  keywords: ({ findings }, index) => at(findings, index).family,
  files: ({ files }) => files,
  packageOf: (facts) => facts,
  suppression({ findings }, index, baselines) {
    const finding = at(findings, index);
    if (finding.suppression !== undefined) return { by: 'report', reason: finding.suppression };
    for (const { baseline } of baselines) {
      const reason = baselineReason(baseline, finding);
      if (reason !== undefined) return { by: 'baseline', reason };
    }
    return undefined;
  },
};

function wordSkill(
  { risk, recomputed, inconclusive }: SkillAssessment,
  reason: string,
  whole: SkillAssessment | null,
): Wording {
  if (risk.recommendation === 'DO_NOT_INSTALL')
    return { verdict: 'Do not install', reason, tone: 'danger' };
  if (recomputed && inconclusive !== null) {
    const tone = recomputed.risk.recommendation === 'DO_NOT_INSTALL' ? 'danger' : 'unknown';
    return { verdict: INCONCLUSIVE, reason: inconclusive, tone };
  }
  if (risk.recommendation === 'SAFE') {
    if (!whole) return { verdict: 'Safe', reason, tone: 'ok' };
    const higher =
      whole.risk.score > risk.score
        ? ` With what was dismissed, it scores ${whole.risk.score}.`
        : '';
    return { verdict: ACCEPTED, reason: reason + higher, tone: 'caution' };
  }
  const onlyForGaps = risk.severity === 'LOW' && inconclusive !== null;
  return onlyForGaps
    ? { verdict: 'Caution', reason: inconclusive, tone: 'unknown' }
    : { verdict: 'Caution', reason, tone: 'caution' };
}

function identifySkillFindings({ findings }: SkillFacts): string[] {
  return numberRepeats(
    findings.map(({ ruleId, message, locations: [first] }) =>
      [ruleId, first?.file ?? '', squeeze(first?.snippet ?? message)].join('\n'),
    ),
  );
}
