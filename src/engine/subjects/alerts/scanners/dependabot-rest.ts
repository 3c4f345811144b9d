import * as z from 'zod';
import type { Scan, ScanRecord } from '../import/records';
import { at, getOrCreate, unique } from '../../../base/collections';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import type { FormatContext } from '../../../io/formats/format';
import {
  cwesOf,
  droppedFor,
  embeddedEpss,
  epssSchema,
  identifiersSchema,
  packageSchema,
  patchedSchema,
  scopeOf,
} from './github-advisory';
import { failedScan, scannerFormat } from './scanner';
import { advisoryId } from '../model/facts';

const affectedSchema = z.object({
  package: packageSchema,
  first_patched_version: patchedSchema,
  vulnerable_version_range: text,
});

const alertSchema = z.object({
  number: z.number().nullish(),
  state: text,
  html_url: text,
  repository: z.object({ full_name: text }).nullish(),
  dependency: z.object({ package: packageSchema, manifest_path: text, scope: text }),
  security_advisory: z.object({
    ghsa_id: advisoryId,
    cve_id: text,
    identifiers: identifiersSchema,
    summary: text,
    severity: text,
    epss: epssSchema,
    cwes: z.unknown().optional(),
    classification: text,
    vulnerabilities: list(affectedSchema),
  }),
  security_vulnerability: affectedSchema.nullish(),
});
type RestAlert = z.infer<typeof alertSchema>;

const PAGE_SIZES = new Set([30, 100]);

function isAlert(value: unknown): boolean {
  return hasKey(value, 'security_advisory');
}

function isPage(value: unknown): value is readonly unknown[] {
  return isListOf(value, isAlert);
}

function apiError(value: unknown): string | undefined {
  const isError = isRecord(value) && value.documentation_url !== undefined;
  return isError && typeof value.message === 'string' ? value.message : undefined;
}

function recordOf(alert: RestAlert, position: number): ScanRecord {
  const { dependency, security_advisory: advisory, security_vulnerability: affected } = alert;
  const aliases = [advisory.cve_id].concat(advisory.identifiers?.map(({ value }) => value));
  const subject = dependency.package ?? affected?.package;
  const ranges = advisory.vulnerabilities?.filter(
    (range) => range.package?.name?.toLowerCase() === subject?.name?.toLowerCase(),
  );
  return {
    id: advisory.ghsa_id,
    aliases,
    ecosystem: subject?.ecosystem,
    name: subject?.name,
    manifests: [dependency.manifest_path],
    scope: scopeOf(dependency.scope),
    fixVersions: [affected?.first_patched_version?.identifier],
    otherFixVersions: ranges?.map((range) => range.first_patched_version?.identifier),
    affected: ranges?.map((range) => range.vulnerable_version_range),
    cwes: cwesOf(advisory),
    title: advisory.summary,
    severity: advisory.severity,
    url: alert.html_url,
    embedded: embeddedEpss(advisory.epss, advisory.ghsa_id, aliases),
    dropped: droppedFor(alert.state ?? 'open', position),
  };
}

function repositoryOf({ repository, html_url: url }: RestAlert): string {
  if (repository?.full_name) return repository.full_name;
  const end = url?.indexOf('/security/dependabot/') ?? -1;
  if (!url || end === -1) return '';
  return url.slice(url.lastIndexOf('/', url.lastIndexOf('/', end - 1) - 1) + 1, end);
}

/** Alerts are numbered from 1 and listed newest first, so a full page that stops short shows. */
function mayBeOnePage(alerts: readonly RestAlert[]): boolean {
  const [first, last] = [alerts[0]?.number ?? 0, alerts.at(-1)?.number ?? 0];
  return PAGE_SIZES.has(alerts.length) && first > last && last > 1;
}

function scan(values: readonly unknown[], { warn }: FormatContext): Scan[] {
  // One array, pages back to back, an array of pages, or one alert a line.
  const items = values.length === 1 && isPage(values[0]) ? values[0] : values.flat(2);
  const error = items.map(apiError).find((message) => message !== undefined);
  if (error !== undefined && !items.some(isAlert)) {
    throw failedScan('This request to GitHub', error, 'Check the token and export again.');
  }
  const alerts = validate(
    z.array(alertSchema),
    error === undefined ? items : items.filter((item) => apiError(item) === undefined),
    'Dependabot export',
  );
  if (values.length === 1 && isPage(values[0]) && mayBeOnePage(alerts)) {
    warn(
      `It holds exactly ${alerts.length} alerts, the size of one page. If there are more, export with gh api --paginate.`,
    );
  }
  const repositories = new Map<string, ScanRecord[]>();
  const names = alerts.map(repositoryOf);
  const [first = '', second] = unique(names.filter(Boolean));
  alerts.forEach((alert, position) => {
    const name = second === undefined ? first : at(names, position);
    const records = getOrCreate(repositories, name, (): ScanRecord[] => []);
    records.push(recordOf(alert, position));
  });
  const inconclusive =
    error && `GitHub broke off the export ("${error}"), so alerts are missing. Export it again.`;
  return [...repositories].map(([name, records]) => ({ name, records, inconclusive }));
}

export const dependabotRest = scannerFormat({
  id: 'dependabot',
  label: 'Dependabot export',
  producer: 'Dependabot',
  isOwn: (value) =>
    isAlert(value) || apiError(value) !== undefined || isPage(value) || isListOf(value, isPage),
  scanStream: scan,
});
