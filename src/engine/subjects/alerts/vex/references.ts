// Reads the many ways of naming a product: a purl, an image reference, an address or a bare name.
import { normalisePackageName } from '../../../packages/ecosystems';
import { purlParts } from '../../../packages/purl';

export interface Reference {
  readonly text: string;
  /** The purl type, `url` for an address, or else empty. */
  readonly type: string;
  /** The last segment of `path`, folded. Empty for a bare digest. */
  readonly name: string;
  /** The host and owner where it gives them, then the name. */
  readonly path: readonly string[];
  readonly isImage: boolean;
  readonly digest?: string;
  /** An image's tag, or anything else's version. */
  readonly version?: string;
}

const DIGEST = /(?:^|@)(sha\d{3}:[\da-f]+)$/i;
const SCHEME = /^(?:[a-z][a-z+]*:\/\/(?:[^/@]*@)?|git@)/i;
const DOCKER_HUB = /^(?:index|registry-1|registry\.hub)\.docker\.(?:io|com)$/;

export function foldName(name: string): string {
  return normalisePackageName('pypi', name);
}

function segmentsOf(text: string): string[] {
  const segments = text.replace(SCHEME, '').toLowerCase().split('/').filter(Boolean);
  return segments.map((segment) => segment.replace(DOCKER_HUB, 'docker.io'));
}

function referenceOf(parts: Omit<Reference, 'name'>): Reference {
  const { path } = parts;
  const isOfficial = path.length === 2 && path[0] === 'docker.io';
  return {
    ...parts,
    name: foldName(path.at(-1) ?? ''),
    path: isOfficial ? path.toSpliced(1, 0, 'library') : path,
  };
}

/** `registry.example/team/shop:1.2` and `pkg:oci/shop@sha256:…` both have the name `shop`. */
export function parseReference(text: string): Reference {
  const purl = purlParts(text);
  if (purl) {
    const { type, namespace = '', name, version, qualifiers } = purl;
    const isImage = type === 'oci' || type === 'docker';
    const own = segmentsOf(`${namespace}/${name}`.replace(/(?<=.\/.+)\/v\d+$/, ''));
    // `repository_url` is written with and without the image's own name at its end.
    const home = segmentsOf(qualifiers.repository_url ?? '');
    const hasName = home.at(-1) === own.at(-1);
    const digest = DIGEST.exec(version ?? '')?.[1]?.toLowerCase();
    return referenceOf({
      text,
      type,
      path: hasName ? home : [...home, ...own],
      isImage,
      digest,
      version: digest ? qualifiers.tag : (version ?? qualifiers.tag),
    });
  }
  const digest = DIGEST.exec(text)?.[1]?.toLowerCase();
  const address = text.replace(DIGEST, '').replace(/^(git@[^:/]+):/, '$1/');
  const path = segmentsOf(address);
  const last = address.replace(/\/+$/, '').split('/').at(-1) ?? '';
  const [, name = '', sign, version] = /^(.*?)(?:\.git)?(?:([:@])(.*))?$/s.exec(last) ?? [];
  return referenceOf({
    text,
    type: SCHEME.test(text) ? 'url' : '',
    path: path.length > 0 ? path.with(-1, name.toLowerCase()) : [],
    isImage: digest !== undefined || sign === ':',
    digest,
    version,
  });
}

/** An image's tag and digest change with every build. */
export function withoutTag(name: string): string {
  return name.replace(/@sha256:\w+$/, '').replace(/:[\w.-]{1,128}$/, '');
}

export function hasHost({ path }: Reference): boolean {
  return path.length > 1 && /[.:]|^localhost$/.test(path[0] ?? '');
}

/** A BOM-Link in one spelling, as its BOM, that BOM's version, and the whole. */
export function parseLink(text: string): { bom: string; edition: string; link: string } | null {
  const [, serial, version, ref] = /^urn:cdx:([^/#]+)\/(\d+)#(.*)$/is.exec(text) ?? [];
  if (serial === undefined) return null;
  const bom = `urn:cdx:${serial.toLowerCase()}`;
  const edition = `${bom}/${version ?? ''}`;
  return { bom, edition, link: `${edition}#${ref ?? ''}` };
}
