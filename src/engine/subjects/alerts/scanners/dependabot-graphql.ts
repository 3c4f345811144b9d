import * as z from 'zod';
import type { Scan, ScanRecord } from '../import/records';
import { getOrCreate } from '../../../base/collections';
import { Refusal } from '../../../base/refusal';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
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

// Every field is optional: a reply has only those that its query asked for.
const advisorySchema = z
  .object({
    ghsaId: text,
    identifiers: identifiersSchema,
    summary: text,
    severity: text,
    permalink: text,
    epss: epssSchema,
    cwes: z.unknown().optional(),
    classification: text,
  })
  .nullish();

const nodeSchema = z.object({
  state: text,
  dismissedAt: text,
  autoDismissedAt: text,
  fixedAt: text,
  dependencyScope: text,
  vulnerableManifestPath: text,
  vulnerableManifestFilename: text,
  vulnerableRequirements: text,
  securityAdvisory: advisorySchema,
  securityVulnerability: z
    .object({
      package: packageSchema,
      severity: text,
      firstPatchedVersion: patchedSchema,
      advisory: advisorySchema,
    })
    .nullish(),
});
type AlertNode = z.infer<typeof nodeSchema>;

const connectionSchema = z
  .object({
    nodes: list(nodeSchema.nullable()),
    edges: list(z.object({ node: nodeSchema.nullable() })),
    pageInfo: z.object({ hasNextPage: z.boolean().nullish() }).nullish(),
    totalCount: z.number().nullish(),
  })
  .refine(({ nodes, edges }) => nodes ?? edges, { error: 'the query must ask for nodes' });

const repositorySchema = z.object({
  name: text,
  nameWithOwner: text,
  vulnerabilityAlerts: connectionSchema,
});

const pageSchema = z.object({
  data: z.unknown().optional(),
  errors: list(z.object({ message: text })),
});

/** Deep enough for `data.organization.repositories.edges[].node` inside an array of pages. */
const SEARCH_DEPTH = 7;

interface Found {
  readonly repositories: unknown[];
  hasMoreRepositories: boolean;
}

function findRepositories(value: unknown, found: Found, depth = SEARCH_DEPTH): Found {
  if (hasKey(value, 'vulnerabilityAlerts')) found.repositories.push(value);
  else if (depth > 0 && (isList(value) || isRecord(value))) {
    if (isRecord(value) && isRecord(value.pageInfo)) {
      found.hasMoreRepositories = value.pageInfo.hasNextPage === true;
    }
    for (const child of Object.values(value)) findRepositories(child, found, depth - 1);
  }
  return found;
}

function repositoriesIn(value: unknown): Found {
  return findRepositories(value, { repositories: [], hasMoreRepositories: false });
}

function isPage(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const isGitHubError = (error: unknown): boolean =>
    hasKey(error, 'type') && hasKey(error, 'message');
  return (
    hasKey(value, 'vulnerabilityAlerts') ||
    (isRecord(value.data) && repositoriesIn(value.data).repositories.length > 0) ||
    (Object.keys(value).length <= 2 && isListOf(value.errors, isGitHubError))
  );
}

function recordOf(node: AlertNode, position: number): ScanRecord {
  const { securityVulnerability: affected } = node;
  const advisory = { ...node.securityAdvisory, ...affected?.advisory };
  const aliases = (advisory.identifiers ?? []).map(({ value }) => value);
  const id =
    advisory.ghsaId ??
    aliases.find((alias) => /^GHSA-/i.test(alias ?? '')) ??
    aliases.find(Boolean);
  if (!id) {
    throw new Refusal(
      'invalid',
      `Dependabot alert ${position + 1} in this file has no advisory id. Add "advisory { ghsaId identifiers { value } }" to securityVulnerability in the query.`,
    );
  }
  const closedAt = node.dismissedAt ?? node.autoDismissedAt ?? node.fixedAt;
  return {
    id,
    aliases,
    ecosystem: affected?.package?.ecosystem,
    name: affected?.package?.name,
    // Only "= 1.2.3" is an installed version; any other operator makes it a constraint.
    versions: [/^=+ *([^\s,]+)$/.exec(node.vulnerableRequirements ?? '')?.[1]],
    manifests: [node.vulnerableManifestPath ?? node.vulnerableManifestFilename],
    scope: scopeOf(node.dependencyScope),
    fixVersions: [affected?.firstPatchedVersion?.identifier],
    cwes: cwesOf(advisory),
    title: advisory.summary,
    severity: affected?.severity ?? advisory.severity,
    url: advisory.permalink,
    embedded: embeddedEpss(advisory.epss, id, aliases),
    dropped: droppedFor(node.state ?? (closedAt ? 'dismissed' : 'open'), position),
  };
}

function scan(values: readonly unknown[]): Scan[] {
  const pages = values.flat();
  const error = pages.flatMap(
    (page) => validate(pageSchema, page, 'GraphQL reply').errors ?? [],
  )[0];
  const cause = error && (error.message ?? 'no reason is given');
  const found = repositoriesIn(pages);
  const answered = found.repositories.filter((one) => isRecord(one) && one.vulnerabilityAlerts);
  if (answered.length === 0) {
    throw failedScan(
      'This query to GitHub',
      cause ?? 'vulnerabilityAlerts is null',
      'Check that the token may read Dependabot alerts, and export again.',
    );
  }
  if (!pages.every(isPage)) {
    throw new Refusal('invalid', 'This Dependabot export has other JSON after it. Remove that.');
  }

  const projects = new Map<string, { records: ScanRecord[]; isCutOff: boolean }>();
  let position = 0;
  for (const repository of validate(z.array(repositorySchema), answered, 'Dependabot export')) {
    const { nodes, edges, pageInfo, totalCount } = repository.vulnerabilityAlerts;
    const name = repository.nameWithOwner ?? repository.name ?? '';
    const project = getOrCreate(projects, name, () => ({ records: [], isCutOff: false }));
    for (const node of nodes ?? edges?.map((edge) => edge.node) ?? []) {
      if (node) project.records.push(recordOf(node, position++));
    }
    project.isCutOff = pageInfo?.hasNextPage ?? project.records.length < (totalCount ?? 0);
  }
  return [...projects].map(([name, { records, isCutOff }]) => {
    const inconclusive = cause
      ? `GitHub reported an error ("${cause}"), so alerts may be missing.`
      : isCutOff || found.hasMoreRepositories
        ? 'The export stops before its last page, so alerts are missing. Export with gh api graphql --paginate.'
        : undefined;
    return { name, records, inconclusive };
  });
}

export const dependabotGraphql = scannerFormat({
  id: 'dependabot-graphql',
  label: 'Dependabot export (GraphQL)',
  producer: 'Dependabot',
  isOwn: (value) => isPage(value) || isListOf(value, isPage),
  scanStream: scan,
});
