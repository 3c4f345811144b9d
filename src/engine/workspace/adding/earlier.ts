// Finds the open scan that a new report follows.
import { compareText, getOrCreate, unique } from '../../base/collections';
import { isSameJson } from '../../base/equal';
import { normalisePath } from '../../base/reported-paths';
import { reporterOf, type Subject } from '../../subjects/table';
import { earlierScanOf } from '../records/unite';
import type { Snapshot } from '../state/snapshot';

/** So that N reports against N open ones take time in proportion to N. */
const SHORTLIST = 16;
const VOTES_COUNTED = 2000;
/** A date or a version in a file's name. */
const EDITION = /20\d\d-?\d\d-?\d\d(?:[-_T]\d{2}[\d:-]*)?|\d+(?:\.\d+)+/;

export interface Earlier {
  readonly scan: Subject;
  readonly is: 'same' | 'older' | 'newer' | 'in_doubt';
}

/** Scans that no report of this drop has claimed yet. */
export class OpenScans {
  private readonly open: Set<Subject>;
  private index: Map<string, Subject[]> | undefined;

  constructor(
    private readonly world: Snapshot,
    scans: readonly Subject[],
  ) {
    this.open = new Set(scans);
  }

  claim(scan: Subject): void {
    this.open.delete(scan);
  }

  /** Those of its kind that share the most with it, where what few have counts for more. */
  shortlist(next: Subject): Subject[] {
    if (!this.index && this.open.size <= SHORTLIST)
      return [...this.open].filter(({ kind }) => kind === next.kind);
    const index = (this.index ??= this.buildIndex());
    const lists = this.keysOf(next).map((key) => index.get(key) ?? []);
    const votes = new Map<Subject, number>();
    let counted = 0;
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      if (counted > VOTES_COUNTED) break;
      counted += list.length;
      for (const scan of list)
        if (this.open.has(scan)) votes.set(scan, (votes.get(scan) ?? 0) + 1 / list.length);
    }
    const leaders = [...votes].sort(([, a], [, b]) => b - a).slice(0, SHORTLIST);
    // A name or a file of its own is enough, however much the contents have changed.
    const named = this.namesOf(next).flatMap((key) => index.get(key)?.slice(-SHORTLIST) ?? []);
    return unique([...leaders.map(([scan]) => scan).reverse(), ...named]).filter((scan) =>
      this.open.has(scan),
    );
  }

  /** The likeliest; the last among equals. */
  find(next: Subject, shortlist = this.shortlist(next)): Earlier | undefined {
    const reporter = reporterOf(next);
    let best: (Earlier & { rank: number }) | undefined;
    for (const scan of shortlist) {
      const likeness = reporter.likeness(this.world, scan, next);
      if (likeness === 0) continue;
      const isSame = isSameJson(scan.facts, next.facts);
      if (scan.isSuperseded && !isSame) continue;
      const isInDoubt = !isSame && reporter.isInDoubt?.(scan, next);
      const rank = isInDoubt
        ? 0
        : likeness + Number(scan.source === next.source) + Number(isSame) / 2;
      if (best && rank < best.rank) continue;
      const age = isOlder(next, scan) ? 'newer' : 'older';
      best = { scan, rank, is: isSame ? 'same' : isInDoubt ? 'in_doubt' : age };
    }
    return best;
  }

  private buildIndex(): Map<string, Subject[]> {
    const index = new Map<string, Subject[]>();
    for (const scan of this.open)
      for (const key of this.keysOf(scan)) getOrCreate(index, key, (): Subject[] => []).push(scan);
    return index;
  }

  private namesOf({ kind, facts, source }: Subject): string[] {
    const series = normalisePath(source).replace(EDITION, '').split('/');
    const names = [facts.name, source, series.slice(-2).join('/'), series.at(-1)];
    return names.flatMap((name) => (name ? `${kind} ${name}` : []));
  }

  private keysOf(subject: Subject): string[] {
    const own = reporterOf(subject).matchKeys?.(this.world, subject) ?? [];
    return unique([...this.namesOf(subject), ...own.map((key) => `${subject.kind} ${key}`)]);
  }
}

export function isOlder(one: Subject, other: Subject): boolean {
  return (leadOf(other, one) ?? 0) > 0;
}

/** Above 0 if `one` is later: by the time that both state, or else by their files' names. */
function leadOf(one: Subject, other: Subject): number | undefined {
  const timeOf = (scan: Subject): number => Date.parse(reporterOf(scan).scannedAt?.(scan) ?? '');
  const lead = timeOf(one) - timeOf(other);
  if (!Number.isNaN(lead)) return lead;
  const [a = '', b = ''] = [one, other].map(({ source }) => normalisePath(source));
  if (a.replace(EDITION, '') !== b.replace(EDITION, '')) return undefined;
  const editionOf = (path: string): string => EDITION.exec(path)?.[0].replace(/[-_T:]/g, '') ?? '';
  const [own, rival] = [editionOf(a), editionOf(b)];
  if (own === '' || rival === '' || own === rival) return undefined;
  return own.includes('.')
    ? own.localeCompare(rival, 'en', { numeric: true })
    : compareText(own, rival);
}

/** Why a report that replaces `open` may be the older of the two, when no date can tell. */
export function doubtAboutAge(next: Subject, open: Subject): string | undefined {
  if (leadOf(next, open) !== undefined) return undefined;
  // A package is what it is, so going back to an earlier version is no mistake.
  const isReport = next.foundIn === undefined;
  return isReport && isSameJson(earlierScanOf(open)?.facts, next.facts)
    ? 'it is the same as the scan before'
    : reporterOf(next).signOfAge?.(next, open);
}
