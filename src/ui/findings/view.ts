import type { ScoreShape } from '../../engine/protocol/views/subject';
import type { SubjectView } from '../../engine/subjects/table';

/** A subject of any kind that is scored from its findings. */
export type FindingsView = Extract<SubjectView, { readonly assessment: unknown }>;

/** A score in its own scale's words: "45 (Caution)" or "59 (grade F)". */
export type DescribeScore = (shape: Pick<ScoreShape, 'score' | 'verdict'>) => string;
