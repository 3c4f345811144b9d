import type { SkillFacts } from '../subjects/skill/model';
import type { SkillFile } from '../protocol/findings';
import type { LoadParserFile, SkillPackage } from '../io/package';
import { collectFacts } from '../analysis/facts';
import { findAll } from './findings';
import { SentenceFinder } from '../analysis/prose/sentences';
import type { Rule } from './rule';
import { RULES } from './rules/table';

const finderFor = (rules: readonly Rule[]): SentenceFinder =>
  new SentenceFinder(rules.flatMap(({ phrases = [] }) => phrases));
const FINDERS = { prose: finderFor(RULES), code: finderFor(RULES.filter((rule) => rule.inCode)) };

/** Reads one skill without running any of it. */
export async function scanSkill(
  skill: SkillPackage,
  loadParserFile: LoadParserFile,
): Promise<SkillFacts> {
  const facts = await collectFacts(skill, FINDERS, loadParserFile);
  const findings = findAll(RULES, facts);
  const cited = new Set(
    findings.flatMap(({ locations, flow = [] }) => [...locations, ...flow]).map(({ file }) => file),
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
      ...(text !== undefined && cited.has(path) ? { text } : {}),
    };
  });
  return {
    name: facts.manifest.name,
    description: facts.manifest.description,
    origin: { producer: 'riskdeck' },
    hasExecutableScripts: files.some((file) => file.executable),
    findings,
    files,
    inventory: { observed: facts.code.capabilities, declared: [...facts.manifest.declared] },
    dependencies: facts.dependencies.flatMap(({ ecosystem, name, version, location }) =>
      version === undefined ? [] : [{ ecosystem, name, version, manifest: location.file }],
    ),
  };
}
