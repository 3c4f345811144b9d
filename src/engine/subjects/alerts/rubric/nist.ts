import type { Confidence, NistAssessment, NistBand } from '../model/contract';
import type { Case, JudgedFactors } from './factors';

const LEVELS = {
  very_low: { label: 'Very Low', composite: 0 },
  low: { label: 'Low', composite: 20 },
  moderate: { label: 'Moderate', composite: 50 },
  high: { label: 'High', composite: 80 },
  very_high: { label: 'Very High', composite: 100 },
} as const;
type Level = keyof typeof LEVELS;
type ImpactLevel = 'low' | 'high' | 'very_high';

/** NIST SP 800-30 table I-2, by likelihood and then impact. */
const RISK: Readonly<Record<Level, Readonly<Record<ImpactLevel, Level>>>> = {
  very_high: { low: 'low', high: 'high', very_high: 'very_high' },
  high: { low: 'low', high: 'high', very_high: 'very_high' },
  moderate: { low: 'low', high: 'moderate', very_high: 'high' },
  low: { low: 'low', high: 'low', very_high: 'moderate' },
  very_low: { low: 'very_low', high: 'low', very_high: 'low' },
};

const CONFIDENCES: readonly Confidence[] = ['low', 'medium', 'high'];

export function assessNist(
  input: Case,
  factors: JudgedFactors,
  underPublicFloor: boolean,
): NistAssessment {
  const impact = impactLevel(input, factors);
  const inherent = RISK.very_high[impact];
  const residual = RISK[residualLikelihood(input, factors, underPublicFloor)][impact];
  const { threat, exposure } = factors;
  const given = [threat, exposure, factors.impact].map(({ confidence }) => confidence);
  return {
    nist_800_30_qualitative: { inherent: band(inherent), residual: band(residual) },
    nist_800_30_semi_quantitative: {
      inherent: { composite: LEVELS[inherent].composite },
      residual: { composite: LEVELS[residual].composite },
      retired: LEVELS[inherent].composite - LEVELS[residual].composite,
      confidence: CONFIDENCES.find((confidence) => given.includes(confidence)) ?? 'low',
    },
  };
}

function band(level: Level): NistBand {
  return { band: level, label: LEVELS[level].label };
}

function impactLevel({ asset }: Case, { impact }: JudgedFactors): ImpactLevel {
  if (impact.value === 'absent') return 'low';
  const tier = asset.asset_criticality ?? 'tier_1';
  return tier === 'tier_1' || asset.data_classification === 'regulated' ? 'very_high' : 'high';
}

function residualLikelihood(
  { signal }: Case,
  { exposure }: JudgedFactors,
  underPublicFloor: boolean,
): Level {
  if (signal === 'quiet') {
    if (exposure.value === 'present') return 'moderate';
    return exposure.value === 'unknown' || underPublicFloor ? 'low' : 'very_low';
  }
  if (exposure.value === 'absent') return 'low';
  return signal === 'watch' ? 'high' : 'very_high';
}
