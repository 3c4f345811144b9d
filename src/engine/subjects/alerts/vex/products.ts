// Whether the product that a statement names is the one that was scanned.
import { unique } from '../../../base/collections';
import { isSameVersion } from '../../../packages/version-order';
import { truncate } from '../../../protocol/text';
import type { Product } from '../model/facts';
import { hasHost, parseLink, parseReference, type Reference } from './references';

/** Stands among a project's adopted products for statements that name none. */
export const NO_PRODUCT = '*';

export interface Scanned {
  /** As the report gives it; empty when it names no project. */
  readonly name: string;
  readonly product?: Product;
  /** The subject's own name, which the analyst may have changed to a product's. */
  readonly label?: string;
  /** Products that a report without a name was taken to be. */
  readonly adopted?: readonly string[];
}

export interface Project extends Scanned {
  readonly references: readonly Reference[];
  /** The one of `references` that only the analyst's name gives. */
  readonly renamed: Reference | undefined;
  readonly isImage: boolean;
  /** What the statements that may concern it are filed under. */
  readonly keys: ReadonlySet<string>;
}

export function projectOf(scanned: Scanned): Project {
  const { name, product, label, adopted = [] } = scanned;
  const given = unique([name, ...(product?.images ?? [])])
    .filter(Boolean)
    .map(parseReference);
  const renamed = label ? parseReference(label) : undefined;
  const references =
    renamed && given.every((one) => one.name !== renamed.name) ? [...given, renamed] : given;
  const boms = (product?.components ?? []).flatMap(({ link }) => parseLink(link)?.bom ?? []);
  const keys = references.flatMap((one) => [one.name, one.digest ?? '']).concat(adopted, boms);
  return {
    ...scanned,
    references,
    renamed,
    isImage: product?.images !== undefined || given.some(({ isImage }) => isImage),
    keys: new Set(keys.filter(Boolean)),
  };
}

export type Fit =
  /** `unchecked` is what the statement says and the report cannot confirm. */
  | { readonly holds: true; readonly unchecked?: string }
  /** In doubt, a statement clears nothing, but may still speak against one that does. */
  | { readonly holds: false; readonly why: string; readonly isDoubt?: boolean };

function isSameOwner(named: Reference, own: Reference, project: Project): boolean {
  const isImage = named.isImage || named.type === '';
  const endsIn = (whole: readonly string[], tail: readonly string[]): boolean =>
    `/${whole.join('/')}`.endsWith(`/${tail.join('/')}`);
  if (isImage && project.isImage && own !== project.renamed) {
    // A Docker purl that names no registry means Docker Hub.
    return endsIn(onHub(own), named.type === 'docker' ? onHub(named) : named.path);
  }
  // An image and its source are on different hosts, but under one owner.
  const isOneKind = named.isImage === project.isImage;
  const [a, b] = [named, own].map((one) => one.path.slice(Number(!isOneKind && hasHost(one))));
  return endsIn(a ?? [], b ?? []) || endsIn(b ?? [], a ?? []);
}

function onHub(image: Reference): readonly string[] {
  return hasHost(image) ? image.path : parseReference(['docker.io', ...image.path].join('/')).path;
}

function differs(what: string, named: string, known: readonly string[]): Fit {
  const shown = truncate(named, 80);
  return known.length > 0
    ? {
        holds: false,
        why: `It is about another ${what}, ${shown}. The report is of ${truncate(known.join(', '), 160)}.`,
      }
    : {
        holds: false,
        why: `It is about the ${what} ${shown}, and the report gives none to compare.`,
        isDoubt: true,
      };
}

export function versionsOf({ references, product }: Project): string[] {
  return unique(
    [product?.version, ...references.map(({ version }) => version)].flatMap((one) => one ?? []),
  );
}

/** Null for a product of another name. */
export function fitOf(named: Reference, project: Project): Fit | null {
  const digests = unique(project.references.flatMap(({ digest }) => digest ?? []));
  if (named.digest !== undefined && digests.includes(named.digest)) return { holds: true };
  const namesakes = project.references.filter(({ name }) => name === named.name);
  if (project.name === '' && !project.isImage && project.keys.has(named.name)) {
    const isRenamed = namesakes.length > 0 && named.version === undefined && !named.digest;
    return {
      holds: true,
      unchecked: isRenamed ? undefined : `for ${named.text}; the report names no project`,
    };
  }
  if (namesakes.length === 0) return null;
  if (!namesakes.some((own) => isSameOwner(named, own, project))) {
    const owners = unique(namesakes.map(({ path }) => path.join('/')));
    return differs('owner’s or registry’s product', named.path.join('/'), owners);
  }
  if (named.digest !== undefined) return differs('digest', named.digest, digests);
  const { version } = named;
  const known = versionsOf(project);
  // 1.2 and 1.2.0 are one version, but two tags.
  const isSame = (one: string): boolean =>
    one === version || (!named.isImage && isSameVersion('npm', one, version ?? ''));
  if (version === undefined || known.some(isSame)) return { holds: true };
  return named.isImage || known.length > 0
    ? differs(named.isImage ? 'tag' : 'version', version, known)
    : { holds: true, unchecked: `for version ${version} of the product; the report gives none` };
}
