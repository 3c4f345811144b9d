import type { RuleInfo } from './model/rule';
import { dormantFiles } from './targets/plugin/dormant';
import { SERVER_RULES } from './rules/server';
import { SKILL } from './targets/skill';

/** Every rule of every target, once. */
export const CATALOGUE: readonly RuleInfo[] = [
  ...new Set([SKILL].flatMap(({ rules, combinations }) => [...rules, ...combinations])),
  dormantFiles,
  ...SERVER_RULES,
];
