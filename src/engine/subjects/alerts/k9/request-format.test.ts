import { describe, expect, it } from 'vitest';
import { cveId, epssCsv, kevCatalogue } from '../../../../../tests/support/alert-files';
import {
  binding,
  BUILD_HOST,
  finding,
  PUBLIC_API,
  request,
  TOKEN,
} from '../../../../../tests/support/requests';
import { sessionWith, verdictsOf, viewOf } from '../../../../../tests/support/session';

const CVE = cveId(1);
const KEY = `npm:widget:${CVE}`;
const feeds = (percentile: number, listed = false) => ({
  'kev.json': kevCatalogue([{ cve: listed ? CVE : cveId(999) }]),
  'epss.csv': epssCsv([{ cve: CVE, percentile }]),
});
const statsOf = async (...findings: unknown[]) =>
  viewOf(await sessionWith({ 'r.json': request(...findings) }), 'alerts').stats;
const problemsOf = async (content: unknown) =>
  (await sessionWith({ 'r.json': content })).summary().problems;

describe('the worked examples of the specification', () => {
  it('gives one alert a verdict for each context, in the order sent', async () => {
    const alert = finding(
      'widget',
      CVE,
      binding('web', true, PUBLIC_API),
      binding('build', false, BUILD_HOST, 'unreachable_from_entrypoint'),
    );
    const session = await sessionWith({ 'r.json': request(alert), ...feeds(0.995) });
    expect(verdictsOf(session)[KEY]).toMatchObject([
      { execution_context_id: 'web', bucket: 'FIX_TODAY' },
      { execution_context_id: 'build', bucket: 'DEFER' },
    ]);
    expect(viewOf(session, 'alerts').stats).toMatchObject({ alerts_total: 1, findings_total: 2 });
  });

  it('schedules an unreachable alert on a public asset', async () => {
    const asset = { ...PUBLIC_API, network_exposure: 'public_auth' } as const;
    const session = await sessionWith({
      'r.json': request(finding('widget', CVE, binding('api', false, asset))),
      ...feeds(0.3),
    });
    expect(verdictsOf(session)[KEY]![0]).toMatchObject({
      bucket: 'SCHEDULE',
      activated_floors: ['public_asset_floor'],
      factors: {
        threat: { value: 'absent' },
        exposure: { value: 'absent' },
        impact: { value: 'present' },
      },
      risk_assessment: {
        nist_800_30_qualitative: {
          inherent: { band: 'very_high', label: 'Very High' },
          residual: { band: 'moderate', label: 'Moderate' },
        },
        nist_800_30_semi_quantitative: {
          inherent: { composite: 100 },
          residual: { composite: 50 },
          retired: 50,
        },
      },
    });
  });

  it('sends an advisory with no CVE and no reachability to review', async () => {
    const asset = {
      ...PUBLIC_API,
      data_classification: 'confidential',
      network_exposure: 'internal',
    } as const;
    const alert = finding('widget', 'GHSA-2222-3333-4444', binding('api', null, asset));
    const [verdict] = verdictsOf(await sessionWith({ 'r.json': request(alert), ...feeds(0.3) }))[
      alert.finding_key
    ]!;
    expect(verdict).toMatchObject({
      bucket: 'REVIEW',
      activated_floors: ['missing_evidence_floor'],
      factors: {
        threat: { value: 'unknown' },
        exposure: { value: 'unknown' },
        impact: { value: 'present' },
      },
      risk_assessment: {
        nist_800_30_semi_quantitative: {
          inherent: { composite: 100 },
          residual: { composite: 100 },
          retired: 0,
          confidence: 'low',
        },
      },
    });
    expect(verdict).not.toHaveProperty('threat_vuln_id');
  });

  it('rounds the statistics of 38 alerts with 42 verdicts', async () => {
    const findings = Array.from({ length: 38 }, (_, index) =>
      finding(
        'widget',
        cveId(index),
        binding('a', false, BUILD_HOST),
        ...(index < 4 ? [binding('b', null, BUILD_HOST)] : []),
      ),
    );
    const session = await sessionWith({
      'r.json': { findings, risk_context_version: '2026-07-29+87af4dc' },
    });
    expect(viewOf(session, 'alerts').stats).toEqual({
      alerts_total: 38,
      findings_total: 42,
      bindings_per_alert: 1.1053,
      findings_without_context_binding: [],
      buckets: { FIX_TODAY: 0, REVIEW: 0, SCHEDULE: 0, DEFER: 42 },
      reachability_basis_counts: { code_not_loaded: 38, undetermined: 4 },
      undetermined_fraction: 0.095,
      default_context_fraction: 0,
      distinct_basis_tokens: 1,
      alias_resolved_count: 0,
      risk_context_version: '2026-07-29+87af4dc',
      risk_context_version_omitted: false,
      quality_flags: [],
    });
  });
});

describe('batch statistics', () => {
  const batch = (size: number, undetermined: number, defaulted: number) =>
    Array.from({ length: size }, (_, index) =>
      finding(
        'widget',
        cveId(index),
        binding(
          'a',
          index < undetermined ? null : false,
          index < defaulted ? undefined : BUILD_HOST,
        ),
      ),
    );

  it('raises the flags strictly above their thresholds, on unrounded values', async () => {
    expect((await statsOf(...batch(20, 2, 5))).quality_flags).toEqual([]);
    expect(await statsOf(...batch(2999, 300, 750))).toMatchObject({
      undetermined_fraction: 0.1,
      default_context_fraction: 0.25,
      quality_flags: ['undetermined_above_10_percent', 'default_context_above_25_percent'],
    });
  });

  it('gives zeros for an empty batch', async () => {
    expect(await statsOf()).toMatchObject({
      alerts_total: 0,
      bindings_per_alert: 0,
      undetermined_fraction: 0,
      risk_context_version_omitted: true,
    });
  });

  it('lists alerts that name no context, and leaves the name out of their verdict', async () => {
    const session = await sessionWith({
      'r.json': request(finding('widget', CVE, binding(undefined, true, {}))),
    });
    expect(viewOf(session, 'alerts').stats.findings_without_context_binding).toEqual([KEY]);
    expect(verdictsOf(session)[KEY]![0]).not.toHaveProperty('execution_context_id');
    expect(verdictsOf(session)[KEY]![0]!.evidence.default_context_applied).toBe(true);
  });

  it('takes several requests in one file as one batch', async () => {
    const lines = [1, 2].map((serial) =>
      JSON.stringify(request(finding('widget', cveId(serial), binding('a', true)))),
    );
    expect(
      viewOf(await sessionWith({ 'r.jsonl': lines.join('\n') }), 'alerts').stats.alerts_total,
    ).toBe(2);
  });
});

describe('repeats of a key', () => {
  it('collapse into the union of their contexts, keeping the more urgent verdict', async () => {
    const session = await sessionWith({
      'r.json': request(
        finding('widget', CVE, binding('web', false, PUBLIC_API)),
        finding(
          'widget',
          CVE,
          binding('build', false, BUILD_HOST),
          binding('web', true, PUBLIC_API),
        ),
      ),
      ...feeds(0.5, true),
    });
    expect(verdictsOf(session)[KEY]).toMatchObject([
      { execution_context_id: 'web', bucket: 'FIX_TODAY' },
      { execution_context_id: 'build', bucket: 'SCHEDULE' },
    ]);
    expect(session.summary().problems).toEqual([
      { source: 'r.json', level: 'warning', message: expect.stringContaining(KEY) },
    ]);
  });
});

describe('validation', () => {
  const good = finding('widget', CVE, binding('a', true));
  const withBinding = (change: object) => ({
    ...good,
    context_bindings: [{ ...binding('a', true), ...change }],
  });
  const withReach = (change: object) =>
    withBinding({ reachable: { ...binding('a', true).reachable, ...change } });

  it.each([
    ['another kind', { ...good, kind: 'licence' }, 'set kind'],
    ['a space in the key', { ...good, finding_key: 'a b' }, 'finding_key'],
    ['a key of 161 characters', { ...good, finding_key: 'k'.repeat(161) }, 'finding_key'],
    ['no advisory id', { ...good, vuln_id: 'widget-bug' }, 'vuln_id'],
    ['no bindings', { ...good, context_bindings: [] }, 'at least one'],
    [
      'two unnamed bindings',
      finding('w', CVE, binding(undefined, true), binding('a', true)),
      'name each',
    ],
    ['one context twice', finding('w', CVE, binding('a', true), binding('a', false)), 'only once'],
    ['no reachable', withBinding({ reachable: undefined }), 'give every binding a reachable'],
    ['no value', withReach({ value: undefined }), 'true, false or null'],
    [
      'a basis that does not fit',
      withReach({ basis: 'code_not_loaded' }),
      'goes with the value false',
    ],
    ['no token', withReach({ basis_procedure_token: undefined }), 'basis procedure'],
    ['a malformed token', withReach({ basis_procedure_token: TOKEN.slice(5) }), 'basis procedure'],
    ['a misspelt asset key', withBinding({ asset_context: { lifecyle: 'dev' } }), '"lifecyle"'],
    [
      'an unknown tier',
      withBinding({ asset_context: { asset_criticality: 'tier_4' } }),
      '"tier_4"',
    ],
    [
      'a scope that is no list',
      withBinding({ asset_context: { regulatory_scope: 'PCI' } }),
      'list of strings',
    ],
  ])('refuses %s', async (_, alert, remedy) => {
    expect(await problemsOf(request(alert))).toEqual([
      { source: 'r.json', level: 'error', message: expect.stringContaining(remedy) },
    ]);
  });

  it('fails whole, and names every offending key', async () => {
    const bad = [2, 3].map((serial) =>
      finding('widget', cveId(serial), binding('a', true, undefined, 'undetermined')),
    );
    const session = await sessionWith({ 'r.json': request(good, ...bad) });
    expect(session.summary().subjects).toEqual([]);
    expect(session.summary().problems[0]!.message).toContain(
      bad.map(({ finding_key }) => finding_key).join(', '),
    );
    expect(session.summary().problems[0]!.message).not.toContain(KEY);
  });

  it('refuses a path as the context version', async () => {
    const [problem] = await problemsOf({
      findings: [good],
      risk_context_version: '.k9/risk-context.yaml',
    });
    expect(problem).toMatchObject({
      level: 'error',
      message: expect.stringContaining('risk_context_version'),
    });
  });

  it('warns of a misspelt asset_context rather than defaulting in silence', async () => {
    const [problem] = await problemsOf(request(withBinding({ assetContext: PUBLIC_API })));
    expect(problem).toMatchObject({
      level: 'warning',
      message: expect.stringContaining('assetContext'),
    });
  });

  it('reads ids and choices in any letter case', async () => {
    const shouted = {
      ...withBinding({ asset_context: { ...PUBLIC_API, lifecycle: 'PRODUCTION' } }),
      vuln_id: CVE.toLowerCase(),
    };
    const session = await sessionWith({ 'r.json': request(shouted), ...feeds(0.1, true) });
    expect(verdictsOf(session)[KEY]![0]!.bucket).toBe('FIX_TODAY');
  });
});
