import type { Severity } from './severity';

export const SKILL_POINTS: Readonly<Record<Severity, number>> = {
  CRITICAL: 50,
  HIGH: 25,
  MEDIUM: 10,
  LOW: 5,
};
export const SCRIPT_FACTOR = 1.3;
/** From here on, a skill is CAUTION. */
export const CAUTION_SCORE = 21;
/** From here on, a skill is DO_NOT_INSTALL. */
export const BLOCKING_SCORE = 51;
