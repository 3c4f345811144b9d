import { at, getOrCreate } from '../../../base/collections';
import type { Policy } from '../../../policy/model';
import { GRADES, type TrustMode } from '../../../protocol/servers';
import { counted } from '../../../protocol/text';
import type { FindingScore, ServerAssessment } from '../model/assessment';
import { CATEGORY_BY_ANALYZER, scoreTiles, TILE_BY_ANALYZER } from '../model/categories';
import { compute, type Computed, type Scores } from './compute';
import { partitionOf, pointsOf } from './legacy';
import type { ServerFacts } from '../model/facts';
import { isScorable, type Row, rowsOf, SEVERITY_OF } from '../model/rows';
import type { ScoreV2 } from '../model/scores';
import { type Unlisted, withUnlisted } from './truncated';
import type { RowRisk } from '../v2/risk';
import { hasKnownCorpus } from '../v2/standing';
import { BASE_RISK } from '../v2/weights';
import { type Verification, verifyReport } from './verify';
import { coverageGap } from '../../skill/assess';
import { scoreCategories } from '../../findings/categories';

const verifications = new WeakMap<ServerFacts, Verification>();

/**
 * Scores a server. `without` holds the indices of findings that a decision or a what-if leaves out,
 * and the policy may set another trust mode. `integrity` always describes the report as written.
 */
export function assessServer(
  facts: ServerFacts,
  without?: ReadonlySet<number>,
  policy?: Policy,
): ServerAssessment {
  const check = getOrCreate(verifications, facts, () => verifyReport(facts));
  const trustMode = policy?.findings_trust_mode ?? facts.trustMode ?? 'off';
  const remoded = (trustMode === 'enforce') !== (facts.trustMode === 'enforce');
  const rows = rowsOf(facts, trustMode);
  const kept = without?.size ? rows.filter(({ index }) => !without.has(index)) : rows;
  const edited = remoded || kept.length < rows.length;
  const computed = edited ? compute(facts, kept, check.add) : check.whole;

  // Once `enforce` is lifted, unlisted rows may be as bad as the summary says.
  const unlisted =
    check.unlisted && remoded && trustMode !== 'enforce'
      ? { ...check.unlisted, scorable: check.unlisted.summary, excluded: 0 }
      : check.unlisted;
  const scores = shownScores(facts, check, computed, unlisted, edited);
  const riskKnown = !check.v2?.held && !check.newer;
  const findings = findingScores(facts, rows, riskKnown ? computed.risks : [], without);
  const scored = findings.filter(({ points }) => points > 0);
  const { grade, posture } =
    GRADES.find(({ from }) => scores.score.overall >= from) ?? at(GRADES, GRADES.length - 1);
  return {
    ...scores,
    display_summary: trustMode === 'off' ? null : scores.display_summary,
    trustMode,
    grade,
    posture,
    ...scoreCategories(scored),
    tiles: scoreTiles(scored),
    unlisted: unlisted?.scorable ?? null,
    findings,
    integrity: check.integrity,
    ...((check.integrity.status === 'unverifiable' || check.v2?.held) && {
      recomputed: unlisted ? withUnlisted(computed.scores, unlisted) : computed.scores,
    }),
    inconclusive: doubtAbout(facts, check),
    caveat: (edited ? caveatOn(facts, check, computed, trustMode) : null) ?? scopeOf(facts),
  };
}

function shownScores(
  facts: ServerFacts,
  check: Verification,
  computed: Computed,
  unlisted: Unlisted | null,
  edited: boolean,
): Scores {
  const { stated } = facts;
  if (check.newer) {
    const { scores } = check.whole;
    return {
      summary: stated.summary ?? scores.summary,
      display_summary: stated.display_summary ?? scores.display_summary,
      score: { ...scores.score, ...stated.score },
      score_breakdown: stated.score_breakdown ?? scores.score_breakdown,
      score_v2: stated.score_v2,
    };
  }
  const scores = unlisted ? withUnlisted(computed.scores, unlisted) : computed.scores;
  const breakdown = facts.truncated || !edited ? check.heldBreakdown : null;
  return {
    ...scores,
    score_breakdown: breakdown ?? scores.score_breakdown,
    score_v2: edited
      ? editedV2(facts, check, computed, scores.score.overall)
      : check.v2?.differences.length === 0
        ? stated.score_v2
        : (check.v2?.held ?? scores.score_v2),
  };
}

/** The stated v2 that must stand after an edit; with no risky row left, any weights give 0. */
function heldV2(facts: ServerFacts, check: Verification, computed: Computed): ScoreV2 | null {
  return computed.risks.length > 0 || facts.truncated ? (check.v2?.held ?? null) : null;
}

function editedV2(
  facts: ServerFacts,
  check: Verification,
  computed: Computed,
  overall: number,
): ScoreV2 | null {
  const v2 = heldV2(facts, check, computed) ?? computed.scores.score_v2;
  return v2 && { ...v2, legacy_overall: overall };
}

function findingScores(
  { scan }: ServerFacts,
  rows: readonly Row[],
  risks: readonly RowRisk[],
  without: ReadonlySet<number> | undefined,
): FindingScore[] {
  const riskByIndex = new Map(risks.map((entry) => [entry.row.index, entry]));
  return rows.map((row) => {
    const { index, finding, level } = row;
    const isCounted = !without?.has(index);
    const entry = riskByIndex.get(index);
    return {
      severity: SEVERITY_OF[level],
      counted: isCounted,
      points: isCounted && isScorable(row) ? pointsOf(level) : 0,
      risk: entry?.risk ?? null,
      riskTerms: entry
        ? { base: BASE_RISK[level], factors: entry.factors, chain: entry.chain }
        : null,
      category:
        scan?.findings[index]?.category ?? CATEGORY_BY_ANALYZER.get(finding.analyzer) ?? null,
      tile: TILE_BY_ANALYZER.get(finding.analyzer) ?? null,
      partition: isScorable(row) ? partitionOf(finding) : null,
    };
  });
}

function doubtAbout(facts: ServerFacts, check: Verification): string | null {
  if (facts.scan) return facts.scan.gaps[0]?.reason ?? coverageGap(facts.scan);
  if (facts.tools.length === 0) {
    return facts.format === 'sarif'
      ? 'No finding names a tool, and SARIF does not say whether the scan found any. Check the JSON report.'
      : 'The scan found no MCP tools, so it may have read none of the server’s code. Scan the entry file, or scan the running server.';
  }
  if (facts.truncated) {
    return 'The list of findings was cut, so the categories and tiles may be worse than shown. Export the report again without --max-json-findings.';
  }
  const counts = facts.stated.summary?.total ?? 0;
  if (facts.findings.length === 0 && counts > 0) {
    return `The report gives only totals. It states ${counted(counts, 'finding')} and lists none. Scan the server again.`;
  }
  const { overall } = check.whole.scores.score;
  return check.newer && (facts.stated.score?.overall ?? 0) > overall
    ? `The stated score cannot be checked, and the findings give ${overall} by the newest known formula.`
    : null;
}

function scopeOf({ scan }: ServerFacts): string | null {
  return scan?.read[0] === 'tool_list'
    ? 'The grade covers what the tool list says. Add the server’s source or package to check what its code does.'
    : null;
}

function caveatOn(
  facts: ServerFacts,
  check: Verification,
  computed: Computed,
  trustMode: TrustMode,
): string | null {
  if (check.newer) return 'This release’s formulas are not known, so the scores stay as stated.';
  if (facts.truncated)
    return 'The report is truncated, so the partitions and score v2 stay as stated.';
  if (heldV2(facts, check, computed)) {
    return 'Score v2 cannot be recomputed from this report, so it stays as stated.';
  }
  if (facts.stated.score_v2 && !hasKnownCorpus(facts.stated.score_v2)) {
    return 'The benchmark corpus is not known, so the risk level and the security score stay as stated.';
  }
  return trustMode === 'enforce' && (facts.trustMode ?? 'off') === 'off'
    ? 'The scan ran without a trust mode, so there are no display severities to enforce.'
    : null;
}
