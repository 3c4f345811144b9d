import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dependabotExport, epssCsv, ghsaId, kevCatalogue } from '../tests/support/alert-files';
import { zipOf } from '../tests/support/archives';
import { scoredReport } from '../tests/support/engine-scored';
import { manyMctsFindings } from '../tests/support/mcts-reports';
import { binding, BUILD_HOST, finding, PUBLIC_API } from '../tests/support/requests';
import { generatedSkill, generatedSkills } from './scanner-texts';

const EPSS_ROWS = 300_000;
const KEV_ENTRIES = 1700;
const PACKAGES = 9000;
const REACHABILITY = [true, false, false, null, false, true, false];

/** Paths of the generated files. They are the same on every run. */
export interface BenchFiles {
  readonly folder: string;
  readonly alerts: string;
  readonly fewerAlerts: string;
  readonly projects: string;
  readonly kev: string;
  readonly epss: string;
  readonly server: string;
  readonly skill: string;
  readonly skills: string;
  readonly fewerSkills: string;
}

/** Scatters serial numbers, so that no input arrives already sorted. */
function scatter(serial: number, range: number): number {
  return (Math.imul(serial + 1, 2_654_435_761) >>> 0) % range;
}

function cve(row: number): string {
  return `CVE-${2010 + Math.floor(row / 20_000)}-${10_000 + (row % 20_000)}`;
}

function alertsRequest(count: number): string {
  const findings = Array.from({ length: count }, (_, index) =>
    finding(
      `package-${scatter(index, PACKAGES).toString(36)}`,
      // One in twenty lies past the end of the EPSS file.
      cve((index * 7919) % (EPSS_ROWS * 1.05)),
      binding('web', REACHABILITY[index % 7] ?? null, PUBLIC_API),
      binding('build', REACHABILITY[index % 5] ?? null, BUILD_HOST),
    ),
  );
  return JSON.stringify({ findings });
}

function projectReports(projects: number, alertsEach: number): Record<string, string> {
  const reports = Array.from({ length: projects }, (_, project) => {
    const alerts = Array.from({ length: alertsEach }, (_, index) => {
      const serial = scatter(project * alertsEach + index, PACKAGES);
      const name = `package-${serial.toString(36)}`;
      return { name, ghsa: ghsaId(serial), cve: cve(serial), repository: `example/app-${project}` };
    });
    return [`app-${project}.json`, JSON.stringify(dependabotExport(alerts))] as const;
  });
  return Object.fromEntries(reports);
}

export function writeBenchFiles(): BenchFiles {
  const folder = mkdtempSync(join(tmpdir(), 'riskdeck-bench-'));
  const write = (name: string, text: string | Uint8Array): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const listed = Array.from({ length: KEV_ENTRIES }, (_, index) => ({
    cve: cve(index * 173),
    ransomware: index % 5 === 0,
  }));
  const readings = Array.from({ length: EPSS_ROWS }, (_, row) => ({
    cve: cve(row),
    percentile: scatter(row, 100_000) / 100_000,
    probability: scatter(row, 997) / 100_000,
  }));
  return {
    folder,
    alerts: write('alerts.json', alertsRequest(100_000)),
    fewerAlerts: write('fewer-alerts.json', alertsRequest(10_000)),
    projects: write('projects.zip', zipOf(projectReports(1000, 100))),
    kev: write('kev.json', JSON.stringify(kevCatalogue(listed))),
    epss: write('epss.csv', epssCsv(readings)),
    server: write(
      'server.json',
      JSON.stringify(scoredReport({ findings: manyMctsFindings(10_000) })),
    ),
    skill: write('skill.zip', zipOf(generatedSkill(0))),
    skills: write('skills.zip', zipOf(generatedSkills(200))),
    fewerSkills: write('fewer-skills.zip', zipOf(generatedSkills(20))),
  };
}
