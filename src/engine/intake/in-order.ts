import { sum } from '../base/collections';
import type { Member } from '../io/archives/member';
import { rethrowIfFatal } from '../io/archives/unpack';
import type { Place } from './place';

/** The size of the packages whose reports may wait behind a slow one, with all their text. */
const MOST_BYTES_WAITING = 64_000_000;

const CLOSING_JOBS_PER_HELPER = 32;

/** Takes a scan's result. Whatever depends on the order of packages happens here. */
export type Collect = () => Promise<void> | void;

/** One package's way through the pool. */
export interface Job {
  readonly name: string;
  readonly bytes: number;
  /** Reads the package and hands it to the pool. */
  readonly begin: () => Promise<Collect>;
  readonly fail: (error: unknown) => void;
}

export function sizeOf(members: readonly Pick<Member, 'size'>[]): number {
  return sum(members.map(({ size }) => size));
}

function largestFirst(jobs: readonly Job[]): Job[] {
  return jobs.toSorted((a, b) => b.bytes - a.bytes);
}

/** Results and problems come in the order given, whichever thread finishes first. */
export async function scanInOrder(jobs: readonly Job[], place: Place): Promise<void> {
  const { enclosure, options, pool } = place;
  if (jobs.length > 1 || place.isOneOfMany) pool.expect(sum(jobs.map(({ bytes }) => bytes)));
  // A large package that started late would leave the other helpers idle until it ended.
  const largest = largestFirst(jobs).slice(0, 2 * pool.size);
  const closing = Math.max(0, jobs.length - CLOSING_JOBS_PER_HELPER * pool.size);
  const order = [...largest, ...jobs.slice(0, closing), ...largestFirst(jobs.slice(closing))];
  // Their turn may be the last, and they must not use up the room of all the others till then.
  const burdenOf = (job: Job): number => (largest.includes(job) ? 0 : job.bytes);
  const begun = new Map<Job, Collect>();
  let waiting = 0;
  let next = 0;
  const failure = (job: Job, error: unknown): Collect => {
    rethrowIfFatal(error, enclosure, options);
    return () => job.fail(error);
  };
  const collectDownTo = async (bytes: number): Promise<void> => {
    for (let job = jobs[next]; job && waiting >= bytes; job = jobs[++next]) {
      const collect = begun.get(job);
      if (!collect) return;
      begun.delete(job);
      waiting -= burdenOf(job);
      try {
        await collect();
      } catch (error) {
        rethrowIfFatal(error, enclosure, options);
        job.fail(error);
      }
    }
  };
  for (const [done, job] of [...new Set(order)].entries()) {
    options.onProgress?.({ label: `Scanning ${job.name}`, done, total: jobs.length });
    begun.set(job, await job.begin().catch((error: unknown) => failure(job, error)));
    waiting += burdenOf(job);
    await collectDownTo(pool.size > 0 ? MOST_BYTES_WAITING : 0);
  }
  await collectDownTo(0);
}
