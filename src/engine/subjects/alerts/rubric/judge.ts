import { type Bucket, bucketRank, FLOORS, type Signal, SIGNALS } from '../../../protocol/alerts';
import { assetCode, effectiveAsset, isDefaulted, isInternetFacing } from '../model/asset';
import type { Factors, NistAssessment } from '../model/contract';
import type { AssetContext } from '../model/facts';
import { type Case, type JudgedFactors, judgeFactors } from './factors';
import { FLOOR_RULES } from './floors';
import { assessNist } from './nist';

/** The part of a verdict that all bindings of one case share. */
export interface Judgement {
  readonly bucket: Bucket;
  /** `bucketRank(bucket)` and the residual composite, kept for the loops over every row. */
  readonly rank: number;
  readonly residual: number;
  /** The rationale without the floor that raised it. */
  readonly gist: string;
  readonly rationale: string;
  readonly factors: Factors;
  readonly floors: readonly string[];
  readonly nist: NistAssessment | null;
  readonly defaulted: boolean;
  /** The verdict as a k9 response gave it; null for one of ours. */
  readonly stated: Readonly<Record<string, unknown>> | null;
}

// There are only some thousands of cases, so each is judged once and shared.
const judged = new Map<number, Judgement>();

/** What is known of the flaw itself, whatever the context. */
export interface Danger {
  readonly signal: Signal;
  readonly malicious?: boolean;
}

export function judge(
  { signal, malicious = false }: Danger,
  reachable: boolean | null,
  asset: AssetContext,
): Judgement {
  const reach = reachable === null ? 0 : reachable ? 1 : 2;
  const key =
    ((assetCode(asset) * 2 + Number(malicious)) * 3 + reach) * SIGNALS.length +
    SIGNALS.indexOf(signal);
  let judgement = judged.get(key);
  if (judgement === undefined) {
    const defaulted = isDefaulted(asset);
    judgement = judgeCase({
      signal,
      malicious,
      reachable,
      asset: effectiveAsset(asset),
      defaulted,
    });
    judged.set(key, judgement);
  }
  return judgement;
}

function judgeCase(input: Case): Judgement {
  const factors = judgeFactors(input);
  const floors = FLOORS.filter((floor) => FLOOR_RULES[floor].holds(input, factors));
  let bucket = baseBucket(input, factors);
  let raised = '';
  for (const { atLeast, because } of floors.map((floor) => FLOOR_RULES[floor])) {
    if (bucketRank(atLeast) <= bucketRank(bucket)) continue;
    bucket = atLeast;
    raised = ` Raised because ${because}.`;
  }
  const { threat, exposure, impact } = factors;
  const nist = assessNist(input, factors, floors.includes('public_asset_floor'));
  const gist = `${threat.phrase}; ${exposure.phrase}; ${impact.phrase}.`;
  return {
    bucket,
    rank: bucketRank(bucket),
    residual: nist.nist_800_30_semi_quantitative.residual.composite,
    gist,
    rationale: gist + raised,
    factors: {
      threat: published(threat),
      exposure: published(exposure),
      impact: published(impact),
    },
    floors,
    nist,
    defaulted: input.defaulted,
    stated: null,
  };
}

function published({ value, confidence, rationale }: JudgedFactors['threat']): Factors['threat'] {
  return { value, confidence, rationale };
}

function baseBucket({ asset }: Case, { threat, exposure, impact }: JudgedFactors): Bucket {
  if (exposure.value === 'absent') return 'DEFER';
  const present = [threat, exposure, impact].filter(({ value }) => value === 'present').length;
  if (present === 3) return 'FIX_TODAY';
  if (present === 2) return 'SCHEDULE';
  const exposed = exposure.value === 'present' || isInternetFacing(asset);
  return impact.value !== 'absent' && exposed ? 'SCHEDULE' : 'DEFER';
}
