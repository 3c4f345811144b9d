import { sum } from '../../base/collections';
import { atMost, defineGate, type Gate, unknown } from '../../policy/gate';
import type { SkillAssessment } from './model/assessment';

export const maxSkillScore: Gate<{ assessment: SkillAssessment }> = defineGate({
  key: 'max_skill_score',
  label: 'Highest skill score',
  help: 'Fail a skill or plugin whose risk score is above this. Up to 20 is SAFE, and up to 50 CAUTION.',

  input: { type: 'number', max: 100 },
  measure: 'Skill score',
  judge: (maximum, { assessment: { risk, sum: working, unscanned } }) => {
    if (unscanned && maximum < 100)
      return [unknown(`at most ${maximum}`, 'The skill was not scanned, so it has no score.')];
    // Points beyond the cap count towards the shortfall, so that each fix is seen to help.
    const points =
      risk.score === 100 && maximum < 100 ? Math.max(100, sum(working.points)) : risk.score;
    return [{ ...atMost(points, maximum, Math.max(100, points) + 1), value: String(risk.score) }];
  },
  warn: (maximum) => [maximum === 100 && 'max_skill_score of 100 can never fail.'],
});
