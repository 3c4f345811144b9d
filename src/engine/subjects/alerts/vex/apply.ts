import { getOrCreate, unique } from '../../../base/collections';
import { truncate } from '../../../protocol/text';
import { normalisePackageName } from '../../../packages/ecosystems';
import { cvesIn, normaliseId, type PackageName } from '../../../packages/identity';
import { parsePurl } from '../../../packages/purl';
import { UNDETERMINED, type Alert, type Reachability } from '../model/facts';
import { coversVersion, reachabilityOf, whySilent } from './meaning';
import type { VexDocument, VexEffect, VexOutcome, VexStatement } from './model';
import { packagesIn, productName, productsOf } from './products';
import { packageOf } from '../model/package';

/** How far a statement got with any alert. The furthest explains why it went unused. */
const STAGES = [
  'project',
  'id',
  'package',
  'context',
  'version',
  'later',
  'partial',
  'silent',
  'used',
] as const;
type Stage = (typeof STAGES)[number];

interface Claim {
  readonly source: string;
  readonly statement: VexStatement;
  /** Those of the statement's packages that it speaks of in this project. */
  readonly packages: readonly string[];
  readonly time: number;
  readonly position: number;
  stage: Stage;
}

/** One package of one statement. No versions means every version. */
interface Target extends PackageName {
  readonly claim: Claim;
  readonly versions: readonly string[];
}

interface IdEntry {
  readonly claims: Claim[];
  /** By folded package name; statements about every package are under the empty name. */
  readonly targets: Map<string, Target[]>;
}

function reach(claim: Claim, stage: Stage): void {
  if (STAGES.indexOf(stage) > STAGES.indexOf(claim.stage)) claim.stage = stage;
}

function fold(name: string): string {
  return normalisePackageName('pypi', name);
}

/** The forms in which a statement's ids are matched. */
export function withCves(ids: readonly string[]): string[] {
  return unique(ids.flatMap((id) => [normaliseId(id), ...cvesIn(id)]));
}

const PRODUCT_TYPES = new Set(['', 'oci', 'docker', 'github', 'generic']);

function targetsOf(claim: Claim, project: string): Target[] {
  const { packages } = claim;
  const { versions } = claim.statement;
  const everyPackage = { claim, ecosystem: '', name: '', versions: [] };
  if (packages.length === 0) return [everyPackage];
  return packages.map((reference) => {
    const { ecosystem = '', name = reference, version } = parsePurl(reference) ?? {};
    const isProduct = PRODUCT_TYPES.has(ecosystem) && productName(name) === productName(project);
    if (project !== '' && (isProduct || name === project)) return everyPackage;
    return { claim, ecosystem, name, versions: versions ?? (version ? [version] : []) };
  });
}

function indexClaims(claims: readonly Claim[], project: string): Map<string, IdEntry> {
  const byId = new Map<string, IdEntry>();
  for (const claim of claims) {
    const targets = targetsOf(claim, project);
    for (const id of withCves(claim.statement.ids)) {
      const entry = getOrCreate(byId, id, (): IdEntry => ({ claims: [], targets: new Map() }));
      entry.claims.push(claim);
      for (const target of targets) {
        getOrCreate(entry.targets, fold(target.name), (): Target[] => []).push(target);
      }
    }
  }
  return byId;
}

function isSamePackage(target: PackageName, own: PackageName): boolean {
  const ecosystems = [target.ecosystem, own.ecosystem].filter((e) => e !== '' && e !== 'generic');
  if (unique(ecosystems).length > 1) return false;
  const spell = (name: string): string => normalisePackageName(own.ecosystem, name).toLowerCase();
  return spell(target.name) === spell(own.name);
}

function isLater(a: Claim, b: Claim): boolean {
  return a.time === b.time ? a.position > b.position : a.time > b.time;
}

function evidenceOf({ claim, versions }: Target, isVersionKnown: boolean): string {
  const { justification, status, detail } = claim.statement;
  const unchecked =
    isVersionKnown || versions.length === 0
      ? ''
      : ` (for ${truncate(versions.join(', '), 80)}; the alert gives no version)`;
  return `VEX in ${claim.source}: ${justification ?? status}${unchecked}.${detail ? ` ${detail}` : ''}`;
}

/** The latest statement decides each installed version, and "not reachable" must hold for all. */
function decide(alert: Alert, targets: readonly Target[]): Reachability | undefined {
  const { ecosystem = '', versions = [] } = alert.details ?? {};
  const latest = (candidates: readonly Target[]): Target | undefined => {
    let winner: Target | undefined;
    for (const target of candidates) {
      reach(target.claim, 'later');
      if (winner === undefined || isLater(target.claim, winner.claim)) winner = target;
    }
    return winner;
  };
  const covering = (version: string): Target[] =>
    targets.filter(
      (target) =>
        target.versions.length === 0 ||
        target.versions.some((wanted) => coversVersion(ecosystem, wanted, version)),
    );
  // With no installed version, every version that a statement speaks of might be the one.
  const spokenOf = (wanted: string): Target[] =>
    targets.filter((target) => target.versions.length === 0 || target.versions.includes(wanted));
  const possible = unique(targets.flatMap((target) => target.versions));
  const contests = versions.length > 0 ? versions.map(covering) : possible.map(spokenOf);
  const winners = (contests.length > 0 ? contests : [targets]).map(latest);

  const answerOf = (target: Target | undefined): Reachability | undefined =>
    target && reachabilityOf(target.claim.statement);
  const decisive =
    winners.find((winner) => answerOf(winner)?.value === true) ??
    (winners.every(answerOf)
      ? (winners.find((winner) => answerOf(winner)?.value === null) ?? winners[0])
      : undefined);
  for (const winner of winners) {
    if (winner) reach(winner.claim, !answerOf(winner) ? 'silent' : decisive ? 'used' : 'partial');
  }
  const answer = answerOf(decisive);
  return decisive && answer && { ...answer, note: evidenceOf(decisive, versions.length > 0) };
}

function effectsOn(alert: Alert, matching: readonly Target[]): VexEffect[] {
  const targets = matching.filter(({ claim }) => {
    const { context } = claim.statement;
    const isBound =
      context === undefined || (alert.bindings?.some((b) => b.context === context) ?? true);
    reach(claim, isBound ? 'version' : 'context');
    return isBound;
  });
  const inContext = (context: string | undefined): Target[] =>
    targets.filter(({ claim }) => (claim.statement.context ?? context) === context);
  const general = decide(alert, inContext(undefined));
  const effects: VexEffect[] = general ? [{ context: undefined, reachable: general }] : [];
  for (const context of unique(targets.map(({ claim }) => claim.statement.context))) {
    if (context === undefined) continue;
    const reachable = decide(alert, inContext(context)) ?? (general && UNDETERMINED);
    if (reachable) effects.push({ context, reachable });
  }
  return effects;
}

function whyUnused({ stage, statement }: Claim): string {
  const packages = truncate(statement.packages.join(', '), 200);
  switch (stage) {
    case 'project':
      return statement.project === undefined
        ? `It is about another product, ${truncate(productsOf(statement).join(', '), 200)}. If that is this project, give the product the project’s name in the VEX file.`
        : `It came in a scan of another project, ${truncate(statement.project, 200)}.`;
    case 'id':
      return 'No alert has this id or an alias of it.';
    case 'package':
      return statement.packages.some((reference) => reference.startsWith('urn:cdx:'))
        ? `It points into another BOM (${packages}), so its package cannot be told.`
        : `It speaks of ${packages || 'another alert'}, and no alert with this id is known to be in that.`;
    case 'context':
      return `The alert has no execution context "${statement.context ?? ''}".`;
    case 'version':
      return `It speaks of another version than the one installed: ${truncate(statement.versions?.join(', ') ?? packages, 200)}.`;
    case 'later':
      return 'A later statement replaces it.';
    case 'partial':
      return 'It covers only some of the versions that may be installed.';
    default:
      return whySilent(statement);
  }
}

/** `project` is the name that the report gives, which a statement's product must match. */
export function applyVex(
  alerts: readonly Alert[],
  documents: readonly VexDocument[],
  idsOf: (alert: Alert) => readonly string[],
  project = '',
): VexOutcome {
  const claims = documents
    .flatMap(({ source, statements }) => statements.map((statement) => ({ source, statement })))
    .map(({ source, statement }, position): Claim => {
      const time = Date.parse(statement.timestamp ?? '') || 0;
      const packages = packagesIn(project, statement);
      const stage = packages ? 'id' : 'project';
      return { source, statement, packages: packages ?? [], time, position, stage };
    });
  const effects = new Map<number, VexEffect[]>();
  if (claims.length === 0) return { effects, applied: 0, unused: [] };

  const byId = indexClaims(
    claims.filter(({ stage }) => stage !== 'project'),
    project,
  );
  const hasKeys = claims.some(({ statement }) => statement.key !== undefined);
  const keys = new Set(hasKeys ? alerts.map(({ key }) => key) : []);
  const isMentioned = (id: string): boolean =>
    byId.has(normaliseId(id)) || cvesIn(id).some((cve) => byId.has(cve));
  const met = new Set<IdEntry>();
  alerts.forEach((alert, index) => {
    const ids = idsOf(alert);
    if (!isMentioned(alert.vulnId) && !ids.some(isMentioned)) return;
    const entries = withCves([alert.vulnId, ...ids]).flatMap((id) => byId.get(id) ?? []);
    const own = packageOf(alert);
    const matching = unique(
      entries.flatMap((entry) => {
        met.add(entry);
        const named = own ? (entry.targets.get(fold(own.name)) ?? []) : [];
        return [
          ...named.filter((target) => own && isSamePackage(target, own)),
          ...(entry.targets.get('') ?? []),
        ];
      }),
    ).filter(({ claim, name }) => {
      // Riskdeck's own statement is about one alert, or its package once that key has gone.
      const { key } = claim.statement;
      return key === undefined || key === alert.key || (name !== '' && !keys.has(key));
    });
    const found = matching.length > 0 ? effectsOn(alert, matching) : [];
    if (found.length > 0) effects.set(index, found);
  });
  for (const entry of met) for (const claim of entry.claims) reach(claim, 'package');

  const unused = claims
    .filter(({ stage }) => stage !== 'used')
    .map((claim) => ({
      position: claim.position,
      source: claim.source,
      vulnId: claim.statement.ids[0] ?? '',
      status: claim.statement.status,
      why: whyUnused(claim),
    }));
  return { effects, applied: claims.length - unused.length, unused };
}
