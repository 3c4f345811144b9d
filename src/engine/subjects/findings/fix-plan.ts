import { at, groupBy } from '../../base/collections';
import { evaluateGates } from '../../policy/evaluate';
import { STARTER_POLICY } from '../../policy/model';
import { counted } from '../../protocol/text';
import type { FixPlan } from '../../protocol/views/advice';
import type { ScoreShape } from '../../protocol/views/subject';
import { byUrgency } from './list';
import type { Scored } from './scoring';
import { type FindingsState, scoreWithFixes } from './state';

const ROWS_SHOWN = 100;
/** Above this, findings are tried in coarser groups to keep the number of re-scorings small. */
const FINE_LIMIT = 400;

export interface Goal {
  readonly label: string;
  /** What still stands in the way; nothing when it is met. */
  readonly obstacles: (scored: Scored, shape: ScoreShape) => readonly string[];
}

/** A set of fixes that meets the goal, none of which can be left out. Found by re-scoring. */
export function planFixes(state: FindingsState, ideal?: Goal): FixPlan {
  const { label: goal, obstacles: obstaclesTo, gates } = goalOf(state, ideal);
  const obstacles = (scored: Scored): readonly string[] =>
    obstaclesTo(scored, state.scoring.shape(scored.assessment));
  const nothing = { goal, gates, rowIds: [], rows: [] };
  if (obstacles(state.recorded).length === 0) {
    const { inconclusive } = state.recorded.assessment;
    const doubt = inconclusive === null ? '' : ` But the result is inconclusive. ${inconclusive}`;
    return { ...nothing, status: 'already', explanation: `Nothing needs fixing for that.${doubt}` };
  }
  const open = state.rows.flatMap((row, index) => (row.dismissed ? [] : index));
  const left = obstacles(scoreWithFixes(state, open));
  if (left.length > 0) {
    const explanation = `Fixing every finding is not enough. ${left.join(' ')}`;
    return { ...nothing, status: 'impossible', explanation };
  }
  const needed = keepNeeded(
    state,
    open,
    (fixed) => obstacles(scoreWithFixes(state, fixed)).length === 0,
  );
  const rows = [...needed].map((index) => at(state.rows, index)).sort(byUrgency);
  const from = state.scoring.shape(state.recorded.assessment).score;
  const to = state.scoring.shape(scoreWithFixes(state, needed).assessment).score;
  return {
    goal,
    gates,
    status: 'possible',
    explanation: `Fixing ${counted(rows.length, 'finding')} of ${open.length} takes the score from ${from} to ${to}.`,
    rowIds: rows.map(({ id }) => id),
    rows: rows.slice(0, ROWS_SHOWN),
  };
}

function goalOf(state: FindingsState, ideal: Goal | undefined): Goal & Pick<FixPlan, 'gates'> {
  const { scoring, policy, recorded } = state;
  // No fix can bring an approval, so that gate is no part of the goal.
  const gates = evaluateGates(scoring.gates, policy, recorded);
  if (ideal && gates.every(({ passed }) => passed)) return { ...ideal, gates: [] };
  const hasGates = gates.length > 0;
  const judge = (scored: Scored): FixPlan['gates'] =>
    evaluateGates(scoring.gates, hasGates ? policy : STARTER_POLICY, scored);
  return {
    label: hasGates ? 'Pass the policy' : 'Pass the starter policy',
    gates: judge(recorded),
    obstacles: (scored) =>
      judge(scored)
        .filter(({ passed }) => !passed)
        .map(({ message }) => message),
  };
}

/** Starts with everything fixed, then gives back as many as it can, the least harmful first. */
function keepNeeded(
  { rows }: FindingsState,
  open: readonly number[],
  passes: (fixed: Iterable<number>) => boolean,
): ReadonlySet<number> {
  const fixed = new Set(open);
  const mildestFirst = open.toSorted((a, b) => byUrgency(at(rows, b), at(rows, a)) || b - a);
  const groups = groupBy(mildestFirst, (index) => {
    const { severity, category } = at(rows, index);
    return open.length <= FINE_LIMIT ? index : `${severity} ${category ?? ''}`;
  });
  for (const group of groups.values()) {
    const canGiveBack = (count: number): boolean => {
      const given = new Set(group.slice(0, count));
      return passes([...fixed].filter((index) => !given.has(index)));
    };
    for (const index of group.slice(0, largestCount(group.length, canGiveBack)))
      fixed.delete(index);
  }
  return fixed;
}

function largestCount(limit: number, holds: (count: number) => boolean): number {
  if (!holds(1)) return 0;
  let low = 1;
  let high = limit;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
