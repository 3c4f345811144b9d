// What a report does not show is not claimed: no clean bill, no call and no fix.
import { describe, expect, it } from 'vitest';
import {
  caseFiles,
  openCase,
  openVex,
  osvReport,
  outline,
  trivyImage,
} from '../../../../../tests/support/alert-cases';
import { cveId, ghsaId } from '../../../../../tests/support/alert-files';
import { exported } from '../../../../../tests/support/exporting';
import { fixture } from '../../../../../tests/support/read-alerts';
import { rowsOf, sessionWith, viewOf } from '../../../../../tests/support/session';
import { resultsOf } from '../../../output/exports/results';
import type { Session } from '../../../workspace/session';
import { alertsAmong } from '../report/result';

const A = cveId(1);
const open = (report: unknown) => sessionWith({ 'r.json': report });
const fixes = (session: Session) =>
  alertsAmong(resultsOf(session).subjects)[0]!
    .fixes(10)
    .fixes.map(({ text }) => text);
const grype = (vulnerability: object, more: object = {}) => ({
  matches: [
    {
      vulnerability: { id: A, ...vulnerability },
      artifact: { name: 'kit', version: '1.0.0', type: 'npm' },
    },
  ],
  descriptor: {},
  ...more,
});

describe('a malicious package', () => {
  it('is for today even as a build tool', async () => {
    expect(rowsOf(await openCase('malicious-package'))).toMatchObject([
      { context: 'build', bucket: 'FIX_TODAY', floors: ['malicious_package_floor'] },
    ]);
  });

  const dependabot = (more: object) => [
    {
      dependency: { package: { name: 'kit', ecosystem: 'npm' } },
      security_advisory: { ghsa_id: ghsaId(1), cve_id: A, ...more },
    },
  ];
  it.each([
    ['an alias', osvReport([{ id: A, aliases: ['MAL-2031-1'] }])],
    ['OSV’s weakness', osvReport([{ id: A, database_specific: { cwe_ids: ['CWE-506'] } }])],
    ['Trivy’s', trivyImage([{ VulnerabilityID: A, CweIDs: ['CWE-912', 'CWE-506'] }])],
    ['Grype’s', grype({ cwes: [{ cve: A, cwe: 'CWE-506' }] })],
    ['Dependabot’s', dependabot({ cwes: [{ cwe_id: 'CWE-506' }] })],
    ['GitHub’s class', dependabot({ classification: 'malware' })],
    ['GitHub’s title', grype({ description: 'Malware in kit' })],
    [
      'CycloneDX’s number',
      {
        bomFormat: 'CycloneDX',
        vulnerabilities: [{ id: A, cwes: [506], affects: [{ ref: 'pkg:npm/kit' }] }],
      },
    ],
  ])('is known by %s, and no statement excuses it', async (_, report) => {
    const session = await sessionWith({
      'r.json': report,
      'v.json': openVex({ vulnerability: A, products: ['pkg:npm/kit'] }),
    });
    expect(rowsOf(session)).toMatchObject([{ bucket: 'FIX_TODAY', reachable: false }]);
    expect(await exported('openvex', session)).not.toContain('"not_affected"');
  });

  it('is not every flaw that has the word or the digits', async () => {
    const flaw = {
      VulnerabilityID: A,
      CweIDs: ['CWE-1506', 'CWE-50'],
      Title: 'Malicious code in a template can run',
    };
    expect(outline(await open(trivyImage([flaw])))).toEqual([`${A} kit REVIEW`]);
  });
});

describe('OSV-Scanner’s `called`', () => {
  it('is no call on npm', async () => {
    expect(rowsOf(await openCase('called-without-analysis'))).toMatchObject([{ reachable: null }]);
  });

  it.each([
    ['Go', '/src/go.mod', true],
    ['crates.io', 'Cargo.lock', true],
    ['Maven', 'lib/app.jar', true],
    ['Maven', 'pom.xml', null],
    ['Go', 'usr/bin/server', null],
    ['PyPI', 'requirements.txt', null],
  ])('on %s in %s gives %s', async (ecosystem, path, reachable) => {
    const group = { experimental_analysis: { [A]: { called: true } } };
    expect(rowsOf(await open(osvReport([{ id: A }], { group, ecosystem, path })))).toMatchObject([
      { reachable },
    ]);
  });

  it('of one CVE says nothing of another in its group', async () => {
    const group = { experimental_analysis: { [A]: { called: false } } };
    const report = osvReport([{ id: A }, { id: cveId(2) }], {
      group,
      ecosystem: 'Go',
      path: 'go.mod',
    });
    expect(outline(await open(report))).toEqual([`${A} kit DEFER`, `${cveId(2)} kit REVIEW`]);
  });
});

describe('what was not scored', () => {
  const ended = { OS: { Family: 'alpine', Name: '3.9.6', EOSL: true } };
  it.each([
    ['Trivy', caseFiles('end-of-life-image')['trivy-eosl.json']],
    ['Trivy, beside alerts', trivyImage([{ VulnerabilityID: A }], { Metadata: ended })],
    [
      'Trivy, in a cluster',
      { ClusterName: 'c', Resources: [{ Metadata: [ended], Results: [{ Class: 'os-pkgs' }] }] },
    ],
    [
      'Grype',
      grype(
        {},
        {
          matches: [],
          distro: { name: 'alpine', version: '3.9.6' },
          alertsByPackage: [{ alerts: [{ type: 'distro-eol' }] }],
        },
      ),
    ],
  ])('an ended system is inconclusive: %s', async (_, report) => {
    const { inconclusive, card } = viewOf(await open(report), 'alerts');
    expect(inconclusive).toMatch(/alpine 3\.9\.6 has reached its end of life/);
    expect(card.tone).not.toBe('ok');
  });

  const licensed = { package: { name: 'kit' }, license_violations: ['GPL-3.0'] };
  it.each([
    [caseFiles('trivy-secrets-dropped')['r.json'], '1 secret and 1 misconfiguration'],
    [
      trivyImage([], {
        Results: [
          { Class: 'lang-pkgs' },
          { Licenses: [{ Severity: 'HIGH' }, { Severity: 'LOW' }] },
        ],
      }),
      '1 restricted licence',
    ],
    [{ results: [{ source: {}, packages: [licensed] }] }, '1 licence violation'],
    [
      {
        dependencies: [
          { name: 'a', vulns: [] },
          { name: 'b', skip_reason: 'Not on PyPI' },
        ],
        fixes: [],
      },
      'did not check 1 dependency',
    ],
  ])('is counted in a warning, and stays on the card (%#)', async (report, said) => {
    const session = await open(report);
    expect(session.summary().problems).toMatchObject([
      { level: 'warning', message: expect.stringContaining(said) },
    ]);
    const { card } = viewOf(await sessionWith({ 'saved.json': session.save() }), 'alerts');
    expect(card).toMatchObject({
      verdict: 'Partly scored',
      tone: 'unknown',
      reason: expect.stringContaining(said),
    });
  });

  it('does not include a check that passed', async () => {
    const Results = [{ Class: 'lang-pkgs' }, { Misconfigurations: [{ Status: 'PASS' }] }];
    expect(viewOf(await open(trivyImage([], { Results })), 'alerts').card.verdict).toBe(
      'No alerts',
    );
  });

  it('govulncheck’s answers to a query are alerts', async () => {
    expect(rowsOf(await openCase('govulncheck-query-mode'))).toMatchObject([
      { vulnId: 'GO-2021-0113', packageName: 'golang.org/x/text', reachable: null },
    ]);
  });

  it('a CycloneDX flaw without an id is an alert like the others', async () => {
    expect(outline(await openCase('cyclonedx-no-id'))).toEqual([
      'CVE-2031-1004 a REVIEW',
      expect.stringMatching(/^UNNAMED-\w+ a REVIEW$/),
    ]);
  });

  it.each(['accepted_risks', 'trust_model'])(
    'a context file’s %s is said to be ignored',
    async (key) => {
      const session = await open(
        `${fixture('scans/risk-context.yaml').replace(new RegExp(`^${key}:`, 'm'), 'other:')}\n${key}: [${A}]\n`,
      );
      expect(session.summary().problems).toMatchObject([{ message: expect.stringContaining(key) }]);
    },
  );
});

describe('the fix list', () => {
  it.each([
    [
      'fix-lands-in-open-range',
      [
        'Upgrade lib to 1.2.5: clears 1 REVIEW, but not GHSA-ffff-ffff-ffff',
        'Upgrade lib to 2.1.0: clears 1 REVIEW, but not GHSA-cccc-cccc-cccc',
      ],
    ],
    [
      'npm-no-fix-available',
      ['req', 'sheet'].map((name) => `Fix ${name}: 1 REVIEW, with no fixed version named`),
    ],
    ['deb-epoch-fix', ['Upgrade ep to 1:2.0-1: clears 1 REVIEW']],
  ])('%s', async (name, expected) => {
    expect(fixes(await openCase(name))).toEqual(expected);
  });

  const flaw = (id: string, ...events: object[]) => ({
    id,
    affected: [
      { package: { name: 'kit' }, ranges: [{ events: [{ introduced: '0' }, ...events] }] },
    ],
  });
  it('passes a version that a deferred advisory or a later range still covers', async () => {
    const report = osvReport([
      flaw(A, { fixed: '1.1.0' }, { introduced: '1.3.0' }, { fixed: '1.4.0' }),
      flaw(cveId(2), { fixed: '1.3.5' }),
    ]);
    const vex = openVex({ vulnerability: cveId(2), products: ['pkg:npm/kit'] });
    expect(fixes(await open(report))).toEqual(['Upgrade kit to 1.4.0: clears 2 REVIEW']);
    expect(fixes(await sessionWith({ 'r.json': report, 'v.json': vex }))).toEqual([
      'Upgrade kit to 1.4.0: clears 1 REVIEW',
    ]);
  });

  it('passes the last affected version of an advisory that names no fix', async () => {
    const report = osvReport([
      flaw(A, { fixed: '1.1.0' }),
      flaw(cveId(2), { last_affected: '1.1.0' }),
    ]);
    expect(fixes(await open(report))).toEqual([
      `Upgrade kit to 1.1.0: clears 1 REVIEW, but not ${cveId(2)}`,
      'Fix kit: 1 REVIEW, with no fixed version named',
    ]);
  });

  it.each([
    ['bundler', '5.2.4.1', '~> 5.2.4, >= 5.2.4.3, >= 6.0.3.1', '5.2.4.3'],
    ['bundler', '5.2.3', '~> 5.2.4.3, >= 6.0.3.1', '5.2.4.3'],
    ['bundler', '6.0.0', '~> 5.2.4.3, >= 6.0.3.1', '6.0.3.1'],
    ['pub', '1.0.0+1', '1.0.0+2', '1.0.0+2'],
    ['redhat', '9.0-1.el9', '1:1.0-1.el9', '1:1.0-1.el9'],
    ['amazon', '1:1.0-1.amzn2', '1.0-2.amzn2', '1.0-2.amzn2'],
  ])('reads %s: %s with %s', async (Type, InstalledVersion, FixedVersion, expected) => {
    const Results = [
      {
        Type,
        Vulnerabilities: [{ VulnerabilityID: A, PkgName: 'kit', InstalledVersion, FixedVersion }],
      },
    ];
    expect(fixes(await open(trivyImage([], { Results })))).toEqual([
      `Upgrade kit to ${expected}: clears 1 REVIEW`,
    ]);
  });

  it.each([
    grype({ fix: { versions: ['1.1.0'], state: 'wont-fix' } }),
    trivyImage([{ VulnerabilityID: A, FixedVersion: '1.1.0', Status: 'will_not_fix' }]),
  ])('names no fix where the scanner says that there is none (%#)', async (report) => {
    expect(fixes(await open(report))).toEqual(['Fix kit: 1 REVIEW, with no fixed version named']);
  });
});
