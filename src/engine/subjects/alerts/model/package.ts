import { normaliseEcosystem, normalisePackageName } from '../../../packages/ecosystems';
import type { PackageName } from '../../../packages/identity';
import type { Alert } from './facts';

/** From the scanner's details, or else from a key that follows the usual convention. */
export function packageOf({ key, vulnId, details }: Alert): PackageName | null {
  if (details) {
    const { ecosystem, packageName } = details;
    return packageName === '' ? null : { ecosystem, name: packageName };
  }
  // Maven names and some ids hold colons of their own, so the ends are found first.
  const start = key.indexOf(':') + 1;
  const endsInId = key.toUpperCase().endsWith(`:${vulnId.toUpperCase()}`);
  const end = endsInId ? key.length - vulnId.length - 1 : key.lastIndexOf(':');
  if (start <= 1 || end <= start) return null;
  const ecosystem = normaliseEcosystem(key.slice(0, start - 1));
  const name = key.slice(start, end).replace(/(?<=.)@v?\d[^/@]*$/, '');
  return { ecosystem, name: normalisePackageName(ecosystem, name) };
}
