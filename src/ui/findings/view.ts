import type { ScoreShape, ServerView, SkillView } from '../../engine/protocol/views/subject';
import { sentenceCase } from '../kit/words';

export type FindingsView = SkillView | ServerView;

export function shapeOf(view: FindingsView): ScoreShape {
  const { categories } = view.assessment;
  return view.kind === 'skill'
    ? {
        score: view.assessment.risk.score,
        verdict: view.assessment.risk.recommendation,
        categories,
      }
    : { score: view.assessment.score.overall, verdict: view.assessment.grade, categories };
}

/** "45 (Caution)" or "59 (grade F)". */
export function describeShape(view: FindingsView, { score, verdict }: ScoreShape): string {
  return `${score} (${view.kind === 'skill' ? sentenceCase(verdict) : `grade ${verdict}`})`;
}
