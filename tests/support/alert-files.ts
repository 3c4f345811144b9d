import { utcDay } from '../../src/engine/base/days';

// Files as Dependabot, CISA, FIRST and OSV write them, with invented content.

export interface DependabotAlert {
  name?: string;
  ecosystem?: string;
  ghsa?: string;
  cve?: string | null;
  manifest?: string;
  scope?: 'runtime' | 'development';
  state?: 'open' | 'fixed' | 'dismissed' | 'auto_dismissed';
  fix?: string | null;
  /** GitHub's embedded EPSS percentile; left out unless given. */
  percentile?: number;
  repository?: string;
}

export function ghsaId(serial: number) {
  const digits = serial.toString(36).padStart(8, '0');
  return `GHSA-test-${digits.slice(0, 4)}-${digits.slice(4)}`;
}

export function cveId(serial: number) {
  return `CVE-2031-${10_000 + serial}`;
}

/** The REST export. Alert N, counted from 1, is `ghsaId(N)` and `cveId(N)` unless it says otherwise. */
export function dependabotExport(alerts: readonly DependabotAlert[]) {
  return alerts.map((alert, index) => {
    const number = index + 1;
    const { name = `package-${number}`, ecosystem = 'npm', ghsa = ghsaId(number) } = alert;
    const { cve = cveId(number), fix = '2.0.0', percentile, repository = 'example/shop' } = alert;
    return {
      number,
      state: alert.state ?? 'open',
      dependency: {
        package: { ecosystem, name },
        manifest_path: alert.manifest ?? 'package-lock.json',
        scope: alert.scope ?? 'runtime',
      },
      security_advisory: {
        ghsa_id: ghsa,
        cve_id: cve,
        summary: `Unchecked input in ${name}`,
        severity: 'high',
        identifiers: [{ type: 'GHSA', value: ghsa }, ...(cve ? [{ type: 'CVE', value: cve }] : [])],
        ...(percentile !== undefined && { epss: { percentage: 0.01, percentile } }),
      },
      security_vulnerability: {
        package: { ecosystem, name },
        vulnerable_version_range: fix ? `< ${fix}` : '>= 0',
        first_patched_version: fix ? { identifier: fix } : null,
      },
      html_url: `https://git.example.com/${repository}/security/dependabot/${number}`,
    };
  });
}

export interface KevListing {
  cve: string;
  ransomware?: boolean;
  dateAdded?: string;
}

export function today() {
  return utcDay(Date.now());
}

export function kevCatalogue(entries: readonly KevListing[], date = today()) {
  return {
    title: 'Test catalogue of exploited vulnerabilities',
    catalogVersion: date.replaceAll('-', '.'),
    dateReleased: `${date}T12:00:00.0000Z`,
    count: entries.length,
    vulnerabilities: entries.map(({ cve, ransomware, dateAdded = date }) => ({
      cveID: cve,
      vendorProject: 'Example',
      dateAdded,
      shortDescription: 'An invented flaw, for tests; it has "quotes" too.',
      knownRansomwareCampaignUse: ransomware ? 'Known' : 'Unknown',
    })),
  };
}

export function kevCsv(entries: readonly KevListing[], date = today()) {
  const { vulnerabilities } = kevCatalogue(entries, date);
  const rows = vulnerabilities.map((entry) =>
    Object.values(entry).map((cell) => `"${cell.replaceAll('"', '""')}"`),
  );
  return `${[Object.keys(vulnerabilities[0] ?? {}), ...rows].map((row) => row.join(',')).join('\n')}\n`;
}

export interface EpssReading {
  cve: string;
  percentile: number;
  probability?: number;
}

export function epssCsv(readings: readonly EpssReading[], date = today()) {
  const rows = readings.map(
    ({ cve, percentile, probability = 0.01 }) => `${cve},${probability},${percentile}\n`,
  );
  return `#model_version:v2031.01.01,score_date:${date}T00:00:00Z\ncve,epss,percentile\n${rows.join('')}`;
}

export function firstReply(
  readings: readonly EpssReading[],
  date = today(),
  total = readings.length,
) {
  const data = readings.map(({ cve, percentile, probability = 0.01 }) => ({
    cve,
    epss: probability.toFixed(9),
    percentile: percentile.toFixed(9),
    date,
  }));
  return { status: 'OK', 'status-code': 200, access: 'public', total, offset: 0, limit: 100, data };
}

export interface OsvAdvisory {
  details?: string;
  id: string;
  aliases?: string[];
  upstream?: string[];
  related?: string[];
  /** `ecosystem` as OSV spells it. The mock reports the advisory for each of `versions`. */
  affects?: { ecosystem: string; name: string; versions: string[]; fixed?: string };
}

export function osvRecord({ affects, ...ids }: OsvAdvisory) {
  const events = [{ introduced: '0' }, ...(affects?.fixed ? [{ fixed: affects.fixed }] : [])];
  const affected = affects && {
    package: { ecosystem: affects.ecosystem, name: affects.name },
    ranges: [{ type: 'ECOSYSTEM', events }],
  };
  return {
    ...ids,
    modified: '2031-01-01T00:00:00Z',
    summary: `Invented flaw ${ids.id}`,
    affected: affected ? [affected] : [],
  };
}

/** `web` (the default; tier 1, public) takes /web, `build` (tier 3, dev) /tools, and both the root lockfile. */
export const RISK_CONTEXT_YAML = `schema_version: "1.1"
reviewed:
  date: 2031-01-15
  commit: 0123456
execution_contexts:
  - id: web
    default: true
    paths:
      include:
        - /package-lock.json
        - /web/**
      exclude:
        - /web/fixtures/**
    asset_context:
      asset_criticality: tier_1
      network_exposure: public_unauth
      data_classification: confidential
      lifecycle: production
  - id: build
    applies_to: Build and test tooling.
    paths:
      include:
        - /package-lock.json
        - /tools/**
        - /retired/**
    asset_context:
      asset_criticality: tier_3
      network_exposure: internal
      data_classification: internal
      lifecycle: dev
`;
