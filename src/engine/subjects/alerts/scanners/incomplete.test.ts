// What each scanner writes when it found nothing, was filtered, or failed.
import { expect, test } from 'vitest';
import { drop, fixture } from '../../../../../tests/support/read-alerts';

const scan = (name: string) => fixture(`scans/${name}.json`);
const lines = (...values: unknown[]) => values.map((value) => JSON.stringify(value)).join('\n');
const run = (name: string, more: object = {}, properties = {}) => ({
  tool: { driver: { name, properties } },
  results: [],
  ...more,
});
const sarif = (...runs: object[]) => ({ version: '2.1.0', runs });

const SNYK = { ok: true, dependencyCount: 3, vulnerabilities: [], path: '/shop' };
const SNYK_ERROR = { ok: false, error: 'No lockfile.', path: '/shop/api' };
const OWASP = { reportSchema: '1.1', dependencies: [{ fileName: 'a.jar' }] };
const CARGO = { lockfile: { 'dependency-count': 3 }, vulnerabilities: { count: 0, list: [] } };
const DOTNET = { parameters: '--vulnerable --include-transitive', projects: [{ path: 'a' }] };
const GITLAB = { scan: { type: 'dependency_scanning', status: 'success' }, vulnerabilities: [] };
const summary = (high: number, totalDependencies = 3) => ({
  type: 'auditSummary',
  data: { vulnerabilities: { high }, totalDependencies },
});

test.each([
  ['Snyk', SNYK],
  ['Snyk', [SNYK, { ...SNYK, severityThreshold: 'low' }]],
  ['Dependency-Check', OWASP],
  ['Yarn audit', lines({ type: 'warning', data: 'No licence field' }, summary(0))],
  ['cargo audit', CARGO],
  ['composer audit', { advisories: [], abandoned: [] }],
  ['bundler-audit', { version: '0.9.2', created_at: '2031-01-10', results: [] }],
  ['dotnet list package', DOTNET],
  ['GitLab', GITLAB],
  ['Dependency-Track', { meta: { application: 'Dependency-Track' }, findings: [] }],
  ['Grype', sarif(run('grype'))],
  ['OSV-Scanner', sarif(run('osv-scanner'))],
  ['govulncheck', sarif(run('govulncheck'))],
  ['Snyk', sarif(run('Snyk Open Source', {}, { artifactsScanned: 3 }))],
])('a clean %s scan is an empty subject', async (producer, report) => {
  expect((await drop(report)).subjects).toMatchObject([
    { producers: [producer], alerts: [], inconclusive: undefined },
  ]);
});

test.each([
  [/below high severity/, { ...SNYK, severityThreshold: 'high' }],
  [/below high severity/, { ...SNYK, summary: 'No high or critical severity vulnerabilities' }],
  [/could not test \/shop\/api: No lockfile/, [SNYK, SNYK_ERROR]],
  [/does not list/, { ...SNYK, ok: false }],
  [/no dependency/, { ...SNYK, dependencyCount: 0 }],
  [/binariesVulns/, { ...SNYK, docker: { binariesVulns: { issuesData: { a: {} } } } }],
  [
    /1 error.*Offline/,
    { ...OWASP, scanInfo: { analysisExceptions: [{ exception: { message: 'Offline' } }] } },
  ],
  [/no dependency/, { ...OWASP, dependencies: [] }],
  [/without --level/, summary(2)],
  [/no dependency/, summary(0, 0)],
  [/cut off/, scan('yarn-audit').replace(/\{\s*"type": "auditSummary".*/s, '')],
  [/--recursive/, { type: 'info', name: 1, displayName: 'YN0001', data: 'No audit suggestions' }],
  [/limited by severity/, { ...CARGO, settings: { severity: 'high' } }],
  [/limited by .*linux/, { ...CARGO, settings: { target_os: ['linux'] } }],
  [/ignore RUSTSEC-2031-0001/, { ...CARGO, settings: { ignore: ['RUSTSEC-2031-0001'] } }],
  [/counts more/, { ...CARGO, vulnerabilities: { count: 2, list: [] } }],
  [/was empty/, { ...CARGO, database: { 'advisory-count': 0 } }],
  [/could not reach/, { advisories: [], 'unreachable-repositories': ['Timed out'] }],
  [/under “filter”/, { advisories: [], filter: { 'shop/till': [{}] } }],
  [/only direct/, { ...DOTNET, parameters: '--vulnerable' }],
  [/No assets file/, { ...DOTNET, problems: [{ level: 'error', text: 'No assets file' }] }],
  [/no file that lists/, { ...GITLAB, dependency_files: [] }],
  [/failed part of the way/, scan('gitlab').replace('success', 'failure')],
  [/does not say whether it checked/, sarif(run('Trivy'))],
  [/that Grype finished/, sarif(run('grype', { results: undefined }))],
  [/that Grype finished/, sarif(run('grype', { invocations: [{ executionSuccessful: false }] }))],
  [/read from 1 result/, sarif(run('grype', { results: [{ ruleId: 'CVE-2031-10001' }] }))],
  [/runs of linter/, sarif(run('grype'), run('linter'))],
  [/no dependency/, sarif(run('Snyk Container', {}, { artifactsScanned: 0 }))],
  [/no dependency/, sarif(run('dependency-check'))],
])('is inconclusive: %s', async (why, report) => {
  expect((await drop(report)).subjects[0]?.inconclusive).toMatch(why);
});

test.each([
  [/Snyk test failed.*No lockfile/, SNYK_ERROR],
  [/Yarn audit failed.*503/, { type: 'error', data: 'Request failed: 503' }],
  [/failed.*No project/, { parameters: '', problems: [{ text: 'No project' }] }],
  [/no check of them.*--vulnerable/, { ...DOTNET, parameters: '--outdated' }],
  [/GitLab scan failed/, { ...GITLAB, scan: { ...GITLAB.scan, status: 'failure' } }],
  [/vulnerabilities\[0\].packageName/, { ...SNYK, vulnerabilities: [{ id: 'SNYK-JS-A-1' }] }],
])('is refused: %s', async (why, report) => {
  expect(await drop(report)).toMatchObject({ documents: [], error: expect.stringMatching(why) });
});

test.each([
  [
    /1 licence issue/,
    { ...SNYK, vulnerabilities: [{ id: 'snyk:lic:npm:kit:GPL', packageName: 'kit' }] },
  ],
  [
    /1 deprecation notice/,
    { value: 'kit', children: { ID: 'kit (deprecation)', 'Tree Versions': [] } },
  ],
  [/1 yanked warning/, { ...CARGO, warnings: { yanked: [{ package: { name: 'kit' } }] } }],
  [/1 abandoned package/, { advisories: [], abandoned: { 'shop/kit': null } }],
  [
    /1 insecure gem source/,
    { version: '', created_at: '', results: [{ type: 'insecure_source', source: 'git://a' }] },
  ],
  [
    /1 secret/,
    sarif(run('Trivy', { results: [{ ruleId: 'aws-key', message: { text: 'Artifact: a' } }] })),
  ],
])('names what it does not score: %s', async (warning, report) => {
  expect(await drop(report)).toMatchObject({
    subjects: [{ alerts: [], unscored: expect.stringMatching(warning) }],
    warning: expect.stringMatching(warning),
  });
});

test('a Snyk container report gives the image’s packages and its applications’', async () => {
  const issue = { id: 'SNYK-DEBIAN12-TILL-1', packageName: 'till', name: 'till/libtill' };
  const image = { ...SNYK, path: 'shop:1', docker: {}, packageManager: 'deb' };
  const applications = [JSON.parse(scan('snyk')) as unknown];
  const [facts] = (await drop({ ...image, vulnerabilities: [issue], applications })).subjects;
  expect([facts?.name, facts?.alerts.length, facts?.alerts[0]?.key]).toEqual([
    'shop:1',
    4,
    'deb:libtill:SNYK-DEBIAN12-TILL-1',
  ]);
});

test('a GitLab container report names the image and the system’s packages', async () => {
  const dependency = { package: { name: 'libtill' }, version: '1.0-1' };
  const vulnerability = {
    identifiers: [{ name: 'CVE-2031-10004' }],
    solution: 'Upgrade libtill from 1.0-1 to 1:1.0-2',
    location: { image: 'shop:1', operating_system: 'debian 12.4', dependency },
  };
  const report = { scan: { type: 'container_scanning' }, vulnerabilities: [vulnerability] };
  expect((await drop(report)).subjects).toMatchObject([
    {
      name: 'shop:1',
      alerts: [{ key: 'deb:libtill:CVE-2031-10004', details: { fixVersions: ['1:1.0-2'] } }],
    },
  ]);
});

test('Dependency-Track’s API reply reads as its export does', async () => {
  const { findings } = JSON.parse(scan('dependency-track')) as { findings: unknown[] };
  const alerts = async (report: unknown) => (await drop(report)).subjects.map((one) => one.alerts);
  expect(await alerts(lines(findings.slice(0, 2), findings.slice(2)))).toEqual(
    await alerts(scan('dependency-track')),
  );
});

test('govulncheck’s SARIF says “not called” only when it looked for calls', async () => {
  const [facts] = (await drop(scan('govulncheck.sarif').replace('"symbol"', '"package"'))).subjects;
  expect(facts?.alerts.map(({ details }) => details?.reachable?.value)).toEqual([undefined, true]);
});

test.each([
  ['accepted', 1],
  ['underReview', 0],
  ['rejected', 0],
])('a SARIF suppression that is %s hides %d', async (status, suppressed) => {
  const report = scan('grype.sarif').replace('"external"', `"external", "status": "${status}"`);
  expect((await drop(report)).subjects[0]?.accounting.suppressed).toBe(suppressed);
});

test.each([
  ['snyk', 'CWE-120', 'CWE-506'],
  ['snyk.sarif', 'CWE-120', 'CWE-506'],
  ['gitlab', 'CWE-120', 'CWE-506'],
  ['yarn-audit', '"title"', '"cwe": ["CWE-506"], "title"'],
  ['cargo-audit', '"title"', '"categories": ["malicious"], "title"'],
  ['dependency-check', '"severity"', '"cwes": ["CWE-506"], "severity"'],
  ['dependency-track', '"severity"', '"cwes": [{ "cweId": 506 }], "severity"'],
])('%s passes on the mark of malware', async (name, plain, marked) => {
  const mark = async (text: string) =>
    (await drop(text)).subjects[0]?.alerts[0]?.details?.malicious;
  expect(await mark(scan(name))).toBeUndefined();
  expect(await mark(scan(name).replaceAll(plain, marked))).toBe(true);
});

test('Trivy’s SARIF keeps the image’s name, which a VEX statement must fit', async () => {
  const [facts] = (await drop(scan('trivy.sarif'))).subjects;
  expect(facts?.product).toEqual({ images: ['example/shop:1'] });
});
