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

/** The package as scanners name it; null for anything that is not a purl. */
export function parsePurl(purl: string): PackageVersion | null {
  const ecosystem = ecosystemOfPurl(purl);
  if (ecosystem === undefined) return null;
  try {
    const [, namespace, base, version] = PackageURL.parseString(purl);
    if (!base) return null;
    // A distribution's namespace is its vendor, which is no part of the package's name.
    const isQualified = Boolean(namespace) && !isDistribution(ecosystem);
    const name = isQualified ? [namespace, base].join(ecosystem === 'maven' ? ':' : '/') : base;
    return { ecosystem, name: normalisePackageName(ecosystem, name), version };
  } catch {
    return null;
  }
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
