import type { Rule } from '../rule';
import { CODE_RULES } from './code';

export const RULES: readonly Rule[] = [...CODE_RULES];
