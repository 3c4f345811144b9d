import type { CategoryKey } from '../../../protocol/categories';
import { groupLookup } from '../../findings/categories';

/**
 * The radar axis of a rule, or else of its family, which also places rules of later releases.
 * As with servers, plain supply-chain hygiene and file integrity are on no axis.
 */
const CATEGORY_BY_RULE = groupLookup<CategoryKey>([
  ['permissions', 'PE LP EA SDI-2 SDI-3'],
  ['injection', 'P TP MP SSD SDI-1 SDI-4'],
  ['execution', 'AST DS TM OH SC2 SC3 SC8 SC9 TT1 TT2'],
  ['data_leakage', 'E AS SSRF P3 P6 P7 P8 PE3 SSD-3'],
  ['attack_chains', 'TT RA YR TM2 AST8'],
  ['shadowing', 'TR RP SC6 SQP-1'],
  ['jailbreak', 'AR P5'],
]);

export function categoryOfRule(ruleId: string): CategoryKey | null {
  const id = ruleId.toUpperCase();
  const family = /^([A-Z]+)-?\d+$/.exec(id)?.[1] ?? '';
  return CATEGORY_BY_RULE.get(id) ?? CATEGORY_BY_RULE.get(family) ?? null;
}

/** Era A's SARIF writes CRITICAL and HIGH alike; these rules are the CRITICAL ones. */
export const CRITICAL_RULES: ReadonlySet<string> = new Set('P5 AST8 TT3 TT5 YR1 YR2'.split(' '));

const SCRIPT = /\.(?:py|sh|bash|zsh|js|ts|rb|go|rs|pl)$/i;
const ALSO_IN_ERA_C = /\.(?:app|bat|bin|cmd|com|dll|dylib|exe|msi|ps1|pyc|pyo|so)$/i;

export function hasExecutableName(path: string, era: string): boolean {
  return SCRIPT.test(path) || (era === 'C' && ALSO_IN_ERA_C.test(path));
}
