import { lesserFindings } from './combine/lesser';
import type { RuleInfo } from './model/rule';
import { dormantFiles } from './targets/plugin/dormant';
import { SKILL } from './targets/skill';
import { SERVER_RULES } from './rules/server/index';

/** Every rule of every target, once. */
export const CATALOGUE: readonly RuleInfo[] = [
  ...new Set([SKILL].flatMap(({ rules, combinations }) => [...rules, ...combinations])),
  lesserFindings,
  dormantFiles,
  ...SERVER_RULES,
];
