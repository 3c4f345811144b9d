import type { Signal } from '../../../protocol/alerts';
import { isInternetFacing } from '../model/asset';
import type { Confidence, Factor, Presence } from '../model/contract';
import type { AssetContext } from '../model/facts';

/** Everything that a verdict depends on. */
export interface Case {
  readonly signal: Signal;
  readonly malicious: boolean;
  readonly reachable: boolean | null;
  /** With the default context already applied. */
  readonly asset: AssetContext;
  readonly defaulted: boolean;
}

interface JudgedFactor extends Factor {
  readonly confidence: Confidence;
  /** The rationale as a few words, for the verdict's one line. */
  readonly phrase: string;
}

export interface JudgedFactors {
  readonly threat: JudgedFactor;
  readonly exposure: JudgedFactor;
  readonly impact: JudgedFactor;
}

function factor(
  value: Presence,
  confidence: Confidence,
  phrase: string,
  rationale: string,
): JudgedFactor {
  return { value, confidence, phrase, rationale };
}

const THREAT: Readonly<Record<Signal, JudgedFactor>> = {
  ransomware: factor('present', 'high', 'Used by ransomware', 'In KEV, with known ransomware use.'),
  kev: factor('present', 'high', 'Known exploited', 'In KEV: it is being exploited.'),
  epss_high: factor('present', 'medium', 'Likely to be exploited', 'In the top 1% of EPSS.'),
  watch: factor('absent', 'low', 'Worth watching', 'No sign of exploitation, but not ruled out.'),
  quiet: factor('absent', 'high', 'No sign of exploitation', 'Not in KEV, and quiet in EPSS.'),
  none: factor('unknown', 'low', 'No threat reading', 'Neither KEV nor EPSS gave a reading.'),
};

export function judgeFactors(input: Case): JudgedFactors {
  return {
    threat: THREAT[input.signal],
    exposure: judgeExposure(input),
    impact: judgeImpact(input),
  };
}

function judgeExposure({ reachable, asset, defaulted }: Case): JudgedFactor {
  const network = asset.network_exposure;
  if (reachable === false) {
    return factor('absent', 'high', 'not reachable', 'The vulnerable code is not reachable.');
  }
  if (reachable === null) {
    const rationale = 'Whether the vulnerable code is reachable is undetermined.';
    return factor('unknown', 'low', 'reachability undetermined', rationale);
  }
  if (network === undefined) {
    const rationale = 'The code is reachable, but network_exposure is not given.';
    return factor('unknown', 'low', 'reachable, network unknown', rationale);
  }
  if (network === 'isolated') {
    const rationale = 'The code is reachable, but the asset is isolated.';
    return factor('absent', 'medium', 'reachable but isolated', rationale);
  }
  return factor(
    'present',
    defaulted ? 'medium' : 'high',
    isInternetFacing(asset) ? 'reachable from the internet' : 'reachable internally',
    `The code is reachable and network_exposure is ${network}${defaulted ? ' by default' : ''}.`,
  );
}

function judgeImpact({ asset, defaulted }: Case): JudgedFactor {
  const { asset_criticality: tier, data_classification: data, lifecycle } = asset;
  if (data === 'confidential' || data === 'regulated') {
    return factor('present', 'high', `${data} data`, `The asset holds ${data} data.`);
  }
  if (asset.regulatory_scope?.length) {
    return factor('present', 'high', 'in regulatory scope', 'The asset is in regulatory scope.');
  }
  const description = [tier, lifecycle].filter((part) => part !== undefined).join(', ');
  if (tier === 'tier_3' || lifecycle === 'dev' || (tier === 'tier_2' && lifecycle === 'staging')) {
    const rationale = `The asset is ${description}, and no sensitive data is declared.`;
    return factor('absent', 'high', 'little at stake', rationale);
  }
  if (tier !== undefined && lifecycle !== undefined) {
    return factor(
      'present',
      defaulted ? 'medium' : 'high',
      defaulted ? 'assumed production asset' : `${tier.replace('_', ' ')} ${lifecycle} asset`,
      `The asset is ${description}${defaulted ? ' by default' : ''}.`,
    );
  }
  const missing = [tier ? '' : 'asset_criticality', lifecycle ? '' : 'lifecycle'].filter(Boolean);
  return factor('unknown', 'low', 'impact unknown', `Not given: ${missing.join(' and ')}.`);
}
