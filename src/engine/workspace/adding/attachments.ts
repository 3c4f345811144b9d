// The page knows a file only by its name, and most VEX files are named vex.json. So a file replaces
// its namesake only if it is that file's next edition.
import { at, groupBy } from '../../base/collections';
import { canonicalJson } from '../../base/equal';
import { counted } from '../../protocol/text';
import type { VexDocument } from '../../subjects/alerts/vex/model';
import { combineThreat } from '../../threat/combine';
import type { ThreatData } from '../../threat/model';
import { whyNotReplace } from '../../threat/replacing';
import type { Workspace } from '../state/model';
import type { Snapshot } from '../state/snapshot';
import type { Arrival } from './add-subjects';
import type { HeldLock } from '../../subjects/approval/model';

export type Warn = (message: string) => void;
type HeldBaseline = Workspace['baselines'][number];

const COPY_NUMBER = / \[\d+\]$/;

function fileOf({ source }: { source: string }): string {
  return source.replace(COPY_NUMBER, '');
}

/** An edition speaks again of most of what the one before did, or withdraws it all. */
function attach<Item extends { source: string }>(
  held: readonly Item[],
  item: Item,
  topicsOf: (item: Item) => string[],
  unit: string,
  warn?: Warn,
): Item[] {
  const namesakes = held.filter((other) => fileOf(other) === fileOf(item));
  const topics = new Set(topicsOf(item));
  const [closest] = namesakes
    .map((other) => {
      const was = new Set(topicsOf(other));
      const shared = [...was].filter((topic) => topics.has(topic)).length;
      return { other, shared, dropped: was.size - shared, least: Math.min(was.size, topics.size) };
    })
    .filter(({ shared, least }) => shared * 2 >= least)
    .sort((a, b) => b.shared - a.shared || a.dropped - b.dropped);
  if (closest) {
    const { other, dropped } = closest;
    if (dropped > 0)
      warn?.(
        `It replaces the earlier ${other.source}, and leaves out ${counted(dropped, unit)} of that file.`,
      );
    return [...held.filter((one) => one !== other), { ...item, source: other.source }];
  }
  const all = addBeside(held, item);
  if (namesakes.length > 0)
    warn?.(
      `Another file of this name says other things, so both apply, this one as ${at(all, held.length).source}. If it withdraws the other, remove that in the overview.`,
    );
  return all;
}

/** Under a name that no other has. */
export function addBeside<Item extends { source: string }>(
  held: readonly Item[],
  item: Item,
): Item[] {
  const taken = new Set(held.map(({ source }) => source));
  let source = fileOf(item);
  for (let copy = 2; taken.has(source); copy++) source = `${fileOf(item)} [${copy}]`;
  return [...held, { ...item, source }];
}

export function withVex(
  held: readonly VexDocument[],
  vex: VexDocument,
  warn?: Warn,
): VexDocument[] {
  const topicsOf = ({ statements }: VexDocument): string[] =>
    statements.map(({ ids, packages, scopes, link, project, context }) =>
      canonicalJson([
        ids[0],
        packages,
        scopes?.map(({ products }) => products[0]),
        link,
        project,
        context,
      ]),
    );
  // The analyses inside two projects' scans are never editions of each other, nor worth a word.
  const isInScan = vex.statements.some(({ project }) => project !== undefined);
  return attach(held, vex, topicsOf, 'statement', isInScan ? undefined : warn);
}

export function withBaseline(
  held: readonly HeldBaseline[],
  baseline: HeldBaseline,
  warn?: Warn,
): HeldBaseline[] {
  const topicsOf = ({ baseline: { rules } }: HeldBaseline): string[] =>
    rules.map(({ reason, ...rule }) => canonicalJson(rule));
  return attach(held, baseline, topicsOf, 'rule', warn);
}

/** A lock file takes the place of its namesake outright, or an approval could not be revoked. */
export function withLock(held: readonly HeldLock[], lock: HeldLock, warn: Warn): HeldLock[] {
  const names = new Set(lock.entries.map(({ name }) => name));
  const lost =
    held
      .find(({ source }) => source === lock.source)
      ?.entries.filter(({ name }) => !names.has(name)) ?? [];
  if (lost.length > 0)
    warn(
      `It replaces the earlier ${lock.source}, and leaves out ${counted(lost.length, 'ruling')} of that file. To keep both, rename one.`,
    );
  return [...held.filter(({ source }) => source !== lock.source), lock];
}

/** Analyses that came inside a scan go with it, or one that was withdrawn would hold for ever. */
export function withoutReplacedAnalyses(
  held: VexDocument[],
  arrivals: readonly Arrival[],
): VexDocument[] {
  const projects = groupBy(
    arrivals.flatMap(({ replaced }) => replaced ?? []),
    ({ source }) => source,
  );
  const kept = held.filter((document) => {
    const project = document.statements[0]?.project ?? '';
    return !projects
      .get(fileOf(document))
      ?.some(({ facts }) => project === '' || facts.name === project);
  });
  return kept.length === held.length ? held : kept;
}

/** Leaves out a feed that is older or much shorter than the one in use, and says why. */
export function withBetterFeeds(
  { threat, today }: Snapshot,
  incoming: Partial<ThreatData>,
  warn?: Warn,
): ThreatData {
  const better = { ...incoming };
  for (const name of ['kev', 'epss'] as const) {
    const objection = whyNotReplace(threat[name], incoming[name], today);
    if (objection === null) continue;
    better[name] = null;
    warn?.(objection);
  }
  return combineThreat(threat, better);
}
