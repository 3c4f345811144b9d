import { PackageURL } from 'packageurl-js';
import { isDistribution, normaliseEcosystem, normalisePackageName } from './ecosystems';
import type { PackageName } from './identity';

interface PackageVersion extends PackageName {
  readonly version: string | undefined;
}

/** The purl's type alone, which is far cheaper than parsing it. */
export function ecosystemOfPurl(purl: string | null | undefined): string | undefined {
  const type = purl ? /^pkg:([a-z][a-z\d.+-]*)\//i.exec(purl)?.[1] : undefined;
  return type === undefined ? undefined : normaliseEcosystem(type);
}

interface PurlParts {
  readonly type: string;
  readonly namespace?: string;
  readonly name: string;
  readonly version?: string;
  readonly qualifiers: Readonly<Partial<Record<string, string>>>;
  readonly subpath?: string;
}

/** Null for anything that is not a purl. */
export function purlParts(purl: string): PurlParts | null {
  if (ecosystemOfPurl(purl) === undefined) return null;
  try {
    const [type = '', namespace, name, version, given, subpath] = PackageURL.parseString(purl);
    // The library declares an object, and gives URLSearchParams.
    const qualifiers = Object.fromEntries(new URLSearchParams(given));
    return name
      ? { type: type.toLowerCase(), namespace, name, version, qualifiers, subpath }
      : null;
  } catch {
    return null;
  }
}

/** The package as scanners name it; null for anything that is not a purl. */
export function parsePurl(purl: string): PackageVersion | null {
  const parts = purlParts(purl);
  if (parts === null) return null;
  const { namespace, name: base, version } = parts;
  const ecosystem = normaliseEcosystem(parts.type);
  // A distribution's namespace is its vendor, which is no part of the package's name.
  const isQualified = Boolean(namespace) && !isDistribution(ecosystem);
  const name = isQualified ? [namespace, base].join(ecosystem === 'maven' ? ':' : '/') : base;
  const { epoch } = parts.qualifiers;
  const hasEpoch = epoch && version && !version.includes(':');
  return {
    ecosystem,
    name: normalisePackageName(ecosystem, name),
    version: hasEpoch ? `${epoch}:${version}` : version,
  };
}

/** A purl that `parsePurl` reads back as the same package. */
export function toPurl({ ecosystem, name }: PackageName, version?: string): string {
  const type = /^[a-z][a-z\d.-]*$/.test(ecosystem) ? ecosystem : 'generic';
  const path = name.split(type === 'maven' ? ':' : '/').map(encodePart);
  return `pkg:${type}/${path.join('/')}${version ? `@${encodePart(version)}` : ''}`;
}

/** Percent-encodes any text, even one with half a surrogate pair. */
export function encodePart(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
}
