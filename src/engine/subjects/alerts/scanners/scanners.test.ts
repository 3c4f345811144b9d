import { describe, expect, test } from 'vitest';
import { dependabotExport } from '../../../../../tests/support/alert-files';
import { drop, fixture } from '../../../../../tests/support/read-alerts';
import { alertsFactsSchema, type Alert } from '../model/facts';
import { SCANNER_FORMATS } from './table';

function dump({ key, aliases = [], details }: Alert) {
  const { versions, fixVersions, manifests, reachable } = details!;
  return [
    key,
    aliases.length > 0 && `= ${aliases.join()}`,
    versions.length > 0 && `@ ${versions.join()}`,
    fixVersions.length > 0 && `fix ${fixVersions.join()}`,
    ...manifests.map(({ path, scope }) => (path || scope !== 'unknown') && `${path}[${scope}]`),
    reachable && `${reachable.basis}:${String(reachable.value)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

// Counts are records, expanded, closed, suppressed, merged and alerts.
const FIXTURES: Record<string, { counts: number[]; alerts: string[] }> = {
  'dependabot-rest.json': {
    counts: [4, 0, 1, 0, 1, 2],
    alerts: [
      'npm:@shop/cart:GHSA-test-0000-0001 = CVE-2031-10001 fix 1.4.2 web/package-lock.json[runtime] tools/package-lock.json[development]',
      'pypi:ledger-kit:GHSA-test-0000-0002 fix 1.4.2 requirements.txt[runtime]',
    ],
  },
  'dependabot-graphql.json': {
    counts: [3, 0, 1, 0, 0, 2],
    alerts: [
      'maven:com.example:till:GHSA-test-0000-0001 = CVE-2031-10001 @ 5.3.1 fix 6.0.0 api/pom.xml[runtime]',
      'maven:com.example:till:GHSA-test-0000-0002 = CVE-2031-10002 fix 6.0.0 api/pom.xml[runtime]',
    ],
  },
  'trivy.json': {
    counts: [4, 0, 0, 1, 0, 3],
    alerts: [
      'deb:libtill:CVE-2031-10004 = DSA-9000-1 @ 1.0-1 fix 1.0-2',
      'deb:libtill:CVE-2031-10005 = DSA-9000-1 @ 1.0-1 fix 1.0-2',
      'npm:@shop/cart:CVE-2031-10001 @ 1.4.0 fix 1.4.2,2.0.3 web/package-lock.json[development]',
    ],
  },
  'grype.json': {
    counts: [3, 0, 0, 1, 1, 1],
    alerts: [
      'maven:com.example:till:CVE-2031-10001 = GHSA-test-0000-0001 @ 5.3.1 fix 6.0.0 api/pom.xml[unknown]',
    ],
  },
  'osv-scanner.json': {
    counts: [4, 0, 0, 0, 1, 3],
    alerts: [
      'golang:example.com/till:GHSA-test-0000-0001 = CVE-2031-10001,GO-2031-0001 @ 1.2.0 fix 1.2.5 /build/shop/api/go.mod[unknown] tool_confirmed:false',
      'golang:example.com/till:GHSA-test-0000-0002 @ 1.2.0 /build/shop/api/go.mod[unknown]',
      'deb:libtill:DEBIAN-CVE-2031-10004 = CVE-2031-10004 @ 1.0-1 fix 1.0-2 /var/lib/dpkg/status[unknown]',
    ],
  },
  'npm-audit-v1.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'npm:left-tab:GHSA-test-0000-0003 = CVE-2031-10003 @ 1.0.0,2.0.0 fix 1.4.1,2.0.3 [development]',
      'npm:old-pad:902 @ 0.1.0 [runtime]',
    ],
  },
  'npm-audit-v2.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: ['npm:left-tab:GHSA-test-0000-0003 fix 2.0.3', 'npm:left-tab:903 fix >2.1.0'],
  },
  'pip-audit.json': {
    counts: [2, 0, 0, 0, 1, 1],
    alerts: ['pypi:ledger-kit:GHSA-test-0000-0002 = PYSEC-2031-7,CVE-2031-10002 @ 1.1 fix 1.4.2'],
  },
  'govulncheck.json': {
    counts: [5, 0, 0, 0, 3, 2],
    alerts: [
      'golang:example.com/till:GO-2031-0001 = CVE-2031-10001 @ v1.2.0 fix v1.2.5 tool_confirmed:false',
      'golang:example.com/till:GO-2031-0002 = CVE-2031-10002 @ v1.2.0 fix v1.2.5 tool_confirmed:true',
    ],
  },
  'cyclonedx.json': {
    counts: [3, 1, 1, 0, 0, 3],
    alerts: [
      'npm:@shop/cart:CVE-2031-10001 = GHSA-test-0000-0001 @ 1.4.0 fix 1.4.2 [runtime]',
      'npm:left-tab:CVE-2031-10001 = GHSA-test-0000-0001 @ 1.0.0 fix 1.4.1,2.0.3 [development]',
      'npm:@shop/cart:CVE-2031-10002 @ 1.4.0 [runtime]',
    ],
  },
  'snyk.json': {
    counts: [3, 1, 0, 1, 0, 3],
    alerts: [
      'npm:left-tab:CVE-2031-10001 = SNYK-JS-LEFTTAB-1 @ 1.0.0 fix 1.4.1 package-lock.json[unknown]',
      'npm:left-tab:CVE-2031-10002 = SNYK-JS-LEFTTAB-1 @ 1.0.0 fix 1.4.1 package-lock.json[unknown]',
      'npm:old-pad:SNYK-JS-OLDPAD-2 @ 0.1.0 package-lock.json[unknown] tool_confirmed:true',
    ],
  },
  'dependency-check.json': {
    counts: [4, 0, 0, 1, 0, 3],
    alerts: [
      'maven:com.example:till:CVE-2031-10001 @ 5.3.1 fix 5.4.0 lib/till-5.3.1.jar[development]',
      'maven:com.example:till:CVE-2031-10002 @ 5.3.1 lib/till-5.3.1.jar[development]',
      'npm:left-tab:GHSA-test-0000-0003 @ 1.0.0 web/package-lock.json[unknown]',
    ],
  },
  'yarn-audit.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'npm:left-tab:CVE-2031-10003 = GHSA-test-0000-0003 @ 1.0.0 fix 1.4.1,2.0.3 [development]',
      'npm:old-pad:902 @ 0.1.0 [runtime]',
    ],
  },
  'yarn-4-audit.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'npm:@shop/cart:GHSA-test-0000-0001 @ 1.4.0 fix 1.4.2',
      'npm:old-pad:GHSA-test-0000-0002 @ 1.4.0',
    ],
  },
  'cargo-audit.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'cargo:till:CVE-2031-10001 = RUSTSEC-2031-0001 @ 0.4.1 fix 0.4.8,1.1.0',
      'cargo:ledger:RUSTSEC-2031-0002 @ 0.4.1',
    ],
  },
  'composer-audit.json': {
    counts: [4, 0, 0, 1, 0, 3],
    alerts: [
      'composer:shop/till:CVE-2031-10001 = PKSA-TEST-0001,GHSA-test-0000-0001 fix 2.0.5',
      'composer:shop/till:GHSA-test-0000-0002 = PKSA-TEST-0002',
      'composer:shop/till:GHSA-test-0000-0004 = PKSA-TEST-0004 fix 2.0.1',
    ],
  },
  'bundler-audit.json': {
    counts: [1, 0, 0, 0, 0, 1],
    alerts: ['gem:till:CVE-2031-10001 = GHSA-test-0000-0001 @ 5.2.4 fix 5.2.4.3,6.0.1,6.1.0'],
  },
  'dotnet-list.json': {
    counts: [3, 0, 0, 0, 1, 2],
    alerts: [
      'nuget:Shop.Till:GHSA-test-0000-0001 @ 4.1.0 api/Shop.csproj[unknown]',
      'nuget:Ledger.Kit:GHSA-test-0000-0002 @ 4.1.0 api/Shop.csproj[unknown]',
    ],
  },
  'gitlab.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'maven:com.example:till:CVE-2031-10001 @ 5.3.1 fix 5.3.9,6.0.0 api/pom.xml[unknown]',
      'maven:com.example:till:GEMNASIUM-BB @ 5.3.1 api/pom.xml[unknown]',
    ],
  },
  'dependency-track.json': {
    counts: [5, 0, 1, 1, 1, 2],
    alerts: [
      'npm:@shop/cart:CVE-2031-10001 = GHSA-test-0000-0001 @ 1.4.0',
      'npm:@shop/cart:CVE-2031-10002 @ 1.4.0',
    ],
  },
  'trivy.sarif.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'npm:@shop/cart:CVE-2031-10001 @ 1.4.0 fix 1.4.2,2.0.3 web app/package-lock.json[unknown]',
      'unknown:libtill:CVE-2031-10004 @ 1.0-1',
    ],
  },
  'grype.sarif.json': {
    counts: [2, 0, 0, 0, 1, 1],
    alerts: [
      'npm:left-tab:GHSA-test-0000-0001 @ 1.0.0,2.0.0 fix 1.4.1 package-lock.json[unknown] tools/yarn.lock[unknown]',
    ],
  },
  'osv-scanner.sarif.json': {
    counts: [1, 0, 0, 0, 0, 1],
    alerts: [
      'pypi:ledger-kit:CVE-2031-10002 = GHSA-test-0000-0002 @ 1.1 fix 1.4.2,2.0.1 /build/shop/requirements.txt[unknown]',
    ],
  },
  'snyk.sarif.json': {
    counts: [2, 1, 0, 0, 0, 3],
    alerts: [
      'deb:libtill:CVE-2031-10004 = SNYK-DEBIAN12-TILL-1 @ 1.0-1 fix 1.0-2',
      'deb:libtill:CVE-2031-10005 = SNYK-DEBIAN12-TILL-1 @ 1.0-1 fix 1.0-2',
      'deb:libtill:SNYK-DEBIAN12-TILL-2 @ 1.0-1',
    ],
  },
  'govulncheck.sarif.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'golang:stdlib:CVE-2031-10001 = GO-2031-0001 go.mod[unknown] tool_confirmed:false',
      'golang:example.com/till:CVE-2031-10002 = GO-2031-0002 @ v1.2.0 go.mod[unknown] tool_confirmed:true',
    ],
  },
  'dependency-check.sarif.json': {
    counts: [2, 0, 0, 0, 0, 2],
    alerts: [
      'maven:com.example:till:CVE-2031-10001 @ 5.3.1 lib/till-5.3.1.jar[unknown]',
      'unknown:native.dll:CVE-2031-10002 lib/native.dll[unknown]',
    ],
  },
  'advisories.txt': {
    counts: [4, 0, 0, 0, 1, 3],
    alerts: ['CVE-2031-10001', 'GHSA-test-0000-0002', 'RUSTSEC-2031-0004'],
  },
  'advisories.csv': {
    counts: [3, 0, 1, 0, 0, 2],
    alerts: [
      'npm:left-tab:GHSA-test-0000-0003 = CVE-2031-10003 @ 1.0.0 fix 1.4.1,2.0.3 web/package-lock.json[unknown]',
      'pypi:ledger-kit:CVE-2031-10002 @ 1.1',
    ],
  },
};

const ID = /\b(?:CVE|GHSA|GO|PYSEC|RUSTSEC|DSA|DEBIAN)-[\w-]+/g;
const CHOICE =
  /"(?:open|auto_dismissed|runtime|development|pip|known|symbol|required|excluded|resolved|directory|os-pkgs|debian|yarn)"/g;

const scan = (name: string) => fixture(`scans/${name}`);
const parsed = (name: string) => JSON.parse(scan(name)) as Record<string, unknown>;
const dumped = async (content: unknown) => (await drop(content)).subjects[0]?.alerts.map(dump);

describe.each(Object.entries(FIXTURES))('%s', (name, { counts, alerts }) => {
  test('gives these alerts and accounts for every record', async () => {
    const { subjects, error, warning } = await drop(scan(name));
    expect([error, warning, subjects.length]).toEqual(['', '', 1]);
    const facts = subjects[0]!;
    expect(facts.alerts.map(dump)).toEqual(alerts);
    expect(Object.values(facts.accounting)).toEqual(counts);
    expect(facts.inconclusive).toBeUndefined();
    expect(alertsFactsSchema.parse(JSON.parse(JSON.stringify(facts)))).toEqual(facts);
  });

  test('reads the same with ids and choices in another letter case', async () => {
    const changed = scan(name).replace(CHOICE, (choice) => choice.toUpperCase());
    expect(await dumped(changed.replace(ID, (id) => id.toLowerCase()))).toEqual(alerts);
    expect(await dumped(changed.replace(ID, (id) => id.toUpperCase()))).toEqual(alerts);
  });
});

test('each scanner has a fixture, which no other scanner claims', () => {
  const claims = Object.keys(FIXTURES)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(`[${scan(name).replaceAll('\n}\n{', '},{')}]`) as unknown[])
    .map((values) => SCANNER_FORMATS.filter(({ recognise }) => recognise(values)));
  expect(claims.every((formats) => formats.length === 1)).toBe(true);
  expect(new Set(claims.flat())).toEqual(new Set(SCANNER_FORMATS));
});

const GO_CONFIG = { config: { protocol_version: 'v1.0.0', scan_level: 'symbol' } };
const connection = (more: object) => ({
  data: { repository: { vulnerabilityAlerts: { nodes: [], ...more } } },
});

test.each([
  ['Trivy', { SchemaVersion: 2, Results: [{ Target: 'go.mod', Class: 'lang-pkgs' }] }],
  ['legacy Trivy', [{ Target: 'go.mod', Vulnerabilities: null }]],
  ['Grype', { matches: [], descriptor: { name: 'grype' } }],
  ['OSV-Scanner', { results: [] }],
  ['npm 7', { auditReportVersion: 2, vulnerabilities: {} }],
  ['pnpm', { actions: [], advisories: {}, muted: [] }],
  ['pip-audit', [{ name: 'sound', version: '1', vulns: [] }]],
  ['govulncheck', [GO_CONFIG, { osv: { id: 'GO-2031-0001' } }]],
  ['GraphQL', connection({})],
  ['CycloneDX', { bomFormat: 'CycloneDX', components: [{ name: 'a' }], vulnerabilities: [] }],
])('a clean %s scan is an empty subject', async (_, report) => {
  expect((await drop(report)).subjects).toMatchObject([{ alerts: [], inconclusive: undefined }]);
});

test.each([
  [{ bomFormat: 'CycloneDX', components: [{ name: 'a' }] }, /plain SBOM/],
  [
    { bomFormat: 'CycloneDX', metadata: { tools: [{ name: 'trivy' }] }, vulnerabilities: [] },
    /not scanned/,
  ],
  [{ SchemaVersion: 2, ArtifactName: '.' }, /no package/],
  [{ SchemaVersion: 2, Results: [{ Target: 'a', Class: 'secret' }] }, /no package/],
  [{ ClusterName: 'c', Resources: [{ Error: 'no image' }] }, /could not scan 1 resource/],
  [{ dependencies: [{ name: 'a', skip_reason: 'unknown' }], fixes: [] }, /no dependency/],
  [{ advisories: {}, metadata: { vulnerabilities: { low: 0, high: 2 } } }, /none is listed/],
  [GO_CONFIG, /stopped before/],
  [connection({ pageInfo: { hasNextPage: true } }), /last page/],
  [connection({ totalCount: 3 }), /last page/],
  [[], /names no scanner/],
  ['null', /names no scanner/],
])('%j is not a clean result', async (report, why) => {
  expect((await drop(report)).subjects[0]?.inconclusive).toMatch(why);
});

const GITHUB_ERROR = { message: 'Bad credentials', documentation_url: 'https://docs.example.com' };

test.each([
  [
    { error: { code: 'ENOLOCK', summary: 'No lockfile.' } },
    /npm audit failed.*ENOLOCK No lockfile/,
  ],
  [{ error: { code: 'ERR_PNPM_AUDIT_NO_LOCKFILE', message: 'None' } }, /failed.*ERR_PNPM/],
  [GITHUB_ERROR, /failed.*Bad credentials/],
  [
    { data: { repository: null }, errors: [{ type: 'NOT_FOUND', message: 'Gone' }] },
    /failed.*Gone/,
  ],
  [{ auditReportVersion: 2 }, /vulnerabilities/],
  [{ auditReportVersion: 2, vulnerabilities: { a: { via: ['b'] } } }, /none of their advisories/],
  [
    { SchemaVersion: 2, Results: [{ Vulnerabilities: [{ PkgName: 'a' }] }] },
    /Results\[0\].Vulnerabilities\[0\].VulnerabilityID/,
  ],
  [{ SchemaVersion: 3, Results: [] }, /SchemaVersion 3/],
  [{ matches: 'none', descriptor: {} }, /matches/],
  [[GO_CONFIG, { vulnerability: {} }], /expected one of config/],
  [[{ ...dependabotExport([{}])[0], state: 'maybe' }], /state "maybe"/],
  [['CVE-2031-10001', 7], /Item 2/],
  [{ name: 'app', dependencies: { kit: '1.0.0' } }, /no known format/],
  ['ignore:\n  - CVE-2031-10001\n  - CVE-2031-10002\n', /no known format/],
  ['Scanning\nFound CVE-2031-10001 in kit\nDone\n', /no known format/],
  ['CVE-2031-10001,0.5,0.98\n', /without their header/],
])('%j is refused', async (report, why) => {
  expect(await drop(report)).toMatchObject({ documents: [], error: expect.stringMatching(why) });
});

describe('Dependabot', () => {
  const alerts = dependabotExport([{}, {}, {}]);
  const pages = [alerts.slice(0, 2), alerts.slice(2), []];
  const inRow = (values: unknown[], gap = '') => values.map((one) => JSON.stringify(one)).join(gap);

  test.each([
    ['pages back to back', inRow(pages)],
    ['an array of pages', pages],
    ['one alert a line', inRow(alerts, '\n')],
  ])('reads %s', async (_, content) => {
    expect((await drop(content)).subjects).toEqual((await drop(alerts)).subjects);
  });

  test('keeps the pages before an error, and says that some are missing', async () => {
    const [facts] = (await drop(inRow([alerts, GITHUB_ERROR]))).subjects;
    expect([facts?.alerts.length, facts?.inconclusive]).toEqual([
      3,
      expect.stringMatching(/broke off/),
    ]);
  });

  test('warns of a lone full page that does not reach the first alert', async () => {
    const newestFirst = dependabotExport(Array.from({ length: 45 }, () => ({}))).reverse();
    expect((await drop(newestFirst.slice(0, 30))).warning).toMatch(/--paginate/);
    expect((await drop(newestFirst.slice(15))).warning).toBe('');
  });

  test("makes a subject of each of an organisation's repositories", async () => {
    const { subjects } = await drop(dependabotExport([{}, { repository: 'example/till' }, {}]));
    expect(subjects.map((one) => [one.name, one.alerts.length])).toEqual([
      ['example/shop', 2],
      ['example/till', 1],
    ]);
  });

  test('joins GraphQL pages', async () => {
    const page = scan('dependabot-graphql.json');
    const { subjects } = await drop(
      page.replace('"hasNextPage": false', '"hasNextPage": true') + page,
    );
    expect(subjects).toMatchObject([
      { accounting: { records: 6, alerts: 2 }, inconclusive: undefined },
    ]);
  });
});

test('embedded readings and fixes on other release lines are kept', async () => {
  const details = async (name: string) => (await drop(scan(name))).subjects[0]?.alerts[0]?.details;
  const id = 'CVE-2031-10001';
  expect(await details('dependabot-rest.json')).toMatchObject({
    embedded: [{ id, probability: 0.2, percentile: 0.96 }],
    otherFixVersions: ['2.0.3'],
  });
  expect((await details('grype.json'))?.embedded).toEqual([
    {
      id,
      probability: 0.5,
      percentile: 0.98,
      date: '2031-01-10',
      kev: { dateAdded: '2031-01-05', ransomware: true },
    },
  ]);
  expect((await details('cyclonedx.json'))?.embedded).toEqual([
    { id, probability: 0.5, kev: { dateAdded: null, ransomware: false } },
  ]);
});

test('older and wrapped forms read as the current ones do', async () => {
  const { Results } = parsed('trivy.json');
  const forms: [string, unknown][] = [
    ['trivy.json', Results],
    ['trivy.json', { ClusterName: 'test', Findings: [{ Results }] }],
    ['pip-audit.json', parsed('pip-audit.json').dependencies],
    [
      'osv-scanner.json',
      scan('osv-scanner.json').replaceAll('experimental_analysis', 'experimentalAnalysis'),
    ],
    ['advisories.txt', ['CVE-2031-10001', 'GHSA-test-0000-0002', 'RUSTSEC-2031-0004']],
    [
      'advisories.txt',
      '- CVE‑2031‑10001\n* `GHSA-test-0000-0002`\n1. https://db.example/RUSTSEC-2031-0004\n',
    ],
    ['advisories.csv', `Open alerts;;\n\n${scan('advisories.csv').replace(/,(?! )/g, ';')};;;\n`],
  ];
  for (const [name, form] of forms) expect(await dumped(form)).toEqual(FIXTURES[name]?.alerts);
});

test('govulncheck says "not called" only when it looked for calls', async () => {
  const { subjects } = await drop(scan('govulncheck.json').replace('"symbol"', '"package"'));
  expect(subjects[0]?.alerts.map(({ details }) => details?.reachable?.value)).toEqual([
    undefined,
    true,
  ]);
});

test('govulncheck before 1.0 is read in both its shapes', async () => {
  const module = { Path: 'stdlib', FoundVersion: 'v1.19.0', FixedVersion: 'v1.19.4' };
  const Vulns = [
    { OSV: { id: 'GO-2031-0001' }, ModPath: 'stdlib', CallSink: 0 },
    { OSV: { id: 'GO-2031-0002' }, Modules: [{ ...module, Packages: [{ CallStacks: [{}] }] }] },
  ];
  expect(await dumped({ Vulns })).toEqual([
    'golang:stdlib:GO-2031-0001 tool_confirmed:false',
    'golang:stdlib:GO-2031-0002 @ v1.19.0 fix v1.19.4 tool_confirmed:true',
  ]);
});

test('a package may be named __proto__', async () => {
  const report = '{"auditReportVersion":2,"vulnerabilities":{"__proto__":{"via":[{"source":1}]}}}';
  expect(await dumped(report)).toEqual(['npm:__proto__:1']);
});

test('what a list or a scanner left out is named', async () => {
  expect((await drop('CVE-2031-10001\nCVE-2031\nCVE-2031-10002')).warning).toMatch(
    /line 2 \("CVE-2031"\)/,
  );
  const skipped = [
    { name: 'a', vulns: [] },
    { name: 'local', skip_reason: 'not published' },
  ];
  expect((await drop(skipped)).warning).toMatch(/did not check 1 dependency: local/);
});
