import type { Bucket, Floor } from '../../../protocol/alerts';
import { isInternetFacing } from '../model/asset';
import type { Case, JudgedFactors } from './factors';

interface FloorRule {
  readonly atLeast: Bucket;
  /** Completes "Raised because …". */
  readonly because: string;
  readonly holds: (input: Case, factors: JudgedFactors) => boolean;
}

export const FLOOR_RULES: Readonly<Record<Floor, FloorRule>> = {
  kev_emergency: {
    atLeast: 'SCHEDULE',
    because: 'a KEV entry is never deferred',
    holds: ({ signal }) => signal === 'kev' || signal === 'ransomware',
  },
  ransomware_floor: {
    atLeast: 'FIX_TODAY',
    because: 'ransomware use always means today',
    holds: ({ signal }) => signal === 'ransomware',
  },
  tier_1_asset: {
    atLeast: 'SCHEDULE',
    because: 'a real threat to a tier 1 asset is never deferred',
    holds: ({ asset }, { threat }) =>
      threat.value === 'present' && asset.asset_criticality === 'tier_1',
  },
  public_asset_floor: {
    atLeast: 'SCHEDULE',
    because: 'the asset is public and the reachability call could be wrong',
    holds: ({ reachable, asset }, { impact }) =>
      reachable === false && isInternetFacing(asset) && impact.value === 'present',
  },
  missing_evidence_floor: {
    atLeast: 'REVIEW',
    because: 'evidence is missing and nothing rules the risk out',
    holds: ({ signal, reachable }, { threat, exposure, impact }) =>
      [threat, exposure, impact].some(({ value }) => value === 'unknown') &&
      signal !== 'quiet' &&
      reachable !== false &&
      impact.value !== 'absent',
  },
  malicious_package_floor: {
    atLeast: 'FIX_TODAY',
    because: 'a malicious package runs when it is installed',
    holds: ({ malicious }) => malicious,
  },
};
