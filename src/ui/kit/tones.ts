import type { Bucket } from '../../engine/protocol/alerts';
import type { Severity } from '../../engine/protocol/severity';
import type { Tone as VerdictTone } from '../../engine/protocol/views/summary';

/** A value of `data-tone`. */
export type Tone = VerdictTone | 'high' | 'neutral' | 'accent';

export const BUCKET_TONES: Readonly<Record<Bucket, Tone>> = {
  FIX_TODAY: 'danger',
  REVIEW: 'unknown',
  SCHEDULE: 'caution',
  DEFER: 'neutral',
};

export const SEVERITY_TONES: Readonly<Record<Severity, Tone>> = {
  CRITICAL: 'danger',
  HIGH: 'high',
  MEDIUM: 'caution',
  LOW: 'neutral',
};
