import { sum } from '../base/collections';
import type { Member } from '../io/archives/member';
import { rethrowIfFatal } from '../io/archives/unpack';
import type { ScanReport } from '../scan/model/report';
import type { ScannedFolder, SkillFolder } from './layout';
import { nameOf, type Place, warnOfLostFiles, within } from './place';
import { loadSkillFiles } from './skill-files';

/** Reports that may wait behind a slow one, with all their text. */
const MOST_WAITING = 64;

/** Takes a scan's result. Whatever depends on the order of skills happens here. */
type Collect = () => Promise<ScanReport>;

async function begin(members: readonly Member[], place: Place): Promise<Collect> {
  const { harvest, options, pool, allowance } = place;
  harvest.noteSkill();
  const [files] = await Promise.all([
    loadSkillFiles(members, place.enclosure, options),
    import('../scan/scan'),
  ]);
  const { report } = await pool.submit({ fallbackName: nameOf(place), files });
  const listed = files.map(({ path, unreadable }) => ({ path, unreadable }));
  return async () => {
    const facts = await report;
    warnOfLostFiles(listed, place);
    return allowance.apply(facts);
  };
}

export async function scanOneSkill(members: readonly Member[], place: Place): Promise<ScanReport> {
  return (await begin(members, place))();
}

/** Results and problems come in the order given, whichever thread finishes first. */
export async function scanSkills(
  skills: readonly SkillFolder[],
  place: Place,
): Promise<ScannedFolder[]> {
  const { enclosure, harvest, options, pool } = place;
  if (skills.length > 1 || place.isOneOfMany)
    pool.expect(sum(skills.flatMap(({ members }) => members.map(({ size }) => size))));
  const scanned: ScannedFolder[] = [];
  const waiting: { skill: SkillFolder; collect: Collect }[] = [];
  const collectAllBut = async (left: number): Promise<void> => {
    for (const { skill, collect } of waiting.splice(0, Math.max(0, waiting.length - left))) {
      const report = await collect().catch((error: unknown) => {
        rethrowIfFatal(error, enclosure, options);
        harvest.fail(within(place, skills.length === 1 ? '' : skill.prefix).source, error);
        return undefined;
      });
      scanned.push({ ...skill, report });
    }
  };
  for (const [done, skill] of skills.entries()) {
    const folder = within(place, skill.prefix);
    options.onProgress?.({ label: `Scanning ${nameOf(folder)}`, done, total: skills.length });
    const collect = await begin(skill.members, folder).catch((error: unknown): Collect => {
      rethrowIfFatal(error, enclosure, options);
      return () => Promise.reject(error instanceof Error ? error : new Error(String(error)));
    });
    waiting.push({ skill, collect });
    await collectAllBut(pool.capacity > 0 ? MOST_WAITING : 0);
  }
  await collectAllBut(0);
  return scanned;
}
