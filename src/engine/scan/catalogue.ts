import type { RuleInfo } from './model/rule';
import { dormantFiles } from './targets/plugin/dormant';
import { SKILL } from './targets/skill';
import { SERVER_RULES } from './rules/server/index';

/** Every rule of every target, once. */
export const CATALOGUE: readonly RuleInfo[] = [
  ...new Set([SKILL].flatMap(({ rules, combinations }) => [...rules, ...combinations])),
  dormantFiles,
  ...SERVER_RULES,
];
