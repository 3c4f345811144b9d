import { getOrCreate } from '../../../base/collections';
import { findingIn } from '../../../protocol/places';
import type { SkillFinding } from '../../../protocol/findings';
import type { PluginDetails } from '../../../protocol/plugins';
import { mergePassages } from '../../../protocol/passages';
import type { ScanReport } from '../../model/report';
import { withUnreadServers } from './absent';

export type PluginReport = ScanReport & PluginDetails;
/** On a plugin's files outside its skills. */
export type OwnReport = Omit<PluginReport, 'own' | 'skills'>;

interface ScannedSkill {
  /** From the plugin's folder, with a closing slash. Empty when the plugin is itself a skill. */
  readonly folder: string;
  readonly report: ScanReport;
}

/** One report on all that a plugin installs, which remembers where each finding came from. */
export function withSkills(
  { clients, needs, components, ...own }: OwnReport,
  skills: readonly ScannedSkill[],
): PluginReport {
  const moved = skills.map(({ folder, report }) => ({ folder, report: movedInto(folder, report) }));
  const reports = [own, ...moved.map(({ report }) => report)];
  const findings: SkillFinding[] = [];
  const indices = new Map<string, number>();
  const partOf = ({ hasExecutableScripts, findings: found }: ScanReport): PluginDetails['own'] => ({
    hasExecutableScripts,
    findings: found.map((finding) => {
      const key = JSON.stringify([
        finding.ruleId,
        finding.severity,
        finding.message,
        finding.locations,
      ]);
      return getOrCreate(indices, key, () => findings.push(finding) - 1);
    }),
  });
  const parts = {
    own: partOf(own),
    skills: moved.map(({ folder, report }) => ({ name: report.name, folder, ...partOf(report) })),
  };
  // A file that was read twice keeps the less hopeful result, and its text if either kept that.
  const files = new Map<string, ScanReport['files'][number]>();
  for (const file of reports.flatMap((report) => report.files)) {
    const seen = files.get(file.path);
    files.set(
      file.path,
      seen?.status === 'not_inspected' ? { ...file, ...seen } : { ...seen, ...file },
    );
  }
  return {
    ...own,
    ...parts,
    hasExecutableScripts: reports.some((report) => report.hasExecutableScripts),
    findings,
    files: [...files.values()],
    passages: mergePassages(reports.map(({ passages }) => passages)),
    inventory: {
      observed: distinct(
        reports.flatMap(({ inventory }) => inventory.observed),
        ({ kind, value }) => `${kind} ${value}`,
      ),
      declared: distinct(
        reports.flatMap(({ inventory }) => inventory.declared),
        String,
      ),
    },
    dependencies: distinct(
      reports.flatMap(({ dependencies }) => dependencies),
      (entry) => JSON.stringify(entry),
    ),
    clients,
    needs,
    components: withUnreadServers(components, [...files.values()]),
  };
}

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

function movedInto(folder: string, report: ScanReport): ScanReport {
  const { findings, files, passages, inventory, dependencies } = report;
  return {
    ...report,
    findings: findings.map((finding) => findingIn(folder, finding)),
    files: files.map((file) => ({ ...file, path: folder + file.path })),
    passages: passages.map((passage) => ({ ...passage, file: folder + passage.file })),
    inventory: {
      ...inventory,
      observed: inventory.observed.map((entry) => ({
        ...entry,
        location: { ...entry.location, file: folder + entry.location.file },
      })),
    },
    dependencies: dependencies.map((entry) => ({ ...entry, manifest: folder + entry.manifest })),
  };
}
