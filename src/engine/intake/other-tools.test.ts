import { expect, test } from 'vitest';
import { drop } from '../../../tests/support/read-alerts';

const CVE = 'CVE-2031-10001';
const BOM = `<bom xmlns="http://cyclonedx.org/schema/bom/1.5">\n<id>${CVE}</id>\n</bom>`;

test.each([
  [/CycloneDX in XML.*--output-format json/, `<?xml version="1.0"?>\n${BOM}`],
  [/CycloneDX in XML/, BOM],
  [
    /Dependency-Check.*--format JSON/,
    '<?xml version="1.0"?><analysis xmlns="https://example.com/dependency-check.4.0.xsd"/>',
  ],
  [/Snyk report in HTML.*--json/, '<!DOCTYPE html><title>Snyk test report</title>'],
  [/web page or XML/, `<?xml version="1.0"?>\n<id>\n${CVE},"a\n</id>`],
  [
    /bundler-audit.*--format json/,
    `Name: till\nVersion: 1.0\nCVE: ${CVE}\n\nName: kit\nVersion: 2.0\n`,
  ],
  [/cargo audit.*--json/, 'Crate:     till\nVersion:   0.4.1\nID:        RUSTSEC-2031-0001\n'],
  [/Trivy.*--format json/, 'go.mod (gomod)\n====\nTotal: 1 (UNKNOWN: 0, LOW: 1)\n'],
  [
    /Grype.*-o json/,
    `NAME  INSTALLED  FIXED IN  TYPE  VULNERABILITY\nkit   1.0.0      1.0.1     npm   ${CVE}\n`,
  ],
  [/npm audit.*--json/, '# npm audit report\n\nkit  <1.0.1\nSeverity: high\n'],
  [/Yarn.*--json/, 'yarn audit v1.22.22\n1 vulnerabilities found\n'],
  [
    /pip-audit.*--format json/,
    'Name Version ID           Fix Versions\n---- ------- --\nkit  1.0     PYSEC-2031-7 1.1\n',
  ],
  [/govulncheck.*-json/, '=== Symbol Results ===\n\nVulnerability #1: GO-2031-0001\n'],
  [/dotnet.*--format json/, 'Project `Shop` has the following vulnerable packages\n   [net8.0]:\n'],
  [/Snyk.*--json/, 'Testing /shop...\n\nTested 12 dependencies for known issues, found 1 issue.\n'],
  [/AWS Inspector.*--output-format/, { findings: [{ findingArn: 'arn:a' }] }],
  [/SPDX SBOM.*grype sbom:/, { spdxVersion: 'SPDX-2.3', packages: [] }],
  [/Syft SBOM/, { artifacts: [], artifactRelationships: [] }],
  [/Snyk IaC/, { ok: false, path: '.', infrastructureAsCodeIssues: [] }],
  [/GitLab.*not about dependencies/, { vulnerabilities: [], scan: { type: 'sast', scanner: {} } }],
  [/Semgrep/, { results: [{ check_id: 'a' }], errors: [] }],
  [/SARIF from SnykCode/, { runs: [{ tool: { driver: { name: 'SnykCode' } }, results: [] }] }],
])('names the tool: %s', async (message, content) => {
  expect(await drop(content)).toMatchObject({
    documents: [],
    error: expect.stringMatching(message),
  });
});
