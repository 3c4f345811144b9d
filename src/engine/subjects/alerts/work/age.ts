// Most scanners state no time, but packages seldom go back and advisories are seldom withdrawn.
import { groupBy, unique } from '../../../base/collections';
import { compareVersions } from '../../../packages/version-order';
import type { AlertsSubject } from '../bindings/subject';
import type { Alert } from '../model/facts';

function byPackage({ facts }: AlertsSubject): Map<string, Alert[]> {
  const installed = facts.alerts.filter(({ details }) => details?.versions.length);
  return groupBy(installed, ({ details }) => `${details?.ecosystem} ${details?.packageName}`);
}

function versionsIn(alerts: readonly Alert[]): string[] {
  return unique(alerts.flatMap(({ details }) => details?.versions ?? []));
}

export function signOfAge(next: AlertsSubject, open: AlertsSubject): string | undefined {
  const listed = byPackage(next);
  for (const [key, before] of byPackage(open)) {
    const after = listed.get(key) ?? [];
    const { ecosystem = '', packageName } = after[0]?.details ?? {};
    if (packageName === undefined) continue;
    const [had, has] = [versionsIn(before), versionsIn(after)];
    const isBehind = (version: string): boolean =>
      had.every((other) => compareVersions(ecosystem, version, other) < 0);
    if (has.every(isBehind)) return `it has an earlier version of ${packageName}`;
    if (!had.every((version) => has.includes(version))) continue;
    const ids = new Set(after.flatMap(({ vulnId, aliases = [] }) => [vulnId, ...aliases]));
    const missing = before.find(({ vulnId, aliases = [] }) =>
      [vulnId, ...aliases].every((id) => !ids.has(id)),
    );
    if (missing) return `it lacks ${missing.vulnId} in the same version of ${packageName}`;
  }
  return undefined;
}
