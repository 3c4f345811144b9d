// Finds the open subject that somebody else's subject is a copy of, and merges the two.
import { groupBy } from '../../base/collections';
import { isSameJson } from '../../base/equal';
import { kindOf, reporterOf, type Subject } from '../../subjects/table';
import type { ReplySubject } from '../records/reply';
import { earlierScanOf, scanIdOf, scanNamed, withRecords } from '../records/unite';
import { findSubject, type Snapshot } from '../state/snapshot';
import { isOlder, OpenScans } from './earlier';

type Note = (sentence: string) => void;

/** An id says little, since it comes from the name. Each open subject is given out once. */
export class Counterparts {
  private readonly scans: OpenScans;
  private readonly claimed = new Set<Subject>();
  private byScan: Map<string | undefined, Subject[]> | undefined;

  constructor(private readonly world: Snapshot) {
    this.scans = new OpenScans(
      world,
      world.workspace.subjects.filter(({ role }) => role === 'own'),
    );
  }

  /** In the order of `incoming`. Exact copies go first, so that nothing less alike takes their place. */
  ofSubjects(incoming: readonly Subject[]): (Subject | undefined)[] {
    const exact = incoming.map((theirs) => {
      const namesake = this.namesake(theirs);
      const isCopy = namesake?.role === theirs.role && isSameJson(namesake.facts, theirs.facts);
      return this.claim(isCopy ? namesake : undefined);
    });
    return incoming.map((theirs, index) => exact[index] ?? this.claim(this.likeliest(theirs)));
  }

  /** A reply comes back to the workspace whose ids it has, so these are trusted last. */
  ofReply(theirs: ReplySubject): Subject | undefined {
    return this.claim(this.withScan(theirs) ?? this.namesake(theirs));
  }

  private likeliest(theirs: Subject): Subject | undefined {
    if (theirs.role === 'sample') return undefined;
    if (theirs.role === 'shared') return this.withScan(theirs);
    const earlier = this.scans.find(theirs);
    return earlier?.is === 'in_doubt' ? undefined : earlier?.scan;
  }

  private withScan(theirs: Pick<Subject, 'id' | 'kind' | 'scanId'>): Subject | undefined {
    const { scanId, kind } = theirs;
    if (scanId === undefined) return undefined;
    const namesake = this.namesake(theirs);
    if (namesake && scanNamed(namesake, scanId)) return namesake;
    this.byScan ??= groupBy(this.world.workspace.subjects, scanIdOf);
    return this.byScan.get(scanId)?.find((own) => own.kind === kind && !this.claimed.has(own));
  }

  private namesake({ id, kind }: Pick<Subject, 'id' | 'kind'>): Subject | undefined {
    const own = findSubject(this.world.workspace, id);
    return own?.kind === kind && !this.claimed.has(own) ? own : undefined;
  }

  private claim(own: Subject | undefined): Subject | undefined {
    if (own) {
      this.claimed.add(own);
      this.scans.claim(own);
    }
    return own;
  }
}

function isLater(theirs: Subject, own: Subject): boolean {
  if (isOlder(own, theirs) || isOlder(theirs, own)) return isOlder(own, theirs);
  const follows = (one: Subject, other: Subject): boolean =>
    isSameJson(earlierScanOf(one)?.facts, other.facts);
  if (follows(theirs, own) !== follows(own, theirs)) return follows(theirs, own);
  return theirs.addedOn > own.addedOn;
}

/** It is `own` itself if the copy brings nothing. */
export function mergeCopy(world: Snapshot, own: Subject, theirs: Subject, note: Note): Subject {
  if (theirs.role === 'shared') {
    // The unsigned records in a share are the sender's own, or stand for a baseline.
    const from = own.role === 'shared' ? own : scanNamed(own, theirs.scanId);
    return withRecords(
      world,
      own,
      (ledger) => ledger.read(theirs).filter(({ stamp }) => stamp?.at),
      from,
    );
  }
  let subject = own;
  if (!isSameJson(own.facts, theirs.facts)) {
    if (isLater(theirs, own)) {
      const { id, name, role, source, addedOn, facts } = theirs;
      const fresh = { id, name, role, source, addedOn, decisions: [], previous: null };
      subject = kindOf(own).rescan(world, own, kindOf(own).create(world, fresh, facts));
      note(`${own.name} takes the file’s later scan, ${source}.`);
    } else note(`The file has another scan of ${own.name}, which is no later. Yours stays.`);
  }
  const merged = withRecords(world, subject, (ledger) => ledger.read(theirs), theirs);
  return reporterOf(own).joinCopy?.(subject, merged, theirs, note) ?? merged;
}
