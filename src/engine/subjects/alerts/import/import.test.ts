import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cveId, ghsaId } from '../../../../../tests/support/alert-files';
import { alertOf, reportOf } from '../../../../../tests/support/read-alerts';
import { cvesIn, findingKey, normaliseId } from '../../../packages/identity';
import { mergeAlertFacts } from './merge';
import { parsePurl, toPurl } from '../../../packages/purl';
import type { ScanRecord } from './records';
import { compareVersions } from '../../../packages/version-order';
import { bestUpgrade } from './upgrades';
import { hasFix } from './versions';
import { packageOf } from '../model/package';
import type { Alert } from '../model/facts';

describe('identity', () => {
  test.each([
    'CVE-2031-10001',
    'GHSA-ab12-cd34-ef56',
    'BIT-golang-2031-1',
    'openSUSE-SU-2031:1-1',
    'TEMP-0000001-0B57B5',
  ])('%s comes back from any letter case', (id) => {
    expect([normaliseId(id.toLowerCase()), normaliseId(` ${id.toUpperCase()} `)]).toEqual([id, id]);
  });

  test("finds the CVE in a distribution's id", () => {
    expect(['ubuntu-cve-2031-1234', 'CVE-2031-1234', 'PYSEC-2031-1234'].map(cvesIn)).toEqual([
      ['CVE-2031-1234'],
      ['CVE-2031-1234'],
      [],
    ]);
  });

  test.each([
    ['pip:Ledger_Kit:CVE-2031-1234', 'CVE-2031-1234', { ecosystem: 'pypi', name: 'ledger-kit' }],
    [
      'maven:com.example:till:RHSA-2031:1',
      'RHSA-2031:1',
      { ecosystem: 'maven', name: 'com.example:till' },
    ],
    ['npm:@shop/cart@1.2.0:GHSA-x', 'CVE-2031-1234', { ecosystem: 'npm', name: '@shop/cart' }],
    ['ticket:CVE-2031-1234', 'CVE-2031-1234', null],
    ['alert-7', 'CVE-2031-1234', null],
  ])('reads the package from the key %s', (key, vulnId, expected) => {
    expect(packageOf({ key, vulnId })).toEqual(expected);
  });

  test('keys are valid, and differ when names do', () => {
    const name = fc.string({ unit: 'binary', minLength: 1, maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(name, (text) => {
        const [a, b] = [`${text}é`, `${text}ü`].map((one) =>
          findingKey({ ecosystem: 'npm', name: one }, cveId(1)),
        );
        expect(a).toMatch(/^[\w.:/@+-]{1,160}$/);
        expect(a).not.toBe(b);
      }),
    );
  });

  test.each([
    ['npm', '@shop/cart'],
    ['maven', 'com.example:till'],
    ['golang', 'example.com/Till/v2'],
    ['deb', 'libstdc++6'],
  ])('a %s purl reads back', (ecosystem, name) => {
    expect(parsePurl(toPurl({ ecosystem, name }, '1:2+b'))).toEqual({
      ecosystem,
      name,
      version: '1:2+b',
    });
  });
});

describe('merging', () => {
  const id = fc.integer({ min: 1, max: 6 }).chain((n) => fc.constantFrom(cveId(n), ghsaId(n)));
  const records = fc.array(
    fc.record({
      id,
      aliases: fc.array(id, { maxLength: 1 }),
      name: fc.constantFrom('a', 'b'),
      dropped: fc.constantFrom(undefined, undefined, 'closed' as const, 'suppressed' as const),
    }),
  );

  test('keys do not depend on the order of the records', () => {
    const keys = (some: ScanRecord[]) =>
      reportOf(...some)
        .alerts.map(({ key }) => key)
        .sort();
    fc.assert(
      fc.property(records, (some) => {
        expect(keys(some.toReversed())).toEqual(keys(some));
      }),
    );
  });

  test('the accounting adds up and no CVE has two alerts of its own in a package', () => {
    fc.assert(
      fc.property(records, records, (a, b) => {
        const { alerts, accounting: n } = mergeAlertFacts([reportOf(...a), reportOf(...b)]);
        expect([n.records, n.closed + n.suppressed + n.merged + alerts.length]).toEqual([
          a.length + b.length,
          a.length + b.length,
        ]);
        const ids = alerts.flatMap(({ vulnId, aliases = [], details }) => {
          const cves = [vulnId, ...aliases].flatMap(cvesIn);
          return `${details!.packageName} ${cvesIn(vulnId)[0] ?? (cves.sort().join() || vulnId)}`;
        });
        expect(new Set(ids).size).toBe(ids.length);
      }),
    );
  });

  test("joins through OSV's aliases, keeping the first key and the relative path", () => {
    const reports = [
      reportOf({ id: ghsaId(1), manifests: ['web/yarn.lock'], scope: 'development' }),
      {
        ...reportOf({ id: cveId(1), versions: ['1.0.0'], manifests: ['C:\\shop\\web\\yarn.lock'] }),
        inconclusive: 'Cut off.',
      },
    ];
    expect(mergeAlertFacts(reports).alerts).toHaveLength(2);
    expect(mergeAlertFacts(reports, [{ id: ghsaId(1), aliases: [cveId(1)] }])).toMatchObject({
      inconclusive: 'Test: Cut off.',
      alerts: [
        {
          key: `npm:kit:${ghsaId(1)}`,
          aliases: [cveId(1)],
          details: {
            versions: ['1.0.0'],
            manifests: [{ path: 'web/yarn.lock', scope: 'development' }],
          },
        },
      ],
    });
  });

  test.each<[string, Partial<ScanRecord>, boolean | undefined]>([
    ['the same copy', { versions: ['1.0.0'], manifests: ['go.mod'] }, false],
    ['another version', { versions: ['1.1.0'] }, undefined],
    ['several modules', { manifests: ['a/go.mod', 'b/go.mod'] }, undefined],
    ['a call', { reachable: { value: true, basis: 'tool_confirmed' } }, true],
  ])('"not called" beside a report of %s', (_, other, expected) => {
    const analysed = reportOf({
      id: cveId(1),
      versions: ['v1.0.0'],
      reachable: { value: false, basis: 'tool_confirmed' },
    });
    const { alerts } = mergeAlertFacts([analysed, reportOf({ id: cveId(1), ...other })]);
    expect(alerts.map(({ details }) => details?.reachable?.value)).toEqual([expected]);
  });

  test('refuses a score_risk request', () => {
    const request = { ...reportOf(), alerts: [{ key: 'a', vulnId: cveId(1), bindings: [] }] };
    expect(() => mergeAlertFacts([reportOf(), request])).toThrow(/cannot be merged/);
  });
});

describe('versions', () => {
  const upgradeFor = (alerts: Alert[]) => {
    const upgrade = bestUpgrade(alerts);
    return upgrade?.leaves.length === 0 ? upgrade.version : null;
  };

  test.each([
    ['npm', '1.2.0-1 1.2.0-alpha 1.2.0-alpha.2 1.2.0-rc.1 1.2.0 1.9.0 1.10.0'],
    [
      'golang',
      'v0.0.0-20200101000000-abcdef v0.0.0-20210101000000-123456 0.1.0 go1.20 v2.7.1+incompatible 2.8.0',
    ],
    ['pypi', '1.0.dev1 1.0a1 1.0b2 1.0rc1 1.0 1.0.post1 1.0.1 2024.1'],
    ['maven', '2.0-M1 2.0-RC1 2.0-SNAPSHOT 2.0.RELEASE 2.0-sp1 2.9.10 2.9.10.4'],
    ['deb', '1.1~rc1-1 1.1-1 1.1-1+deb12u2 1.1-1+deb12u10 1.1-2 1.1a-1 1.1.1-1'],
    ['rpm', '0:9.0-1.el9 1:1.0-1.el9 1:1.0-1.el9_2 1:1.0-10.el9'],
    ['apk', '1.1.1_rc1-r0 1.1.1-r5 1.1.1-r10 1.1.1k-r0'],
    ['deb', '8.0-1 9.0-1 1:2.0~rc1-1 1:2.0-1 2:0.1'],
    ['rpm', '1.0~rc1-1 1.0-1 1.0^git1-1 1.0a-1 1.0.1-1 9.0-1 1:0.1-1'],
    ['pub', '1.0.0-dev 1.0.0 1.0.0+1 1.0.0+2 1.0.0+10 1.0.1'],
    ['gem', '1.0.a 1.0.b1 1.0.rc9 1.0.rc10 1.0 1.0.0.1 1.1'],
    ['nuget', '1.0.0-Alpha 1.0.0-beta 1.0.0 1.0.0.1'],
    ['pypi', '2024.1 1!0.1 1!0.1+local'],
    ['generic', '1.1.1 1.1.1a 1.1.1b 1.1.1w 3.0.0'],
  ])('orders %s', (ecosystem, list) => {
    const versions = list.split(' ');
    const signs = versions.map((a) =>
      versions.map((b) => Math.sign(compareVersions(ecosystem, a, b))),
    );
    expect(signs).toEqual(versions.map((_, a) => versions.map((__, b) => Math.sign(a - b))));
  });

  test.each<[string, string[], string[][], string | null]>([
    ['the highest of plain fixes', ['1.2.0'], [['1.9.0'], ['1.10.0']], '1.10.0'],
    [
      'the installed release line',
      ['3.2.4'],
      [
        ['2.2.28', '3.2.13', '4.0.4'],
        ['3.2.18', '4.0.10'],
      ],
      '3.2.18',
    ],
    [
      'past a line on which one flaw is still open',
      ['3.2.4'],
      [['3.2.13', '4.0.4'], ['4.0.1']],
      '4.0.4',
    ],
    ['past a line with no fix of its own', ['2.3.0'], [['2.3.1', '2.15.0'], ['2.12.2']], '2.15.0'],
    ['the later of two fixes on one line', ['1.2.0'], [['1.2.3', '1.2.7']], '1.2.7'],
    ['no downgrade of any copy', ['1.0.0', '2.0.0'], [['1.4.1', '2.0.3']], '2.0.3'],
    ['the last fix when the version is unknown', [], [['1.4.1', '2.0.3']], '2.0.3'],
    ['an open bound', [], [['2.1.0'], ['>2.1.0']], '>2.1.0'],
    ['nothing when one has no fix', ['1.0.0'], [['1.1.0'], []], null],
    ['nothing for no alerts', [], [], null],
  ])('upgrades to %s', (_, versions, fixes, expected) => {
    expect(upgradeFor(fixes.map((fixVersions) => alertOf({ versions, fixVersions })))).toBe(
      expected,
    );
  });

  test("minds an advisory's other release lines", () => {
    const backported = alertOf({ fixVersions: ['5.4.21'], otherFixVersions: ['6.4.3', '7.0.1'] });
    expect(upgradeFor([backported])).toBe('5.4.21');
    expect(upgradeFor([backported, alertOf({ fixVersions: ['6.4.2'] })])).toBe('6.4.3');
  });

  test('a fix on an older line only is no fix', () => {
    expect(
      ['4.2.1', '5.0.1'].map((fix) => hasFix(alertOf({ versions: ['5.0.0'], fixVersions: [fix] }))),
    ).toEqual([false, true]);
  });
});
