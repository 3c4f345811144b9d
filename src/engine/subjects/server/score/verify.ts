import { at } from '../../../base/collections';
import { differences, outsideRange } from '../../../base/differences';
import { compareRelease } from '../../../base/release';
import type { Difference, Integrity } from '../../../protocol/integrity';
import { formatCount } from '../../../protocol/text';
import { type Summation, SUMMATIONS } from '../model/arithmetic';
import { compute, type Computed, type Scores } from './compute';
import { overallOf, rawByPartition, withComposite } from './legacy';
import type { ServerFacts } from '../model/facts';
import { isScorable, type Row, rowsOf, summaryOf } from '../model/rows';
import type { Breakdown, Summary } from '../model/scores';
import { truncatedPartitions, type Unlisted, unlistedOf, withUnlisted } from './truncated';
import { checkV2, type V2Check } from '../v2/verify';

/** The newest release whose arithmetic is known. */
const NEWEST_KNOWN = '0.1.4';

interface Attempt {
  readonly add: Summation;
  readonly whole: Computed;
  readonly unlisted: Unlisted | null;
  /** The stated partitions, where they are possible and the findings alone do not give them. */
  readonly heldBreakdown: Breakdown | null;
  readonly v2: V2Check | null;
  readonly differences: readonly Difference[];
}

export interface Verification extends Attempt {
  readonly integrity: Integrity;
  /** A later release disagrees with the known formulas, so its stated numbers stand. */
  readonly newer: boolean;
}

export function verifyReport(facts: ServerFacts): Verification {
  const rows = rowsOf(facts, facts.trustMode ?? 'off');
  let best = attempt(facts, rows, at(SUMMATIONS, 0));
  for (const add of SUMMATIONS.slice(1)) {
    if (best.differences.length === 0) break;
    const next = attempt(facts, rows, add);
    if (next.differences.length < best.differences.length) best = next;
  }
  const overall = facts.stated.score?.overall ?? 0;
  const onScale = overall >= 0 && overall <= 100;
  const newer =
    best.differences.length > 0 && onScale && compareRelease(facts.version, NEWEST_KNOWN) > 0;
  const [status, explanation] = judge(facts, best, newer);
  return { ...best, newer, integrity: { status, explanation, differences: best.differences } };
}

function judge(
  { stated, version, format, findings, truncated }: ServerFacts,
  { differences: found, v2 }: Attempt,
  newer: boolean,
): [Integrity['status'], string] {
  if (newer) {
    return [
      'unverifiable',
      `MCTS ${version} is newer than ${NEWEST_KNOWN}, the last release whose formulas are known, and those formulas give other results.`,
    ];
  }
  if (found.length > 0) return ['mismatch', 'The stated values do not follow from the findings.'];
  if (truncated) {
    const [listed, total] = [formatCount(findings.length), formatCount(stated.summary?.total ?? 0)];
    return [
      'unverifiable',
      `The report was truncated to ${listed} of its ${total} findings, so its scores cannot be recomputed.`,
    ];
  }
  if (v2?.cause) return ['unverifiable', v2.cause];
  if (format === 'scan') return ['computed', 'Scanned by Riskdeck and scored by the MCTS formula.'];
  if (!stated.score && !stated.score_v2) {
    return ['computed', 'No score is stated, so it is computed from the findings.'];
  }
  if (format === 'sarif' && v2) {
    return [
      'verified',
      'The stated score follows from the findings. SARIF omits the evidence behind score v2, which lies within the range that its contributors allow.',
    ];
  }
  return ['verified', 'Every stated score and count follows from the findings.'];
}

function attempt(facts: ServerFacts, rows: readonly Row[], add: Summation): Attempt {
  const { stated } = facts;
  const whole = compute(facts, rows, add);
  const unlisted = facts.truncated ? unlistedOf(facts, whole.scores) : null;
  const scores = unlisted ? withUnlisted(whole.scores, unlisted) : whole.scores;
  const { summary, display_summary, score } = scores;

  const claimed = stated.score_breakdown;
  const open = claimed && openPartitions(facts, claimed, rows, scores);
  const heldBreakdown = claimed && open?.length === 0 ? withComposite(claimed, add) : null;
  const v2 =
    stated.score_v2 &&
    scores.score_v2 &&
    checkV2(facts, stated.score_v2, { ...scores.score_v2, legacy_overall: score.overall }, add);
  return {
    add,
    whole,
    unlisted,
    heldBreakdown,
    v2,
    differences: [
      ...differences('', stated, { score, display_summary }),
      ...summaryDifferences(facts, rows, summary),
      ...(open?.length && facts.truncated
        ? open
        : differences('score_breakdown', claimed, heldBreakdown ?? scores.score_breakdown)),
      ...(v2?.differences ?? []),
    ],
  };
}

/** MCTS counts compliance rows in the summary and its specification does not, so either will do. */
function summaryDifferences(
  { stated, truncated }: ServerFacts,
  rows: readonly Row[],
  summary: Summary,
): Difference[] {
  const found = differences('summary', stated.summary, summary);
  if (found.length === 0 || truncated) return found;
  return differences('summary', stated.summary, summaryOf(rows.filter(isScorable))).length === 0
    ? []
    : found;
}

/** Checks partitions that the report leaves open. Null when the findings fix them. */
function openPartitions(
  facts: ServerFacts,
  stated: Breakdown,
  rows: readonly Row[],
  scores: Scores,
): Difference[] | null {
  if (facts.truncated) return truncatedPartitions(stated, scores);
  if (
    facts.format !== 'sarif' ||
    stated.dependency_hygiene >= scores.score_breakdown.dependency_hygiene
  ) {
    return null;
  }
  // SARIF drops the tags that can move a row to dependency hygiene, so points may have gone there.
  const raw = rawByPartition(rows);
  const surface = rawRange(stated.mcp_surface, raw.mcp_surface);
  const supply = rawRange(stated.supply_chain, raw.supply_chain);
  if (!surface || !supply) return null;
  const total = scores.score.raw_risk;
  return outsideRange(
    'score_breakdown.dependency_hygiene',
    stated.dependency_hygiene,
    overallOf(total - surface.low - supply.low),
    overallOf(total - surface.high - supply.high),
  );
}

/** The raw risks, up to a limit, that give a score. */
function rawRange(score: number, limit: number): { low: number; high: number } | undefined {
  const scores = Array.from({ length: limit + 1 }, (_, raw) => overallOf(raw));
  const low = scores.indexOf(score);
  return low === -1 ? undefined : { low, high: scores.lastIndexOf(score) };
}
