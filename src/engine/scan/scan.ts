import type { PackageFacts } from '../analysis/facts';
import type { LoadParserFile, SkillPackage } from '../io/package';
import type { SkillFile } from '../protocol/findings';
import { findingsOf } from './combine/findings';
import { keptInBand, onePerAct } from './combine/weight';
import type { ScanReport } from './model/report';
import type { WeighedHit } from './model/rule';
import { passagesOf } from './passages';
import { analyse, judge } from './run';
import { SKILL } from './targets/skill';
import { withNamedHosts } from '../analysis/pages/hosts';
import { contentsOfFiles } from './contents';

/** Reads one skill without running any of it. */
export async function scanSkill(
  skill: SkillPackage,
  loadParserFile: LoadParserFile,
): Promise<ScanReport> {
  const facts = await analyse(SKILL, skill, loadParserFile);
  return { ...reportOf(facts, judge(SKILL, facts)), contents: contentsOfFiles(skill.files) };
}

export function reportOf(
  facts: PackageFacts,
  hits: readonly WeighedHit[],
  hasExecutableScripts = facts.files.some((file) => file.executable),
): ScanReport {
  const findings = keptInBand(
    findingsOf(onePerAct(hits)),
    hasExecutableScripts,
    hits.map(({ rule }) => rule),
  );
  const files = facts.files.map(({ path, size, executable, text, ...file }): SkillFile => {
    const unread = facts.code.notInspected.get(path);
    const reason = unread ?? file.reason;
    return {
      path,
      bytes: size,
      executable,
      status: unread === undefined ? file.status : 'not_inspected',
      ...(reason === undefined ? {} : { reason }),
      ...(text === undefined ? {} : { text }),
    };
  });
  return {
    name: facts.manifest.name,
    description: facts.manifest.description,
    origin: { producer: 'riskdeck' },
    hasExecutableScripts,
    findings,
    files,
    inventory: {
      observed: withNamedHosts(facts.code.capabilities, facts.pages),
      declared: [...facts.manifest.declared],
    },
    passages: passagesOf(facts),
    dependencies: facts.dependencies.flatMap(({ ecosystem, name, version, location }) =>
      version === undefined ? [] : [{ ecosystem, name, version, manifest: location.file }],
    ),
  };
}
