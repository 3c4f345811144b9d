import { compareText } from '../../../base/collections';
import { severityRank } from '../../../protocol/severity';
import type { ScoreSum } from '../model/assessment';
import type { SkillFacts } from '../model/facts';
import { SCRIPT_FACTOR, SKILL_POINTS } from '../../../protocol/points';
import { type Entry, finishSum, publishedSum } from '../model/score';
import { type Diminishing, type Formula, LINEAR_NAME } from './formulas';

const WEIGHTS = [1, 0.5, 0.25];
const BYTECODE_RULE = 'SC8';
const BYTECODE_FLOOR = { label: `Shipped bytecode (${BYTECODE_RULE})`, score: 51 };

/** A formula, with a guess at what the report leaves out. */
export interface Reading {
  readonly formula: Formula;
  /** The order of findings with the same rule and severity. */
  readonly ties?: 'lightest_first' | 'heaviest_first';
  /** Which findings without matched text are repeats; by default, those in one file. */
  readonly blanks?: 'all' | 'none';
}

/** The plain reading first, then those that bound the score. */
export function readingsOf(formula: Formula): Reading[] {
  if (formula === 'linear') return [{ formula }];
  const readings: Reading[] = [{ formula }];
  if (formula.merges) readings.push({ formula, blanks: 'all' }, { formula, blanks: 'none' });
  if (formula.losesTieOrder) {
    readings.push({ formula, ties: 'lightest_first' }, { formula, ties: 'heaviest_first' });
  }
  return readings;
}

export function skillspectorSum(
  facts: SkillFacts,
  entries: readonly Entry[],
  { formula, ties, blanks }: Reading,
): ScoreSum {
  if (formula === 'linear') return { ...publishedSum(facts, entries), formula: LINEAR_NAME };

  const factorOf = ({ finding }: Entry): number =>
    formula.perFile && facts.hasExecutableScripts && finding.traits?.inExecutable
      ? SCRIPT_FACTOR
      : 1;
  const tieOrder = ties === undefined ? 0 : ties === 'lightest_first' ? 1 : -1;
  const ordered = (formula.merges ? mergeRepeats(entries, blanks) : entries)
    .filter((entry) => confidenceOf(entry) > 0)
    .sort(
      (a, b) =>
        byRule(formula, a, b) ||
        tieOrder * (confidenceOf(a) * factorOf(a) - confidenceOf(b) * factorOf(b)),
    );

  const points = facts.findings.map(() => 0);
  const taken = new Map<string, number>();
  let total = 0;
  for (const entry of ordered) {
    const { ruleId, severity } = entry.finding;
    const slot = taken.get(ruleId) ?? 0;
    taken.set(ruleId, slot + 1);
    const added =
      SKILL_POINTS[severity] * (WEIGHTS[slot] ?? 0) * confidenceOf(entry) * factorOf(entry);
    points[entry.index] = added;
    total += added;
  }
  return finishSum({
    formula: formula.name,
    entries,
    points,
    total,
    multiplied: facts.hasExecutableScripts && !formula.perFile,
    floor: formula.bytecodeFloor && taken.has(BYTECODE_RULE) ? BYTECODE_FLOOR : undefined,
  });
}

function confidenceOf({ finding }: Entry): number {
  return Math.min(1, Math.max(0, finding.confidence ?? 1));
}

function worstFirst(a: Entry, b: Entry): number {
  return severityRank(b.finding.severity) - severityRank(a.finding.severity);
}

function byRule(formula: Diminishing, a: Entry, b: Entry): number {
  if (!formula.sorts) return 0;
  return compareText(a.finding.ruleId, b.finding.ruleId) || worstFirst(a, b);
}

function mergeRepeats(entries: readonly Entry[], blanks: Reading['blanks']): Entry[] {
  const fileOf = ({ finding }: Entry): number => finding.traits?.fileRank ?? 0;
  const lineOf = ({ finding }: Entry): number => finding.locations[0]?.line ?? 0;
  const blankKey = (entry: Entry): number =>
    blanks === 'all' ? 0 : blanks === 'none' ? entry.index : fileOf(entry);

  const kept = new Map<string, Entry>();
  for (const entry of entries) {
    const { ruleId, traits } = entry.finding;
    const key = `${traits?.match ?? `#${blankKey(entry)}`} ${ruleId}`;
    const rival = kept.get(key);
    if (!rival || confidenceOf(entry) > confidenceOf(rival)) kept.set(key, entry);
  }
  return [...kept.values()].sort(
    (a, b) => worstFirst(a, b) || fileOf(a) - fileOf(b) || lineOf(a) - lineOf(b),
  );
}
