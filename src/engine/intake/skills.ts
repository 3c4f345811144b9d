import type { Member } from '../io/archives/member';
import type { ScanReport } from '../scan/model/report';
import { Copies } from './copies';
import { type Job, scanInOrder, sizeOf } from './in-order';
import type { ScannedFolder, SkillFolder } from './layout';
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

export async function scanSkills(
  skills: readonly SkillFolder[],
  place: Place,
): Promise<ScannedFolder[]> {
  const reports = new Map<SkillFolder, ScanReport>();
  const copies = new Copies<Submitted>(skills.map(({ members }) => members));
  const jobs = skills.map((skill): Job => {
    const folder = within(place, skill.prefix);
    return {
      name: nameOf(folder),
      bytes: sizeOf(skill.members),
      async begin() {
        const collect = await begin(skill.members, folder, copies);
        return async () => void reports.set(skill, await collect());
      },
      fail: (error) => place.harvest.fail((skills.length === 1 ? place : folder).source, error),
    };
  });
  await scanInOrder(jobs, place);
  return skills.map((skill) => ({ ...skill, report: reports.get(skill) }));
}
