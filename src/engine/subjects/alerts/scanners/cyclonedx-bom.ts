import * as z from 'zod';
import { parsePurl } from '../../../packages/purl';
import type { ScanRecord, Scope } from '../import/records';
import { decodePart } from '../vex/statement';
import { getOrCreate } from '../../../base/collections';
import { list, text } from '../../../base/shapes';
import { validate } from '../../../base/validate';

const componentSchema = z.object({
  'bom-ref': text,
  type: text,
  group: text,
  name: text,
  version: text,
  purl: text,
  scope: text,
  properties: list(z.object({ name: text, value: text })),
  evidence: z.object({ occurrences: list(z.object({ location: text })) }).nullish(),
  // Checked level by level, so that deep nesting cannot exhaust the stack.
  components: list(z.unknown()),
});
type Component = z.infer<typeof componentSchema>;

const affectsSchema = z.object({
  ref: z.string(),
  versions: list(z.object({ version: text, range: text, status: text })),
});
export type Affects = z.infer<typeof affectsSchema>;

const vulnerabilitySchema = z.object({
  'bom-ref': text,
  id: text,
  cwes: z.unknown().optional(),
  references: list(z.object({ id: text })),
  source: z.object({ url: text }).nullish(),
  description: text,
  recommendation: text,
  ratings: list(
    z.object({
      source: z.object({ name: text }).nullish(),
      method: text,
      score: z.number().nullish(),
      severity: text,
    }),
  ),
  analysis: z
    .object({
      state: text,
      justification: text,
      detail: text,
      firstIssued: text,
      lastUpdated: text,
    })
    .nullish(),
  affects: list(affectsSchema),
});
export type Vulnerability = z.infer<typeof vulnerabilitySchema>;

const bomSchema = z.object({
  bomFormat: z.string(),
  serialNumber: text,
  version: z.union([z.number(), z.string()]).nullish(),
  metadata: z
    .object({
      timestamp: text,
      tools: z.unknown().optional(),
      component: componentSchema.nullish(),
    })
    .nullish(),
  components: list(componentSchema),
  dependencies: list(z.object({ ref: text, dependsOn: list(z.string()) })),
  vulnerabilities: list(vulnerabilitySchema),
});

type Located = Pick<ScanRecord, 'name' | 'purl' | 'versions' | 'manifests' | 'scope'>;

export type Bom = z.infer<typeof bomSchema> & {
  /** The package that an `affects[].ref` stands for. */
  readonly locate: (ref: string) => Located;
};

const WHAT = 'CycloneDX document';
const PATH_PROPERTY = /^(?:syft:location:\d+:path|aquasecurity:trivy:FilePath|SrcFile)$/;

function hasProperty({ properties }: Component, name: string, value: string): boolean {
  return properties?.some((one) => one.name === name && one.value === value) ?? false;
}

function scopeOf(component: Component): Scope {
  const scope = component.scope?.toLowerCase();
  if (scope === 'excluded' || hasProperty(component, 'cdx:npm:package:development', 'true')) {
    return 'development';
  }
  return scope === 'required' ? 'runtime' : 'unknown';
}

function indexComponents(roots: readonly Component[]): Map<string, Component> {
  const byRef = new Map<string, Component>();
  const queue = [...roots];
  for (const component of queue) {
    if (component['bom-ref']) byRef.set(component['bom-ref'], component);
    if (!component.components) continue;
    const nested = validate(z.array(componentSchema), component.components, WHAT);
    for (const child of nested) queue.push(child);
  }
  return byRef;
}

/** Trivy makes each lockfile a component on which its packages hang. */
function lockfilesByRef(
  components: ReadonlyMap<string, Component>,
  dependencies: Bom['dependencies'],
): Map<string, string[]> {
  const children = new Map((dependencies ?? []).map(({ ref, dependsOn }) => [ref, dependsOn]));
  const lockfiles = new Map<string, string[]>();
  for (const [root, component] of components) {
    if (!component.name || !hasProperty(component, 'aquasecurity:trivy:Class', 'lang-pkgs'))
      continue;
    const reached = new Set([root]);
    for (const ref of reached) {
      getOrCreate(lockfiles, ref, (): string[] => []).push(component.name);
      for (const child of children.get(ref) ?? []) reached.add(child);
    }
  }
  return lockfiles;
}

export function readBom(value: unknown): Bom {
  const bom = validate(bomSchema, value, WHAT);
  const subject = bom.metadata?.component;
  const components = indexComponents([...(subject ? [subject] : []), ...(bom.components ?? [])]);
  const lockfiles = lockfilesByRef(components, bom.dependencies);
  // Syft writes paths from the scanned folder, with a leading slash.
  const isFolder = subject?.type === 'file';

  const find = (given: string): Located => {
    const isLink = given.startsWith('urn:cdx:') && !components.has(given);
    const ref = isLink ? given.slice(given.indexOf('#') + 1) : given;
    const component = components.get(ref) ?? components.get(decodePart(ref));
    if (!component) {
      const purl = [ref, decodePart(ref)].find((one) => parsePurl(one));
      return purl ? { purl } : { name: ref };
    }
    const { group, name, version, purl, properties, evidence } = component;
    const paths = (properties ?? [])
      .filter((property) => PATH_PROPERTY.test(property.name ?? ''))
      .map((property) => (isFolder ? property.value?.replace(/^\//, '') : property.value));
    const occurrences = (evidence?.occurrences ?? []).map(({ location }) => location);
    return {
      name: parsePurl(purl ?? '')?.name ?? [group, name].filter(Boolean).join('/'),
      purl,
      versions: [version],
      manifests: paths.length > 0 ? paths : (lockfiles.get(ref) ?? occurrences),
      scope: scopeOf(component),
    };
  };
  const located = new Map<string, Located>();
  return { ...bom, locate: (ref) => getOrCreate(located, ref, () => find(ref)) };
}
