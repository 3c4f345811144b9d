// What one lockfile, and the files that use it, show about one alert.
import { unique } from '../../../../base/collections';
import { remember } from '../../../../base/remember';
import type { LockedPackage } from '../../../../packages/lockfiles/graph';
import { counted, joinWithAnd } from '../../../../protocol/text';
import { isMalicious } from '../../model/malware';
import { isUnseenLine, mayAffect } from './affected';
import type { Alert } from '../../model/facts';
import type { Finding } from '../model';
import type { Environment, Lockfile } from './environment';
import type { Project } from './project';
import { Reach } from './reach';
import { doubtFromProject } from './staleness';
import type { Usage } from './usage';

/** Installed by the toolchain, so that no lockfile lists them. */
const TOOLCHAIN =
  /^(?:pypi (?:pip|setuptools|wheel)|golang (?:stdlib|toolchain|go|[^.]*)|npm (?:npm|node)|cargo (?:std|cargo))$/;

export interface Question {
  readonly alert: Alert;
  readonly producers: readonly string[];
  readonly name: string;
  /** Empty when the report names none. */
  readonly manifest: string;
  readonly lockfile: Lockfile;
  readonly project: Project;
}

function declaredReach(environment: Environment, withDevelopment: boolean): Reach {
  const reach = new Reach();
  for (const { dependencies } of environment.members) {
    for (const { name, packages, isDevelopment } of dependencies) {
      if (withDevelopment || !isDevelopment) reach.start(packages, { claim: name });
    }
  }
  reach.spread(({ needs }) => needs);
  return reach;
}

const allDeclared = remember((environment: Environment) => declaredReach(environment, true));
const runtimeDeclared = remember((environment: Environment) => declaredReach(environment, false));

/** Go advisories may name a package inside the module that is locked. */
function copiesOf({ name, lockfile: { graph, environment } }: Question): LockedPackage[] {
  if (environment.ecosystem !== 'golang') return graph.named(name);
  const wanted = `${name.toLowerCase()}/`;
  return [...graph.packages].filter((one) => wanted.startsWith(`${one.name.toLowerCase()}/`));
}

function affectedOf(question: Question): LockedPackage[] {
  return copiesOf(question).filter(({ version }) => mayAffect(question.alert, version));
}

/** Why a package that the lockfile lacks may be installed all the same. */
function doubtAboutAbsence({ alert, name, manifest, lockfile }: Question): string | undefined {
  const { path, isPartial, members, environment } = lockfile;
  const isDeclared = members.some(({ dependencies }) =>
    dependencies.some((one) => one.name === name),
  );
  if (members.some((member) => member.name === name)) return `${name} is the project’s own code`;
  if (isDeclared) return `${name} is declared, and ${path} does not lock it`;
  if (lockfile.graph.packages.size === 0 && members.some((one) => one.dependencies.length > 0))
    return `${path} locks none of what is declared`;
  if (isPartial) return `${path} does not list all that its packages bring with them`;
  if (TOOLCHAIN.test(`${environment.ecosystem} ${name}`)) return `${name} comes with the toolchain`;
  const wasSeenInstalled = manifest === '' && (alert.details?.versions.length ?? 1) > 0;
  return wasSeenInstalled && environment.ecosystem !== 'cargo'
    ? `The report names no manifest, so ${name} may be installed some other way`
    : undefined;
}

/** `usage` is undefined where imports are not read. */
export function findingOf(question: Question, usage: () => Usage | undefined): Finding {
  const { alert, name, lockfile } = question;
  const { path, sha256, failure, environment } = lockfile;
  const locked = unique(copiesOf(question).map(({ version }) => version)).filter(Boolean);
  const affected = affectedOf(question);
  const declared = allDeclared(environment);
  const directOf = (one: LockedPackage): string | undefined => declared.chainTo(one)?.origin.claim;
  const base = {
    lockfiles: [{ path, sha256 }],
    locked,
    direct: affected.map(directOf).find(Boolean),
  };
  const blocked = (cause: string): Finding => ({ ...base, status: 'blocked', reason: `${cause}.` });

  if (failure) return blocked(`${path} could not be read. ${failure.replace(/\.$/, '')}`);
  if (affected.length === 0) {
    const doubt =
      (locked.length === 0 ? doubtAboutAbsence(question) : undefined) ??
      doubtFromProject(question.project, lockfile, name, alert);
    if (doubt) return blocked(doubt);
    const unseen = locked.find((version) => isUnseenLine(alert, question.producers, version));
    if (unseen) {
      return blocked(
        `${path} now locks ${name} at ${unseen}, a release line that the report does not cover. Scan again`,
      );
    }
    const reason =
      locked.length === 0
        ? `${path} does not hold ${name}.`
        : `${path} locks ${name} at ${joinWithAnd(locked)}, which the advisory does not affect.`;
    return { ...base, status: 'gone', reason };
  }

  const used = usage();
  if (!used) return blocked(`${path} still holds it, and imports are not read for its language`);
  // Any lockfile in the folder may be the one that is installed.
  const installable = environment.lockfiles.flatMap((one) =>
    affectedOf({ ...question, lockfile: one }),
  );
  for (const status of ['loaded', 'blocked'] as const) {
    const reach = status === 'loaded' ? used.imported : used.named;
    const [found] = installable
      .flatMap((one) => reach.chainTo(one) ?? [])
      .sort((a, b) => a.chain.length - b.chain.length);
    if (!found) continue;
    const { origin, chain } = found;
    const onward =
      chain.length > 1 ? `, which ${status === 'loaded' ? 'leads' : 'can lead'} to ${name}` : '';
    return {
      ...base,
      status,
      reason: `${origin.claim}${onward}.`,
      file: origin.file,
      line: origin.line,
      chain: chain.map((one) => (one.version ? `${one.name}@${one.version}` : one.name)),
      direct: chain.map(directOf).find(Boolean),
    };
  }
  const { gap, sourceFiles } = used;
  if (gap) return { ...blocked(gap.claim), file: gap.file, line: gap.line };
  if (sourceFiles === 0) return blocked(`The drop has no source code for ${path}`);
  if (isMalicious(alert, [alert.vulnId, ...(alert.aliases ?? [])]))
    return blocked('A malicious package can do harm when it is installed');
  if (!affected.every((one) => declared.has(one))) {
    return blocked(`No manifest in the drop leads to ${name}, so one may be missing`);
  }
  const peers = lockfile.omitsPeers
    ? ` ${path} records no peers, so they were judged by name.`
    : '';
  const reason = `No import in ${counted(sourceFiles, 'source file')}, and no script or setting, leads to ${name} in ${path}.${peers}`;
  return { ...base, status: 'never_loaded', reason };
}

/** A development dependency may ship in a bundle, so the code has to bear the manifest out. */
export function isForDevelopment(question: Question, shipped: () => Usage | undefined): boolean {
  const { environment } = question.lockfile;
  const affected = affectedOf(question);
  const isDeclaredSo = (one: LockedPackage): boolean =>
    allDeclared(environment).has(one) && !runtimeDeclared(environment).has(one);
  if (affected.length === 0 || !affected.every(isDeclaredSo)) return false;
  const used = shipped();
  if (!used || used.gap || used.sourceFiles === 0) return false;
  return !affected.some((one) => used.named.has(one));
}
