// Records are only ever added, and each names those that it replaces. Two histories therefore merge
// as sets do, and what stands follows from the set alone, whatever the clocks or the order.
import * as z from 'zod';
import { at, compareText, groupBy } from '../../base/collections';
import type { Stamp, Stamped } from './stamp';

/** One sort of record that a subject keeps: decisions, reachability or approvals. */
export interface Ledger<Subject, Around, Entry extends Stamped = Stamped> {
  /** Its key in a reply file. */
  readonly name: string;
  readonly schema: z.ZodType<Entry>;
  /** Every record, the replaced ones first. */
  read(subject: Subject): readonly Entry[];
  /** `standing` has one record on each topic. */
  write(subject: Subject, standing: Entry[], past: Entry[]): Subject;
  topics(world: Around, subject: Subject): Topics<Entry>;
  /** The stamp's id. Without a stamp, something that masking leaves alone. */
  idOf(entry: Entry): string;
  /** What it rules, in a few words. Records that say the same are in no conflict. */
  says(entry: Entry): string;
  reasonOf(entry: Entry): string;
  /** `YYYY-MM-DD`, where it states a day of its own. */
  dayOf?(entry: Entry): string;
  /** Until a conflict is settled, the record with the most caution stands. */
  caution(entry: Entry): number;
  /**
   * Fits records that were made on another scan of the subject to this one. `from` is null when
   * that scan is not at hand.
   */
  carry?(entries: readonly Entry[], from: Subject | null, to: Subject): Entry[];
}

type Rules<Entry extends Stamped> = Pick<Ledger<never, never, Entry>, 'idOf' | 'says' | 'caution'>;

export interface Topics<Entry> {
  /** What a record is about. For a row of the subject's list, that row's id. */
  of(entry: Entry): string;
  /** Null if the subject has no such row at present. */
  titleOf(topic: string): string | null;
}

export type Signed<Entry = Stamped> = Entry & { readonly stamp: Stamp };

/** All that was recorded on one topic. */
export interface Thread<Entry = Stamped> {
  /** The oldest first. */
  readonly entries: readonly Signed<Entry>[];
  readonly standing: Signed<Entry>;
  /** Made without sight of the standing record, and saying something else. */
  readonly rivals: readonly Signed<Entry>[];
}

/** By topic, in order. Of two copies of one record, that in the earlier list is kept. */
export function threadsOf<Entry extends Stamped>(
  ledger: Rules<Entry>,
  topics: Topics<Entry>,
  ...lists: (readonly Entry[])[]
): Map<string, Thread<Entry>> {
  const copies = lists.flatMap((list) =>
    Array.from(
      groupBy(list, (entry) => topics.of(entry)),
      ([topic, entries]) => ({ topic, entries: withStamps(ledger, entries) }),
    ),
  );
  const threads = Array.from(
    groupBy(copies, ({ topic }) => topic),
    ([topic, same]) =>
      [
        topic,
        threadOf(
          ledger,
          same.flatMap(({ entries }) => entries),
        ),
      ] as const,
  );
  return new Map(threads.sort(([a], [b]) => compareText(a, b)));
}

export function withThreads<Subject, Entry extends Stamped>(
  ledger: Ledger<Subject, never, Entry>,
  subject: Subject,
  threads: Iterable<Thread<Entry>>,
): Subject {
  const all = [...threads];
  return ledger.write(
    subject,
    all.map(({ standing }) => standing),
    all.flatMap(({ entries, standing }) => entries.filter((entry) => entry !== standing)),
  );
}

/** Tells the records on one topic apart, in a way that masking and re-scans leave alone. */
export function keyOf<Entry extends Stamped>(ledger: Rules<Entry>, entry: Entry): string {
  return `${ledger.idOf(entry)} ${ledger.says(entry)}`;
}

/** Of the records with no stamp, each replaced those before it in its list. */
function withStamps<Entry extends Stamped>(
  ledger: Rules<Entry>,
  entries: readonly Entry[],
): Signed<Entry>[] {
  const lastUnsigned = new Map(entries.map((entry) => [ledger.idOf(entry), entry]));
  const replaces: string[] = [];
  return entries.flatMap((entry) => {
    if (isSigned(entry)) return entry;
    const id = ledger.idOf(entry);
    if (lastUnsigned.get(id) !== entry) return [];
    const stamp = { id, by: '', at: '', replaces: [...replaces] };
    replaces.push(id);
    return { ...entry, stamp };
  });
}

function isSigned<Entry extends Stamped>(entry: Entry): entry is Signed<Entry> {
  return entry.stamp !== undefined;
}

function threadOf<Entry extends Stamped>(
  ledger: Rules<Entry>,
  copies: readonly Signed<Entry>[],
): Thread<Entry> {
  const entries = Array.from(groupBy(copies, (entry) => keyOf(ledger, entry)).values(), (same) =>
    at(same, 0),
  ).sort(
    (a, b) =>
      compareText(a.stamp.at, b.stamp.at) ||
      a.stamp.replaces.length - b.stamp.replaces.length ||
      compareText(keyOf(ledger, a), keyOf(ledger, b)),
  );
  const replaced = new Set(entries.flatMap(({ stamp }) => stamp.replaces));
  const heads = entries.filter(({ stamp }) => !replaced.has(stamp.id));
  // Only an edited file has records that replace each other in a ring.
  const contenders = heads.length > 0 ? heads : entries;
  const standing = contenders.reduce((best, entry) =>
    ledger.caution(entry) >= ledger.caution(best) ? entry : best,
  );
  const rivals = contenders.filter((entry) => ledger.says(entry) !== ledger.says(standing));
  return { entries, standing, rivals };
}
