import { at, sum, unique } from '../../base/collections';
import { BLOCKING_SCORE, SCRIPT_FACTOR, SKILL_POINTS } from '../../protocol/points';
import { severityRank } from '../../protocol/severity';
import { counted, nameSome } from '../../protocol/text';
import { showsMalice } from '../../scan/combine/weight';
import type { Scoring } from '../findings/scoring';
import { assessSkill } from '../skill/assess';
import type { SkillAssessment } from '../skill/model/assessment';
import { type Entry, entriesOf, leastScore, worstSeverity } from '../skill/model/score';
import { skillScoring } from '../skill/scoring';
import type { PluginFacts } from './facts';

export interface PluginAssessment extends SkillAssessment {
  /** The skill whose findings count beside the plugin's own; null when none adds to the score. */
  readonly countedSkill: string | null;
}

interface Sum {
  readonly name: string | null;
  readonly entries: Entry[];
  readonly scripts: boolean;
  readonly total: number;
}

function sumOf(name: string | null, entries: Entry[], scripts: boolean): Sum {
  const points = sum(entries.map(({ finding }) => SKILL_POINTS[finding.severity]));
  return { name, entries, scripts, total: points * (scripts ? SCRIPT_FACTOR : 1) };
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
      const name = theirs.length > 0 ? skill.name : null;
      const both = sumOf(
        name,
        entries,
        facts.own.hasExecutableScripts || skill.hasExecutableScripts,
      );
      // Findings in different parts are no plot, so they block only if those of one part do.
      const isMalicious = [own, theirs].some((part) =>
        showsMalice(part.map(({ finding }) => finding)),
      );
      const tips = both.total >= BLOCKING_SCORE && !isMalicious;
      return tips && name !== null ? sumOf(name, theirs, skill.hasExecutableScripts) : both;
    })
    .reduce((best, next) => (next.total > best.total ? next : best));
  const scored = new Set(worst.entries.map(({ index }) => index));
  const others = new Set([...facts.findings.keys()].filter((index) => !scored.has(index)));
  const least = [facts.own, ...facts.skills].reduce((most, part) => {
    const all = part.findings.map((index) => at(facts.findings, index));
    return Math.max(most, leastScore(all, openIn(part), part.hasExecutableScripts));
  }, 0);
  const gap = unreadParts(facts);
  return {
    ...assessSkill({ ...facts, hasExecutableScripts: worst.scripts }, others, { least, gap }),
    worstSeverity: worstSeverity([...open.values()]),
    countedSkill: worst.name,
  };
}

function unreadParts({ components, needs = [] }: PluginFacts): string {
  const servers = unique(components.flatMap(({ name, unread }) => (unread ? name : [])));
  return [
    servers.length > 0 &&
      `It uses ${counted(servers.length, 'MCP server')} whose code is not in the plugin and was not read (${nameSome(servers)}).`,
    needs.length > 0 &&
      `It installs ${counted(needs.length, 'other plugin')}, which this verdict does not cover (${nameSome(needs)}).`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** As within a skill, repeats of one behaviour count once. */
function covers({ finding: one }: Entry, { finding: other }: Entry): boolean {
  return one.ruleId === other.ruleId && severityRank(one.severity) >= severityRank(other.severity);
}

export const pluginScoring: Scoring<PluginFacts, PluginAssessment> = {
  ...skillScoring,
  assess: assessPlugin,
};
