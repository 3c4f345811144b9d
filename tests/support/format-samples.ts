import { DATA_TAG } from '../../src/engine/workspace/saved/read-share';
import { NO_THREAT_DATA } from '../../src/engine/threat/model';
import { EMPTY_WORKSPACE } from '../../src/engine/workspace/state/model';
import * as files from './alert-files';
import { scoredReport } from './engine-scored';
import { mctsFinding, mctsSarif } from './mcts-reports';
import { fixture } from './read-alerts';
import { readSkill } from './read-reports';
import { skillIssue, skillspectorReport } from './skillspector-reports';

const DAY = '2031-03-04';
const [cve, otherCve, ghsa] = [files.cveId(1), files.cveId(2), files.ghsaId(1)];
const purl = 'pkg:npm/left-align@1.0.0';
const readings = [cve, otherCve].map((id) => ({ cve: id, percentile: 0.5 }));

const server = scoredReport({ name: 'café', findings: [mctsFinding('command_execution', 'high')] });
const skill = skillspectorReport({ name: 'café', score: 25, issues: [skillIssue('P1', 'HIGH')] });
const advisory = files.osvRecord({
  id: ghsa,
  aliases: [cve],
  affects: { ecosystem: 'npm', name: 'left-align', versions: ['1.0.0'], fixed: '1.0.1' },
});
const saved = {
  format: 'riskdeck-workspace',
  version: 1,
  threat: NO_THREAT_DATA,
  workspace: {
    ...EMPTY_WORKSPACE,
    policy: { max_skill_score: 20 },
    subjects: [
      {
        ...{ kind: 'skill', id: 'a', name: 'café', role: 'own', source: 'a.json', addedOn: DAY },
        ...{ facts: readSkill(skill), findingIds: ['f'], decisions: [], fixed: [], previous: null },
      },
    ],
  },
};

const FROM_FIXTURES = `snyk dependency-check yarn-audit cargo-audit composer-audit bundler-audit
  dotnet-list gitlab dependency-track trivy-sarif grype-sarif osv-scanner-sarif snyk-sarif
  govulncheck-sarif dependency-check-sarif csaf`.split(/\s+/);

function fixtureValues(id: string) {
  const text = fixture(`scans/${id.replace('-sarif', '.sarif')}.json`);
  return JSON.parse(`[${text.replaceAll('\n}\n{', '},{')}]`) as unknown[];
}

/** A small valid file of each format in the table, by its id: JSON values, or text. */
export const FORMAT_SAMPLES: Record<string, unknown[] | string> = {
  'share-page': `<!doctype html>\n${DATA_TAG}${JSON.stringify(saved)}</script>\n`,
  workspace: [saved],
  reply: [
    {
      format: 'riskdeck-reply',
      version: 1,
      subjects: [
        {
          id: 'a',
          kind: 'skill',
          name: 'café',
          records: {
            decisions: [
              {
                findingId: 'f',
                severity: 'HIGH',
                locations: 1,
                status: 'fix',
                reason: '',
                date: DAY,
                expires: null,
              },
            ],
          },
        },
      ],
    },
  ],
  lock: [JSON.parse(fixture('approval/version-1.lock.json'))],
  skillspector: [skill],
  'skillspector-sarif': [
    {
      version: '2.1.0',
      runs: [
        {
          tool: { driver: { name: 'skillspector', version: '2.0.0' } },
          results: [
            {
              ruleId: 'P1',
              level: 'error',
              message: { text: 'Override' },
              locations: [
                {
                  physicalLocation: {
                    artifactLocation: { uri: 'SKILL.md' },
                    region: { startLine: 3 },
                  },
                },
              ],
            },
          ],
        },
      ],
    },
  ],
  'skillspector-baseline':
    'version: 2\nrules:\n  - id: P1\n    path: "docs/*"\n    reason: Quoted\n',
  'finding-list': [[{ rule_id: 'P1', severity: 'HIGH', file: 'SKILL.md', line: 3 }]],
  mcts: [server],
  'mcts-sarif': [mctsSarif(server)],
  policy: 'min_score: 75\nfail_on_category:\n  injection: 12\n',
  'score-risk-request': [
    {
      findings: [
        {
          ...{ kind: 'software_vuln', finding_key: `npm:left-align:${cve}`, vuln_id: cve },
          context_bindings: [
            {
              execution_context_id: 'api',
              asset_context: { asset_criticality: 'tier_1', lifecycle: 'production' },
              reachable: {
                value: null,
                basis: 'undetermined',
                basis_procedure_token: '2031.03.04-v1-0123abcd-0123abcd',
              },
            },
          ],
        },
      ],
    },
  ],
  'score-risk-response': [
    {
      rubric_version: '1',
      verdicts: { [`npm:left-align:${cve}`]: [{ bucket: 'DEFER', rationale: 'Quiet' }] },
    },
  ],
  dependabot: [files.dependabotExport([{ cve }, { state: 'fixed' }])],
  'dependabot-graphql': [
    {
      data: {
        repository: {
          vulnerabilityAlerts: {
            nodes: [
              {
                state: 'OPEN',
                securityVulnerability: {
                  package: { name: 'left-align', ecosystem: 'NPM' },
                  advisory: { identifiers: [{ type: 'GHSA', value: ghsa }] },
                },
              },
            ],
          },
        },
      },
    },
  ],
  trivy: [
    {
      SchemaVersion: 2,
      ArtifactName: 'shop',
      Results: [
        {
          Target: 'package-lock.json',
          Type: 'npm',
          Vulnerabilities: [
            {
              VulnerabilityID: cve,
              PkgName: 'left-align',
              InstalledVersion: '1.0.0',
              FixedVersion: '1.0.1',
              PkgIdentifier: { PURL: purl },
            },
          ],
        },
      ],
    },
  ],
  grype: [
    {
      descriptor: { name: 'grype' },
      matches: [
        {
          vulnerability: { id: ghsa, epss: [{ cve, epss: 0.1, percentile: 0.5, date: DAY }] },
          relatedVulnerabilities: [{ id: cve }],
          artifact: { name: 'left-align', version: '1.0.0', type: 'npm', purl },
        },
      ],
    },
  ],
  'osv-scanner': [
    {
      results: [
        {
          source: { path: '/shop/package-lock.json' },
          packages: [
            {
              package: { name: 'left-align', version: '1.0.0', ecosystem: 'npm' },
              vulnerabilities: [advisory],
              groups: [{ ids: [ghsa] }],
            },
          ],
        },
      ],
    },
  ],
  'npm-audit': [
    {
      auditReportVersion: 2,
      vulnerabilities: {
        'left-align': {
          name: 'left-align',
          via: [
            {
              source: 1,
              name: 'left-align',
              title: 'Overflow',
              url: `https://advisories.example/${ghsa}`,
              range: '<1.0.1',
            },
          ],
          fixAvailable: true,
        },
      },
    },
  ],
  'pip-audit': [
    {
      dependencies: [
        {
          name: 'align',
          version: '1.0',
          vulns: [{ id: ghsa, fix_versions: ['1.1'], aliases: [cve] }],
        },
      ],
      fixes: [],
    },
  ],
  govulncheck: [
    { config: { protocol_version: 'v1.0.0', scanner_name: 'govulncheck', scan_level: 'symbol' } },
    { osv: { id: 'GO-2031-0001', aliases: [cve] } },
    {
      finding: {
        osv: 'GO-2031-0001',
        fixed_version: 'v1.0.1',
        trace: [{ module: 'example.com/align', version: 'v1.0.0', function: 'Left' }],
      },
    },
  ],
  cyclonedx: [
    {
      bomFormat: 'CycloneDX',
      specVersion: '1.5',
      components: [{ 'bom-ref': 'a', name: 'left-align', version: '1.0.0', purl }],
      vulnerabilities: [{ id: cve, affects: [{ ref: 'a' }] }],
    },
  ],
  openvex: [
    {
      '@context': 'https://openvex.dev/ns/v0.2.0',
      '@id': 'urn:example:1',
      author: 'Example',
      timestamp: `${DAY}T00:00:00Z`,
      version: 1,
      statements: [
        {
          vulnerability: { name: cve },
          products: [{ '@id': purl }],
          status: 'not_affected',
          justification: 'vulnerable_code_not_present',
        },
      ],
    },
  ],
  ...Object.fromEntries(FROM_FIXTURES.map((id) => [id, fixtureValues(id)])),
  'risk-context': files.RISK_CONTEXT_YAML,
  kev: [files.kevCatalogue([{ cve }], DAY)],
  'kev-csv': files.kevCsv([{ cve }], DAY),
  'epss-reply': [files.firstReply(readings, DAY)],
  'epss-csv': files.epssCsv(readings, DAY),
  osv: [advisory],
  'advisory-csv': `package,vuln_id,version\nleft-align,${cve},1.0.0\n`,
  'advisory-ids': `${cve}\n${ghsa}\n`,
  'advisory-id-array': [[cve, ghsa]],
  'empty-report': [[]],
};

export function textOf(sample: unknown[] | string, indent = 2): string {
  if (typeof sample === 'string') return sample;
  return sample.map((value) => `${JSON.stringify(value, null, indent)}\n`).join('');
}

export function sampleText(id: string): string {
  return textOf(FORMAT_SAMPLES[id]!);
}
