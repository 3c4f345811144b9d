// Trivy and Grype find a statement by the purl of the image or the package, and by nothing else.
import { unique } from '../../base/collections';
import { encodePart, toPurl } from '../../packages/purl';
import type { Alert, Product } from '../../subjects/alerts/model/facts';
import { packageOf } from '../../subjects/alerts/model/package';
import { parseReference } from '../../subjects/alerts/vex/references';
import type { OpenVexStatement } from '../../subjects/alerts/vex/statement';

/** Without qualifiers: a statement's must all be in the scanner's purl, and scanners differ in them. */
function packagePurls(alert: Alert): string[] {
  const name = packageOf(alert);
  if (name === null) return [];
  const { purl, versions = [] } = alert.details ?? {};
  const own = purl?.startsWith('pkg:') ? purl.replace(/[?#].*/s, '') : undefined;
  if (own?.includes('@') && versions.length <= 1) return [own];
  const stem = own?.replace(/@[^/]*$/, '') ?? toPurl(name);
  const spell = (version: string): string =>
    name.ecosystem === 'golang' ? version.replace(/^(?=\d)/, 'v') : version;
  return versions.length > 0 ? versions.map((one) => `${stem}@${encodePart(spell(one))}`) : [stem];
}

/** An image that was never pushed has no digest to go by. */
export function imagePurls(product: Product | undefined): string[] {
  const images = (product?.images ?? []).map(parseReference);
  return unique(
    images.flatMap(({ path, digest }) =>
      digest && path.length > 0
        ? `pkg:oci/${encodePart(path.at(-1) ?? '')}@${encodePart(digest)}`
        : [],
    ),
  );
}

export function productsByPurl(
  alert: Alert,
  images: readonly string[],
): OpenVexStatement['products'] {
  const packages = packagePurls(alert).map((purl) => ({ '@id': purl }));
  if (images.length === 0 || packages.length === 0) return packages;
  return images.map((image) => ({ '@id': image, subcomponents: packages }));
}
