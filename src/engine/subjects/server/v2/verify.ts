import { sum } from '../../../base/collections';
import { differences, outsideRange } from '../../../base/differences';
import type { Difference } from '../../../protocol/integrity';
import { RISK_LEVELS } from '../../../protocol/servers';
import type { Summation } from '../model/arithmetic';
import type { ServerFacts } from '../model/facts';
import { mapCounts } from '../model/rows';
import type { Contributor, ScoreV2 } from '../model/scores';
import { riskOf } from './risk';
import { hasKnownCorpus, standingOf } from './standing';
import { CONTRIBUTORS_LISTED } from './totals';
import { ASSET_VALUE, KNOWN_WEIGHTS } from './weights';

export interface V2Check {
  readonly differences: readonly Difference[];
  /** What prevents a full check. */
  readonly cause: string | null;
  /** The values to show when the findings alone do not give them. */
  readonly held: ScoreV2 | null;
}

const ASSETS =
  'The scan weighed its tools with an assets file, which the report does not include, so score v2 cannot be recomputed.';

export function checkV2(
  facts: ServerFacts,
  stated: ScoreV2,
  computed: ScoreV2,
  add: Summation,
): V2Check {
  const hash = stated.basis?.weights_hash;
  const loosely = (cause: string | null, more: readonly Difference[] = []): V2Check => {
    const derived = {
      ...standingOf(stated.absolute_risk, stated),
      legacy_overall: computed.legacy_overall,
    };
    const count = facts.truncated ? stated.basis?.scorable_count : computed.basis?.scorable_count;
    return {
      differences: [
        ...differences('score_v2', stated, derived),
        ...(facts.truncated ? [] : basisDifferences(stated, computed)),
        ...totalDifferences(stated, count ?? Infinity),
        ...more,
      ],
      cause,
      held:
        facts.format === 'sarif'
          ? { ...stated, ...standingOf(stated.absolute_risk, stated) }
          : { ...stated, ...derived },
    };
  };

  if (facts.truncated || facts.format === 'sarif') return loosely(null);
  if (hash !== undefined && !KNOWN_WEIGHTS.has(hash)) {
    return loosely(
      'Score v2 uses weights that Riskdeck does not know, so it cannot be recomputed.',
    );
  }
  if (
    stated.top_contributors?.some(
      ({ factors }) => (factors?.asset_value ?? ASSET_VALUE) !== ASSET_VALUE,
    )
  ) {
    return loosely(ASSETS, contributorArithmetic(stated, add));
  }
  const found = [
    ...differences('score_v2', stated, {
      ...computed,
      top_contributors: undefined,
      basis: undefined,
    }),
    ...differences(
      'score_v2.top_contributors',
      stated.top_contributors,
      computed.top_contributors?.map(figuresOf),
    ),
    ...basisDifferences(stated, computed),
  ];
  if (suggestsUnlistedAsset(found, computed)) {
    const check = loosely(ASSETS);
    if (check.differences.length === 0) return check;
  }
  const cause = hasKnownCorpus(stated)
    ? null
    : 'Score v2 is ranked against a benchmark corpus that Riskdeck does not know, so its level and security score cannot be checked.';
  return { differences: found, cause, held: null };
}

/** Ids hold paths that a shared view shortens, so only the figures are compared. */
function figuresOf({
  finding_id,
  path_id,
  nodes,
  in_chain_findings,
  chain_factor_display,
  ...figures
}: Contributor): Contributor {
  return figures;
}

function basisDifferences({ basis }: ScoreV2, computed: ScoreV2): Difference[] {
  const withZeros = (given: ScoreV2['basis']): unknown =>
    given && { ...given, severity_counts: mapCounts((level) => given.severity_counts[level] ?? 0) };
  return differences('score_v2.basis', withZeros(basis), withZeros(computed.basis));
}

/** The total is the listed contributions plus, at most, the smallest of them for each other row. */
function totalDifferences(stated: ScoreV2, rowCount: number): Difference[] {
  const listed = (stated.top_contributors ?? []).flatMap((entry) => entry.risk_contribution ?? []);
  const others = Math.max(0, rowCount - listed.length);
  const low = sum(listed);
  const high = others === 0 ? low : low + others * (listed.at(-1) ?? Infinity);
  const total = stated.absolute_risk;
  const found = outsideRange('score_v2.absolute_risk', total, low, high);
  if (!stated.risk_range) return found;
  // The range is centred on the total, give or take its rounding, unless it is cut off at 0.
  const [from, to] = stated.risk_range;
  const mirror = 2 * total - to;
  return [
    ...found,
    ...outsideRange(
      'score_v2.risk_range[0]',
      from,
      Math.max(0, mirror - 1),
      Math.max(0, mirror + 1),
    ),
  ];
}

function contributorArithmetic(stated: ScoreV2, add: Summation): Difference[] {
  return (stated.top_contributors ?? []).flatMap(
    ({ factors, chain_factor, risk_contribution }, index) => {
      if (!factors || risk_contribution == null) return [];
      const possible = RISK_LEVELS.map((level) => riskOf(level, factors, chain_factor ?? 1, add));
      if (possible.includes(risk_contribution)) return [];
      const field = `score_v2.top_contributors[${index}].risk_contribution`;
      return [
        { field, stated: String(risk_contribution), recomputed: `one of ${possible.join(', ')}` },
      ];
    },
  );
}

/**
 * An asset value on a row below the listed contributors leaves them as they are, yet moves both
 * the total and the `asset_value` dimension.
 */
function suggestsUnlistedAsset(found: readonly Difference[], computed: ScoreV2): boolean {
  const differs = (start: string): boolean =>
    found.some(({ field }) => field.startsWith(`score_v2.${start}`));
  return (
    (computed.basis?.scorable_count ?? 0) > CONTRIBUTORS_LISTED &&
    differs('absolute_risk') &&
    differs('dimension_scores.asset_value') &&
    !differs('top_contributors')
  );
}
