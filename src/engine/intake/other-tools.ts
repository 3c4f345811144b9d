// Reports that Riskdeck knows and does not read, with the way to one that it does.
import { Refusal } from '../base/refusal';
import { hasKey, isListOf } from '../base/shapes';
import { isRecord } from '../base/validate';
import { makeVisible, truncate } from '../protocol/text';
import { driversOf } from '../subjects/findings/sarif';

type Known<Test> = readonly [test: Test, what: string, remedy: string];

const SCAN_SBOM = 'Scan it with grype sbom:FILE -o json, and add that report';
const INSTEAD =
  'Riskdeck scores flaws in packages: add a report from a dependency scanner, such as osv-scanner --format json';

const TEXTS: readonly Known<RegExp>[] = [
  [
    /<(?:\w+:)?bom\s[^>]{0,500}cyclonedx\.org/,
    'CycloneDX in XML',
    'Have the tool write JSON, as with grype -o cyclonedx-json, or run cyclonedx convert --output-format json',
  ],
  [
    /<analysis\s[^>]{0,200}dependency-check|<title>Dependency-Check Report/i,
    'an OWASP Dependency-Check report in XML or HTML',
    'Run it with --format JSON',
  ],
  [
    /^"?Project"?,"?ScanDate"?,"?DependencyName/,
    'an OWASP Dependency-Check report in CSV',
    'Run it with --format JSON',
  ],
  [/<title>Snyk test report/i, 'a Snyk report in HTML', 'Run snyk test --json'],
  [/<title>[^<]{0,200}Trivy Report/i, 'a Trivy report in HTML', 'Run Trivy with --format json'],
  [/<testsuites?[\s>]/, 'a JUnit XML file', 'Have the scanner write its own JSON or SARIF'],
  [/^SPDXVersion: SPDX-/m, 'an SPDX SBOM, which lists packages and no flaws', SCAN_SBOM],
  [
    /^Name: \S+\nVersion: \S+\n(?:CVE|GHSA|Advisory|Criticality): /m,
    'bundler-audit’s text',
    'Run bundle-audit check --format json',
  ],
  [
    /^Crate: +\S+\nVersion: |^ *Scanning Cargo\.lock for vulnerabilities/m,
    'cargo audit’s text',
    'Run cargo audit --json',
  ],
  [
    /^Total: \d+ \((?:UNKNOWN|LOW|MEDIUM|HIGH|CRITICAL): |^Report Summary\n+┌/m,
    'Trivy’s table',
    'Run Trivy with --format json',
  ],
  [/^NAME +INSTALLED +.{0,40}VULNERABILITY/m, 'Grype’s table', 'Run Grype with -o json'],
  [/[|│] OSV URL +[|│]/, 'OSV-Scanner’s table', 'Run osv-scanner with --format json'],
  [/^yarn audit v\d/m, 'Yarn’s audit table', 'Run yarn audit --json'],
  [/[├└]─ Tree Versions/, 'Yarn’s audit tree', 'Run yarn npm audit --all --recursive --json'],
  [
    /^# npm audit report|=== npm audit security report ===/m,
    'npm audit’s text',
    'Run npm audit --json',
  ],
  [/│ Vulnerable versions +│/, 'pnpm audit’s table', 'Run pnpm audit --json'],
  [
    /^(?:\| )?Name[ |]+Version[ |]+ID[ |]+Fix Versions/m,
    'pip-audit’s table',
    'Run pip-audit --format json',
  ],
  [
    /^Vulnerability #\d+: GO-|^=== (?:Symbol|Package|Module) Results ===/m,
    'govulncheck’s text',
    'Run govulncheck -json ./...',
  ],
  [
    /^Found \d+ security vulnerability advisor|^\| Affected versions +\|/m,
    'composer audit’s table',
    'Run composer audit --format json',
  ],
  [
    /has (?:the following|no) vulnerable packages/,
    'the text of dotnet list package',
    'Run it with --vulnerable --include-transitive --format json',
  ],
  [/Tested \d+ dependencies for known (?:issues|vuln)/, 'Snyk’s text', 'Run snyk test --json'],
];

const within = (value: unknown, key: string): unknown => (isRecord(value) ? value[key] : undefined);

function listsUnder(key: string, field: string): (value: unknown) => boolean {
  return (value) => isListOf(within(value, key), (item) => hasKey(item, field));
}

const VALUES: readonly Known<(value: unknown) => boolean>[] = [
  [
    listsUnder('findings', 'findingArn'),
    'a list of AWS Inspector findings',
    'Run aws inspector-scan scan-sbom with --output-format CYCLONE_DX_1_5, and add the “sbom” in its reply',
  ],
  [
    (value) => hasKey(value, 'imageScanFindings'),
    'an Amazon ECR scan',
    'Scan the image with trivy image --format json',
  ],
  [
    (value) => hasKey(value, 'spdxVersion'),
    'an SPDX SBOM, which lists packages and no flaws',
    SCAN_SBOM,
  ],
  [
    (value) => hasKey(value, 'artifactRelationships'),
    'a Syft SBOM, which lists packages and no flaws',
    SCAN_SBOM,
  ],
  [
    (value) => hasKey(value, 'report_meta') || hasKey(value, 'scan_results'),
    'a Safety report',
    'Check the same requirements with pip-audit --format json',
  ],
  [
    (value) => listsUnder('data', 'results')(value) && hasKey(value, 'start'),
    'a Retire.js report',
    'Run retire with --outputformat cyclonedxJSON1_6_VEX',
  ],
  [
    (value) => [value].flat().some((one) => hasKey(one, 'infrastructureAsCodeIssues')),
    'a Snyk IaC report, which is about settings',
    'Run snyk test --json or snyk container test --json',
  ],
  [
    (value) => hasKey(value, 'vulnerabilities') && hasKey(within(value, 'scan'), 'scanner'),
    'a GitLab security report that is not about dependencies',
    'Add gl-dependency-scanning-report.json or gl-container-scanning-report.json',
  ],
  [listsUnder('results', 'check_id'), 'a Semgrep report, which is about source code', INSTEAD],
  [listsUnder('results', 'test_id'), 'a Bandit report, which is about source code', INSTEAD],
];

const HEAD_LENGTH = 65_536;

function refusal(what: string, remedy: string): Refusal {
  return new Refusal('unrecognised', `This is ${what}, and Riskdeck does not read it. ${remedy}.`);
}

/** For text that no format could read. */
export function refusalOfText(text: string): Refusal | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  const known = TEXTS.find(([pattern]) => pattern.test(head));
  return known && refusal(known[1], known[2]);
}

/** For JSON that no format claims. */
export function refusalOfValue(value: unknown): Refusal | undefined {
  const [driver] = driversOf(value);
  if (driver !== undefined) {
    return refusal(
      `SARIF from ${makeVisible(truncate(driver, 60))}`,
      'It reads the SARIF of SkillSpector, MCTS, Trivy, Grype, OSV-Scanner, Snyk Open Source and Container, govulncheck and Dependency-Check. If this tool scans dependencies, have it write CycloneDX JSON',
    );
  }
  const known = VALUES.find(([test]) => test(value));
  return known && refusal(known[1], known[2]);
}
