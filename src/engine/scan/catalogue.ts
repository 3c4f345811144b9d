import type { RuleInfo } from './model/rule';
import { dormantFiles } from './targets/plugin/dormant';
import { SKILL } from './targets/skill';

/** Every rule of every target, once. */
export const CATALOGUE: readonly RuleInfo[] = [
  ...new Set([SKILL].flatMap(({ rules, combinations }) => [...rules, ...combinations])),
  dormantFiles,
];
