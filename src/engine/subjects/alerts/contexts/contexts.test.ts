import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RISK_CONTEXT_YAML } from '../../../../../tests/support/alert-files';
import { alertOf, drop } from '../../../../../tests/support/read-alerts';
import { LIFECYCLES, TIERS } from '../../../protocol/alerts';
import { bindContexts } from './bind';
import type { ExecutionContext, RiskContext } from './model';
import { riskContextToYaml } from './write';

const riskContext = (await drop(RISK_CONTEXT_YAML)).riskContext!;

function context(id: string, more: Partial<ExecutionContext> = {}): ExecutionContext {
  return { id, isDefault: false, include: [], exclude: [], asset: {}, ...more };
}

function bound(manifestLists: string[][], contexts: RiskContext = riskContext) {
  const { matches } = bindContexts(
    manifestLists.map((manifests) => alertOf({ manifests })),
    contexts,
  );
  return matches.map((list) =>
    list.map(({ context: { id }, glob }) => `${id} ${glob ?? 'default'}`).join(', '),
  );
}

describe('binding', () => {
  test.each([
    [['package-lock.json'], 'web /package-lock.json, build /package-lock.json'],
    [['./web/.config/yarn.lock'], 'web /web/**'],
    [['tools\\lint\\package-lock.json'], 'build /tools/**'],
    [['/tools/package-lock.json'], 'build /tools/**'],
    [['docs/package-lock.json'], 'web default'],
    [['web/fixtures/yarn.lock'], 'web default'],
    [['docs/go.mod', 'tools/go.mod'], 'web default, build /tools/**'],
    [['docs/go.mod', 'web/go.mod'], 'web /web/**'],
    [[], 'web default'],
  ])('%j binds to %s', (manifests, expected) => {
    expect(bound([manifests])).toEqual([expected]);
  });

  test.each(['/home/ci/shop/', 'D:\\a\\shop\\', 'file:///home/tools/shop/'])(
    'finds the checkout at %s',
    (root) => {
      const paths = ['package-lock.json', 'docs/package-lock.json', 'web/yarn.lock'];
      expect(bound(paths.map((path) => [root + path]))).toEqual(bound(paths.map((path) => [path])));
    },
  );

  test('exclude beats include, and with no default the rest stay unbound', () => {
    const contexts = [
      context('app', { include: ['**/go.mod', 'app (old)/'], exclude: ['vendor'] }),
    ];
    expect(
      bound([['go.mod'], ['vendor/a/go.mod'], ['app (old)/pom.xml'], []], { contexts }),
    ).toEqual(['app **/go.mod', '', 'app app (old)/', '']);
  });

  test('development dependencies can go to a context of their own', () => {
    const contexts = [
      context('live', { isDefault: true }),
      context('dev', { scope: 'development' }),
    ];
    const alerts = (['development', 'runtime', 'unknown'] as const).map((scope) =>
      alertOf({ scope }),
    );
    const { matches } = bindContexts(alerts, { contexts });
    expect(matches.map((list) => list.map((match) => match.context.id))).toEqual([
      ['dev'],
      ['live'],
      ['live'],
    ]);
  });

  test('counts alerts for each glob, and shares the result between like alerts', () => {
    const manifests = ['tools/a/go.mod', 'tools/b/go.mod'];
    const { globs, matches } = bindContexts(
      [alertOf({ manifests }), alertOf({ manifests })],
      riskContext,
    );
    expect(matches[0]).toBe(matches[1]);
    expect(globs.slice(-2)).toEqual([
      { context: 'build', glob: '/tools/**', alerts: 2, manifests },
      { context: 'build', glob: '/retired/**', alerts: 0, manifests: [] },
    ]);
  });
});

describe('risk-context.yaml', () => {
  test('keeps a commit that looks like a number, and takes values in any case', async () => {
    expect(riskContext.version).toBe('2031-01-15+0123456');
    const shouted = RISK_CONTEXT_YAML.replace('tier_1', 'TIER_1').replace(
      'production',
      'Production',
    );
    expect((await drop(shouted)).riskContext).toEqual(riskContext);
  });

  test.each([
    ['tier_1', 'tier_0', /execution_contexts\[0\].asset_context.asset_criticality/],
    ['lifecycle: dev', 'life_cycle: dev', /life_cycle/],
    ['exclude:', 'excludes:', /excludes/],
    ['id: build', 'id: web', /named "web"/],
    ['id: build', 'id: build\n    default: true', /each marked as the default/],
    ['/tools/**', `/${'*a'.repeat(12)}`, /wildcards/],
  ])('refuses %s changed to %s', async (from, to, why) => {
    expect((await drop(RISK_CONTEXT_YAML.replace(from, to))).error).toMatch(why);
  });

  test('warns of a misspelt key', async () => {
    expect(
      (await drop(RISK_CONTEXT_YAML.replace('asset_context', 'asset_contxt'))).warning,
    ).toMatch(/asset_contxt/);
  });

  test('what is written reads back the same', async () => {
    const globs = fc.array(
      fc.constantFrom('**/go.mod', '*.lock', '/a b/#c: d', '{a,b}/**', '[x]', 'null'),
      { maxLength: 2 },
    );
    const contexts = fc.uniqueArray(
      fc.record({
        id: fc.constantFrom('web', '007', 'no', '1e3', 'a: b', '__proto__'),
        isDefault: fc.constant(false),
        include: globs,
        exclude: globs,
        scope: fc.constantFrom(undefined, 'runtime' as const, 'development' as const),
        asset: fc.record(
          {
            asset_criticality: fc.constantFrom(...TIERS),
            lifecycle: fc.constantFrom(...LIFECYCLES),
            regulatory_scope: fc.subarray(['PCI', '27001']),
          },
          { requiredKeys: [] },
        ),
      }),
      { selector: ({ id }) => id, minLength: 1, maxLength: 3 },
    );
    const version = fc.constantFrom(undefined, '2031-01-15', '2031-01-15+00123e4');
    await fc.assert(
      fc.asyncProperty(fc.record({ version, contexts }), async (written) => {
        expect((await drop(riskContextToYaml(written))).riskContext).toEqual(written);
      }),
      { numRuns: 40, examples: [[riskContext]] as never },
    );
  });
});
