// Weighs the statements on one alert. To clear it, they must cover every CVE of every copy.
import { unique } from '../../../base/collections';
import { parsePurl } from '../../../packages/purl';
import { epochOf, isSameVersion } from '../../../packages/version-order';
import { truncate } from '../../../protocol/text';
import type { Reachability } from '../model/facts';
import type { Claim } from './model';
import type { Note } from './fates';
import { coversVersion, isReassuring, reachabilityOf } from './meaning';
import type { Project } from './products';
import { foldName } from './references';
import { coversFlaw, type Subject, type Target } from './targets';

/** One CVE in one copy. A field is absent where no statement tells copies apart by it. */
interface Cell {
  readonly cve?: string;
  readonly version?: string;
  readonly path?: string;
  readonly link?: string;
}

function cellsOf(
  { alert, cves, package: own }: Subject,
  targets: readonly Target[],
  project: Project,
): Cell[] {
  const { versions = [], manifests = [] } = alert.details ?? {};
  const orNone = <T>(items: readonly T[]): readonly (T | undefined)[] =>
    items.length > 0 ? items : [undefined];
  // With no installed version, every version that a statement speaks of might be the one.
  const possible = versions.length > 0 ? versions : unique(targets.flatMap((one) => one.versions));
  const paths = targets.some(({ coversPath }) => coversPath)
    ? unique(manifests.map(({ path }) => path))
    : [];
  const components = targets.some(({ link }) => link) ? (project.product?.components ?? []) : [];
  const linksOf = (version: string | undefined): string[] =>
    components
      .filter(
        (one) =>
          foldName(parsePurl(one.package)?.name ?? one.package) === foldName(own?.name ?? ''),
      )
      .filter((one) => versions.length === 0 || (one.version ?? version) === version)
      .map(({ link }) => link);
  return orNone(possible).flatMap((version) =>
    orNone(linksOf(version)).flatMap((link) =>
      orNone(paths).flatMap((path) => orNone(cves).map((cve) => ({ cve, version, path, link }))),
    ),
  );
}

/** Trivy and Grype put an epoch in the version or else in the purl, and leave out only a zero. */
function installedEpoch({ alert }: Subject, version: string): number {
  const { ecosystem = '', purl = '' } = alert.details ?? {};
  const inPurl = parsePurl(purl)?.version ?? '';
  return Number(
    epochOf(version) ?? (isSameVersion(ecosystem, version, inPurl) ? epochOf(inPurl) : 0) ?? 0,
  );
}

function covers(target: Target, cell: Cell, subject: Subject): boolean {
  const { ecosystem = '', versions = [] } = subject.alert.details ?? {};
  // Other sources may leave out any epoch, so a statement against the package gets the doubt.
  const fitsEpoch = (epoch: string | undefined): boolean =>
    !epoch ||
    versions.length === 0 ||
    !isReassuring(target.claim.statement) ||
    Number(epoch) === installedEpoch(subject, cell.version ?? '');
  const isCovered = (wanted: string): boolean =>
    versions.length > 0
      ? coversVersion(ecosystem, wanted, cell.version ?? '') && fitsEpoch(epochOf(wanted))
      : wanted === cell.version;
  return (
    coversFlaw(target.claim, subject, cell.cve) &&
    fitsEpoch(target.epoch) &&
    (target.versions.length === 0 || target.versions.some(isCovered)) &&
    (target.coversPath?.(cell.path ?? '') ?? true) &&
    (target.link === undefined || target.link === cell.link)
  );
}

function answerOf(target: Target | undefined): Reachability | undefined {
  return target && reachabilityOf(target.claim.statement);
}

/** Only a later date replaces a statement. The order of a file proves nothing. */
function winnerOf(covering: readonly Target[], note: Note): Target | undefined {
  const latest = covering.reduce(
    (time, { claim }) => (claim.time > time ? claim.time : time),
    -Infinity,
  );
  for (const { claim } of covering) note(claim, 'later');
  const standing = covering.filter(({ claim }) => !(claim.time < latest));
  const against = standing.find(({ claim }) => !isReassuring(claim.statement));
  const withValue = (value: boolean | null): Target | undefined =>
    standing.find((target) => answerOf(target)?.value === value);
  const winner = withValue(true) ?? withValue(null) ?? (against ? undefined : withValue(false));
  for (const target of standing) {
    const answer = answerOf(target);
    if (!answer) note(target.claim, 'silent');
    else if (answer.value !== answerOf(winner)?.value)
      note(target.claim, 'conflict', describeRival((against ?? winner ?? target).claim));
  }
  return winner;
}

function describeRival({ source, statement }: Claim): string {
  return `A statement in ${source} says "${statement.status}", and their dates do not tell which is later. Date them, or remove one.`;
}

/** What sets the open cells apart from the others. */
function describeOpen(open: readonly Cell[], all: readonly Cell[]): string {
  const parts = (['cve', 'version', 'path', 'link'] as const).flatMap((field) => {
    const values = (cells: readonly Cell[]): string[] =>
      unique(cells.flatMap((cell) => cell[field] ?? []));
    return values(open).length < values(all).length ? values(open) : [];
  });
  return `It covers only some of what the alert holds. Nothing clears ${truncate(parts.join(', '), 200) || 'the rest'}.`;
}

function evidenceOf({ claim, versions, unchecked }: Target, isVersionKnown: boolean): string {
  const { justification, status, detail } = claim.statement;
  const doubts = [
    unchecked,
    !isVersionKnown &&
      versions.length > 0 &&
      `for ${truncate(versions.join(', '), 80)}; the alert gives no version`,
  ].filter(Boolean);
  const aside = doubts.length > 0 ? ` (${doubts.join('; ')})` : '';
  return `VEX in ${claim.source}: ${justification ?? status}${aside}.${detail ? ` ${detail}` : ''}`;
}

export function decide(
  subject: Subject,
  targets: readonly Target[],
  project: Project,
  note: Note,
): Reachability | undefined {
  if (targets.length === 0) return undefined;
  const cells = cellsOf(subject, targets, project);
  const contests = cells.map((cell) => targets.filter((target) => covers(target, cell, subject)));
  const losers = new Set<Claim>();
  const winners = contests.map((covering) =>
    winnerOf(covering, (claim, stage, why) => {
      if (stage !== 'later') losers.add(claim);
      note(claim, stage, why);
    }),
  );
  const decisive =
    winners.find((winner) => answerOf(winner)?.value === true) ??
    (winners.every(Boolean)
      ? (winners.find((winner) => answerOf(winner)?.value === null) ?? winners[0])
      : undefined);

  const why = decisive
    ? undefined
    : describeOpen(
        cells.filter((_, index) => !winners[index]),
        cells,
      );
  contests.forEach((covering, index) => {
    const winner = winners[index];
    // Those that say the same as the winner, and were not replaced, share its fate.
    const agreeing = covering.filter(
      ({ claim }) => winner && !losers.has(claim) && !(claim.time < winner.claim.time),
    );
    for (const { claim } of winner ? [winner, ...agreeing] : [])
      note(claim, decisive ? 'used' : 'partial', why);
  });
  const answer = answerOf(decisive);
  const isVersionKnown = Boolean(subject.alert.details?.versions.length);
  return decisive && answer && { ...answer, note: evidenceOf(decisive, isVersionKnown) };
}
