// One project's report says nothing of flaws in versions that it does not have. Another's may.
import type { Alert } from '../model/facts';
import { bestUpgrade, type Upgrade } from './upgrades';
import { affects, compareFixes, earliestUpgrade } from './versions';

/** Each distribution numbers its own builds, so one's fix says nothing of another's. */
const DISTRIBUTED = new Set(['deb', 'rpm', 'apk']);

function covers({ details }: Alert, version: string): boolean {
  if (!details || DISTRIBUTED.has(details.ecosystem)) return false;
  const isReached = (other: string): boolean =>
    compareFixes(details.ecosystem, version, other) >= 0;
  const fix = earliestUpgrade(details);
  return (
    affects(details, version) ??
    (details.versions.some(isReached) && (fix === undefined || !isReached(fix)))
  );
}

/**
 * Moves an upgrade past the advisories among `elsewhere` that cover it, or else lists them as left.
 * `own` is every alert that the project has on the package.
 */
export function clearOfOthers(
  upgrade: Upgrade,
  own: readonly Alert[],
  elsewhere: readonly Alert[],
): Upgrade {
  const known = new Set(own.flatMap(({ vulnId, aliases = [] }) => [vulnId, ...aliases]));
  const covering = elsewhere.find(
    (alert) => !known.has(alert.vulnId) && covers(alert, upgrade.version),
  );
  if (!covering) return upgrade;
  const all = [...own, covering];
  return clearOfOthers(bestUpgrade(upgrade.clears, all) ?? upgrade, all, elsewhere);
}
