import { describe, expect, it } from 'vitest';
import { ASSET_CHOICE_FIELDS, ASSET_CHOICES, type Signal, SIGNALS } from '../../../protocol/alerts';
import { isDefaulted } from '../model/asset';
import type { AssetContext } from '../model/facts';
import { noBuckets } from '../table/figures';
import { judge } from './judge';

interface Input {
  signal: Signal;
  reachable: boolean | null;
  asset: AssetContext;
}

function everyContext() {
  let contexts: AssetContext[] = [{}, { regulatory_scope: ['PCI'] }];
  for (const field of ASSET_CHOICE_FIELDS) {
    contexts = contexts.flatMap((asset) => [
      asset,
      ...ASSET_CHOICES[field].map((value) => ({ ...asset, [field]: value })),
    ]);
  }
  // No context at all is an input of its own, beside the one with every field unset.
  return [{}, ...contexts];
}

const INPUTS: Input[] = SIGNALS.flatMap((signal) =>
  [true, false, null].flatMap((reachable) =>
    everyContext().map((asset) => ({ signal, reachable, asset })),
  ),
);
const verdict = ({ signal, reachable, asset }: Input) => judge({ signal }, reachable, asset);
const rank = (input: Input) => verdict(input).rank;
const withField = (input: Input, field: string, value: string) => ({
  ...input,
  asset: { ...input.asset, [field]: value },
});

describe('the rubric over every input', () => {
  it('gives the published totals', () => {
    const totals = noBuckets();
    for (const input of INPUTS) totals[verdict(input).bucket]++;
    expect(INPUTS).toHaveLength(14_418);
    expect(totals).toEqual({ FIX_TODAY: 3133, REVIEW: 3990, SCHEDULE: 3436, DEFER: 3859 });
  });

  it('never lowers the bucket for a stronger threat', () => {
    const known = SIGNALS.filter((signal) => signal !== 'none');
    const lowered = INPUTS.filter((input) => {
      const stronger = known[known.indexOf(input.signal as never) - 1];
      return stronger !== undefined && rank({ ...input, signal: stronger }) < rank(input);
    });
    expect(lowered).toEqual([]);
  });

  it.each(['asset_criticality', 'network_exposure', 'lifecycle'] as const)(
    'never lowers the bucket for a more serious %s',
    (field) => {
      const worstFirst: readonly (string | undefined)[] = ASSET_CHOICES[field];
      const lowered = INPUTS.filter((input) => {
        const worse = worstFirst[worstFirst.indexOf(input.asset[field]) - 1];
        return worse !== undefined && rank(withField(input, field, worse)) < rank(input);
      });
      expect(lowered).toEqual([]);
    },
  );

  it('never puts an unknown below every way of resolving it', () => {
    const below = INPUTS.filter((input) => {
      const resolutions: Input[][] = ASSET_CHOICE_FIELDS.filter(
        (field) => input.asset[field] === undefined && !isDefaulted(input.asset),
      ).map((field) => ASSET_CHOICES[field].map((value) => withField(input, field, value)));
      if (input.reachable === null)
        resolutions.push([true, false].map((reachable) => ({ ...input, reachable })));
      if (input.signal === 'none')
        resolutions.push(SIGNALS.slice(0, -1).map((signal) => ({ ...input, signal })));
      return resolutions.some((ways) => ways.every((way) => rank(way) > rank(input)));
    });
    expect(below).toEqual([]);
  });

  it('keeps residual within inherent, and a DEFER at Moderate or less', () => {
    const broken = INPUTS.filter((input) => {
      const { bucket, nist } = verdict(input);
      const { inherent, residual, retired } = nist!.nist_800_30_semi_quantitative;
      return (
        retired < 0 ||
        retired !== inherent.composite - residual.composite ||
        (bucket === 'DEFER' && residual.composite > 50)
      );
    });
    expect(broken).toEqual([]);
  });
});

describe('single cases', () => {
  it('lists every floor that holds, outranked or not, in order', () => {
    const asset: AssetContext = {
      asset_criticality: 'tier_1',
      network_exposure: 'public_auth',
      lifecycle: 'production',
    };
    expect(judge({ signal: 'ransomware' }, false, asset)).toMatchObject({
      bucket: 'FIX_TODAY',
      floors: ['kev_emergency', 'ransomware_floor', 'tier_1_asset', 'public_asset_floor'],
    });
  });

  it('has medium confidence on the default context and on isolation', () => {
    expect(judge({ signal: 'kev' }, true, {})).toMatchObject({
      bucket: 'FIX_TODAY',
      defaulted: true,
      factors: { exposure: { confidence: 'medium' }, impact: { confidence: 'medium' } },
      nist: {
        nist_800_30_semi_quantitative: { inherent: { composite: 80 }, confidence: 'medium' },
      },
    });
    expect(
      judge({ signal: 'quiet' }, true, { network_exposure: 'isolated' }).factors.exposure,
    ).toMatchObject({
      value: 'absent',
      confidence: 'medium',
    });
  });

  it.each([
    ['quiet', true, 80],
    ['quiet', null, 50],
    ['quiet', false, 20],
    ['watch', null, 100],
    ['kev', false, 50],
  ] as const)(
    'leaves a %s threat, reachable %s, on a tier 1 asset at %d',
    (signal, reachable, residual) => {
      const asset: AssetContext = {
        asset_criticality: 'tier_1',
        network_exposure: 'internal',
        lifecycle: 'production',
      };
      expect(
        judge({ signal }, reachable, asset).nist?.nist_800_30_semi_quantitative.residual.composite,
      ).toBe(residual);
    },
  );
});
