import type { Member } from '../io/archives/member';
import type { ScanReport } from '../scan/model/report';
import { Copies } from './copies';
import { type Job, sizeOf } from './in-order';
import type { SkillFolder } from './layout';
import { nameOf, type Place, warnOfLostFiles, within, withoutBytes } from './place';
import { loadSkillFiles } from './skill-files';

type Submitted = Promise<{ readonly report: Promise<ScanReport> }>;

async function begin(
  members: readonly Member[],
  place: Place,
  copies = new Copies<Submitted>([]),
): Promise<() => Promise<ScanReport>> {
  const { harvest, options, pool, allowance } = place;
  harvest.noteSkill();
  const files = await loadSkillFiles(members, place.enclosure, options);
  const content = { fallbackName: nameOf(place), files };
  const { report } = await copies.once(members, content, () =>
    pool.submit(sizeOf(files), (scanner) => scanner.skill(content)),
  );
  const listed = withoutBytes(files);
  return async () => {
    const facts = await report;
    warnOfLostFiles(listed, place);
    return allowance.apply(facts);
  };
}

export async function scanOneSkill(members: readonly Member[], place: Place): Promise<ScanReport> {
  return (await begin(members, place))();
}

/** The scans of some skills' folders, which are yet to run. */
export interface SkillScans {
  readonly jobs: readonly Job[];
  /** By prefix, as the jobs are collected. A scan that failed leaves none. */
  readonly reports: ReadonlyMap<string, ScanReport>;
}

export function planSkillScans(skills: readonly SkillFolder[], place: Place): SkillScans {
  const reports = new Map<string, ScanReport>();
  const copies = new Copies<Submitted>(skills.map(({ members }) => members));
  const jobs = skills.map(({ prefix, members }): Job => {
    const folder = within(place, prefix);
    return {
      name: nameOf(folder),
      bytes: sizeOf(members),
      async begin() {
        const collect = await begin(members, folder, copies);
        return async () => void reports.set(prefix, await collect());
      },
      fail: (error) => place.harvest.fail((skills.length === 1 ? place : folder).source, error),
    };
  });
  return { jobs, reports };
}
