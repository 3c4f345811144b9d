import { compareRelease } from '../../../base/release';
import type { SkillspectorOrigin } from '../model/facts';

/** The newest release whose arithmetic is known. */
export const NEWEST_KNOWN = '2.9.6';

/** One form of SkillSpector's diminishing formula. */
export interface Diminishing {
  readonly name: string;
  /** Repeats of one match count once. */
  readonly merges: boolean;
  /** Within a rule, the worst finding takes the full weight. */
  readonly sorts: boolean;
  /** The script factor applies to findings in executable files, and not to the whole sum. */
  readonly perFile: boolean;
  readonly bytecodeFloor: boolean;
  /** The report loses the order in which equal findings were scored. */
  readonly losesTieOrder: boolean;
}

export type Formula = 'linear' | Diminishing;

export const LINEAR_NAME = 'SkillSpector era A: linear, as published';

const FIRST: Diminishing = {
  name: 'SkillSpector after era A: diminishing returns',
  merges: false,
  sorts: false,
  perFile: false,
  bytecodeFloor: false,
  losesTieOrder: false,
};
const MERGING = { ...FIRST, name: 'SkillSpector early era B: repeats merged', merges: true };
const SORTING = { ...MERGING, sorts: true };
const PER_FILE = { ...SORTING, perFile: true };
const ERA_B = {
  ...PER_FILE,
  name: 'SkillSpector era B: diminishing returns, repeats merged',
  bytecodeFloor: true,
};
const ERA_C = {
  ...ERA_B,
  name: 'SkillSpector era C: diminishing returns, every hit counted',
  merges: false,
  losesTieOrder: true,
};

/** Newest first. Each change came in the middle of a version, so neighbours share one. */
const BEFORE_ERA_C: readonly { formula: Formula; from: string; to: string }[] = [
  { formula: ERA_B, from: '2.9.3', to: '999.0.0' },
  { formula: PER_FILE, from: '2.3.7', to: '2.9.3' },
  { formula: SORTING, from: '2.3.5', to: '2.3.7' },
  { formula: MERGING, from: '2.3.1', to: '2.3.5' },
  { formula: FIRST, from: '2.2.3', to: '2.3.1' },
];

/** The formulas that may have scored a report, the likeliest first. */
export function formulasFor({ era, version }: SkillspectorOrigin): Formula[] {
  if (era === 'C') return [ERA_C];
  const byVersion = BEFORE_ERA_C.filter(
    ({ from, to }) => compareRelease(version, from) >= 0 && compareRelease(version, to) <= 0,
  ).map(({ formula }) => formula);
  if (era === 'A') return ['linear', ...byVersion];
  return byVersion.length > 0 ? byVersion : [ERA_B];
}

export function eraOf(
  version: string,
  shape: { readonly countsEveryHit: boolean; readonly statesCompleteness: boolean },
): SkillspectorOrigin['era'] {
  if (shape.countsEveryHit || compareRelease(version, '2.10.0') >= 0) return 'C';
  return shape.statesCompleteness || compareRelease(version, '2.3.0') >= 0 ? 'B' : 'A';
}
