import { sum } from '../../base/collections';
import { SCRIPT_FACTOR, SKILL_POINTS } from '../../protocol/points';
import { severityRank } from '../../protocol/severity';
import { assessSkill } from '../skill/assess';
import type { SkillAssessment } from '../skill/model/assessment';
import { type Entry, entriesOf, worstSeverity } from '../skill/model/score';
import type { PluginFacts } from './facts';

export interface PluginAssessment extends SkillAssessment {
  /** The skill whose findings count beside the plugin's own; null when none adds to the score. */
  readonly countedSkill: string | null;
}

/**
 * The skill formula over the plugin's own findings and those of one skill: whichever gives the most.
 * So a plugin scores no less than its worst skill, and a hundred mild skills weigh as one.
 */
export function assessPlugin(facts: PluginFacts, without?: ReadonlySet<number>): PluginAssessment {
  const open = new Map(entriesOf(facts, without).map((entry) => [entry.index, entry]));
  const openIn = (part: PluginFacts['own']): Entry[] =>
    part.findings.flatMap((index) => open.get(index) ?? []);
  const own = openIn(facts.own);
  const worst = [{ ...facts.own, findings: [], name: null }, ...facts.skills]
    .map((skill) => {
      const theirs = openIn(skill);
      const entries = [
        ...theirs,
        ...own.filter((entry) => !theirs.some((other) => covers(other, entry))),
      ];
      const scripts = facts.own.hasExecutableScripts || skill.hasExecutableScripts;
      const points = sum(entries.map(({ finding }) => SKILL_POINTS[finding.severity]));
      return {
        name: theirs.length > 0 ? skill.name : null,
        entries,
        scripts,
        total: points * (scripts ? SCRIPT_FACTOR : 1),
      };
    })
    .reduce((best, next) => (next.total > best.total ? next : best));
  const counted = new Set(worst.entries.map(({ index }) => index));
  const others = new Set([...facts.findings.keys()].filter((index) => !counted.has(index)));
  return {
    ...assessSkill({ ...facts, hasExecutableScripts: worst.scripts }, others),
    worstSeverity: worstSeverity([...open.values()]),
    countedSkill: worst.name,
  };
}

/** As within a skill, repeats of one behaviour count once. */
function covers({ finding: one }: Entry, { finding: other }: Entry): boolean {
  return one.ruleId === other.ruleId && severityRank(one.severity) >= severityRank(other.severity);
}
