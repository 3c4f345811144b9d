// Which of the project's lockfiles a report means by each manifest that it names.
import { getOrCreate, unique } from '../../../../base/collections';
import { baseName, folderOf } from '../../../../base/paths';
import { isDistribution } from '../../../../packages/ecosystems';
import { isUnreadLockfile, MANIFEST_NAMES } from '../../../../packages/lockfiles/table';
import type { Alert } from '../../model/facts';
import type { Lockfile } from './environment';
import type { Project } from './project';
import { packageOf } from '../../model/package';

/** With fewer alerted packages than this, their absence says nothing about which project it is. */
const ENOUGH_TO_COMPARE = 4;

export interface Matcher {
  /** What the report's paths have in front of the project's own. */
  readonly prefix: string;
  /** The lockfiles, or a sentence that says why there are none. */
  readonly lockfilesOf: (ecosystem: string, manifest: string) => readonly Lockfile[] | string;
}

function lockfilesAt({ environments }: Project, ecosystem: string, path: string): Lockfile[] {
  const all = environments
    .filter((one) => one.ecosystem === ecosystem)
    .flatMap((one) => one.lockfiles);
  if (path === '') return all;
  if (baseName(path) !== MANIFEST_NAMES.get(ecosystem))
    return all.filter((one) => one.path === path);
  const folder = folderOf(path);
  return all.filter(
    ({ path: own, members }) =>
      folderOf(own) === folder || members.some((one) => folderOf(own) + one.folder === folder),
  );
}

function isLocked(alert: Alert, lockfiles: readonly Lockfile[], asReported: boolean): boolean {
  const versions = alert.details?.versions ?? [];
  return lockfiles.some(({ graph }) =>
    graph
      .named(packageOf(alert)?.name ?? '')
      .some(({ version }) => !asReported || versions.includes(version)),
  );
}

/**
 * A report may have been made in another folder, or above this one. A prefix that ends in the
 * project's name is believed. Any other must be shared by all absolute paths, and be borne out by
 * a version that the report and the lockfile have in common.
 */
function prefixOf(project: Project, alerts: readonly Alert[]): string {
  const named = alerts.flatMap((alert) =>
    (alert.details?.manifests ?? []).flatMap(({ path }) => (path ? { alert, path } : [])),
  );
  const paths = unique(named.map(({ path }) => path));
  const prefixes = paths.flatMap((path) =>
    Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)),
  );
  let best = { prefix: '', matches: 0 };
  for (const prefix of unique(['', '/', ...prefixes])) {
    const isBelieved = prefix.length <= 1 || baseName(prefix) === project.name;
    const isRoot = paths.every((path) => path.startsWith(prefix) || !path.startsWith('/'));
    if (!isBelieved && !(prefix.startsWith('/') && isRoot)) continue;
    const found = named.flatMap(({ alert, path }) => {
      if (!path.startsWith(prefix)) return [];
      const ecosystem = packageOf(alert)?.ecosystem ?? '';
      const lockfiles = lockfilesAt(project, ecosystem, path.slice(prefix.length));
      return lockfiles.length > 0 ? { alert, lockfiles } : [];
    });
    const isBorneOut = isBelieved || found.some((one) => isLocked(one.alert, one.lockfiles, true));
    if (isBorneOut && found.length > best.matches) best = { prefix, matches: found.length };
  }
  return best.prefix;
}

export function matchManifests(project: Project, alerts: readonly Alert[]): Matcher {
  const prefix = prefixOf(project, alerts);
  const isImage = alerts.some((alert) => isDistribution(packageOf(alert)?.ecosystem ?? ''));

  const find = (ecosystem: string, manifest: string): readonly Lockfile[] | string => {
    if (!MANIFEST_NAMES.has(ecosystem))
      return `Lockfiles of ${ecosystem || 'its kind'} are not read`;
    if (manifest === '' && isImage)
      return 'The report is of an image, and names no manifest for it';
    const unread = project.paths.find((path) => isUnreadLockfile(ecosystem, path));
    if (unread && (manifest === '' || baseName(manifest) === MANIFEST_NAMES.get(ecosystem))) {
      return `The report may be about ${unread}, which is not read`;
    }
    const isInside = manifest === '' || manifest.startsWith(prefix);
    const isBeside = prefix.startsWith('/') && !manifest.startsWith('/');
    const path = isInside ? manifest.slice(prefix.length) : manifest;
    const lockfiles = isInside || isBeside ? lockfilesAt(project, ecosystem, path) : [];
    if (lockfiles.length === 0) {
      if (manifest === '') return `The drop has no ${ecosystem} lockfile`;
      return project.paths.includes(path)
        ? `The drop has no lockfile that can be read for ${manifest}`
        : `${manifest} is not in the drop`;
    }
    const packages = new Map<string, boolean>();
    for (const alert of alerts) {
      const own = packageOf(alert);
      const isHere =
        alert.details?.manifests.some((one) => one.path === manifest) ?? manifest === '';
      if (isHere && own?.ecosystem === ecosystem) {
        packages.set(own.name, isLocked(alert, lockfiles, false));
      }
    }
    const held = [...packages.values()].filter(Boolean).length;
    const isReadable = lockfiles.every(({ failure }) => !failure);
    return isReadable && packages.size >= ENOUGH_TO_COMPARE && held < packages.size / 2
      ? `${lockfiles[0]?.path} holds only ${held} of the ${packages.size} packages in the report, so it may be another project’s`
      : lockfiles;
  };

  const known = new Map<string, readonly Lockfile[] | string>();
  return {
    prefix,
    lockfilesOf: (ecosystem, manifest) =>
      getOrCreate(known, `${ecosystem} ${manifest}`, () => find(ecosystem, manifest)),
  };
}
