import { compareVersions, sharedDepth } from '../../../../packages/version-order';
import { affects, fixesOf } from '../../import/versions';
import type { Alert } from '../../model/facts';

/** These report the range that the installed version fell in, and not the advisory's others. */
const ONE_RANGE_ONLY = /npm|yarn|grype/i;

/** False only when the report shows that the flaw is not in this version. */
export function mayAffect({ details }: Alert, version: string): boolean {
  if (!details || !/^v?\d/.test(version)) return true;
  const order = (other: string): number =>
    compareVersions(details.ecosystem, version, other.replace('>', ''));
  if (details.versions.some((reported) => order(reported) === 0)) return true;
  const lastFix = fixesOf(details).at(-1);
  const isPastFixes = lastFix !== undefined && order(lastFix) >= (lastFix.startsWith('>') ? 1 : 0);
  return (
    affects(details, version) ??
    !(isPastFixes && details.versions.every((reported) => order(reported) > 0))
  );
}

/** Whether the advisory may have another range, on a release line that the report never saw. */
export function isUnseenLine(
  { details }: Alert,
  producers: readonly string[],
  version: string,
): boolean {
  // Dependabot lists every range in its REST export, and one fix in its GraphQL one.
  const isPartial = (producer: string): boolean =>
    ONE_RANGE_ONLY.test(producer) || (producer === 'Dependabot' && !details?.affected);
  if (!details || !producers.some(isPartial)) return false;
  return fixesOf(details).every((fix) => sharedDepth(fix.replace('>', ''), version) === 0);
}
