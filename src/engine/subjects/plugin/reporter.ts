import { groupBy } from '../../base/collections';
import { COMPONENT_LABELS } from '../../protocol/plugin-words';
import type { Component } from '../../protocol/plugins';
import { formatCount } from '../../protocol/text';
import type { FindingsResult } from '../findings/exports';
import { findingsReporter } from '../findings/reporter';
import { type Block, BLOCK_ROWS, tableBlocks } from '../kind/exports';
import { likenessOfHolders } from '../kind/holders';
import { skillMembers, skillWithoutSource } from '../skill/exports';
import { SKILL_REPORTING } from '../skill/reporter';
import { packageThings } from '../skill/terms';
import { writeSkill } from '../skill/text';
import { type PluginAssessment, pluginScoring } from './assess';
import { pluginEquipment } from './equipment';
import type { PluginFacts } from './facts';
import { pluginAbilities } from './abilities';

type PluginResult = FindingsResult<'plugin', PluginFacts, PluginAssessment>;

const RUNS_SHOWN = 200;

const startupsOf = ({ components }: PluginFacts): Component[] =>
  components.filter(({ when }) => when !== undefined);

function census({ components }: PluginFacts): string {
  const byKind = groupBy(components, ({ kind }) => kind);
  return Array.from(
    byKind,
    ([kind, { length }]) => `${COMPONENT_LABELS[kind]}: ${formatCount(length)}`,
  ).join('; ');
}

const reporter = findingsReporter<'plugin', PluginFacts, PluginAssessment>({
  ...SKILL_REPORTING,
  label: 'Plugin',
  scoring: pluginScoring,
  likeness: (_, earlier, next) =>
    earlier.facts.name === next.facts.name ? likenessOfHolders(earlier, next) : 0,
  lines(result) {
    // A skill that needs reading has its own line.
    const isOwn = result.facts.own.findings.some((index) => (result.rows[index]?.points ?? 0) > 0);
    return isOwn || result.card.tone === 'danger' ? SKILL_REPORTING.lines(result) : [];
  },
  abilities: pluginAbilities,
  things: (facts) => [
    ...packageThings(facts),
    ...facts.components
      .filter(({ kind }) => kind !== 'skill')
      .map(({ kind, name, file, runs }) => ({
        badge: 'Component',
        title: runs === undefined ? name : `${name}: ${runs}`,
        detail: `${COMPONENT_LABELS[kind]} in ${file}`,
      })),
  ],
  equipment: ({ facts, inconclusive }) => pluginEquipment(facts, inconclusive),
  json(result, mask) {
    const { clients, components, files } = result.facts;
    return {
      ...skillMembers(result, mask),
      counted_skill: mask.data(result.assessment.countedSkill),
      clients,
      components: mask.data(components),
      files: mask.data(files.map(({ path, status }) => ({ path, status }))),
    };
  },
  text(sheet, result) {
    const { facts, assessment } = result;
    sheet.list(
      'Runs by itself',
      startupsOf(facts).map(({ kind, name, when = '', runs, file }) => ({
        cells: [`${COMPONENT_LABELS[kind]} ${name}`, when],
        notes: [runs ?? file],
      })),
    );
    sheet.facts([
      ['Installs', census(facts) || 'No component was found'],
      ['Worst skill', assessment.countedSkill],
    ]);
    writeSkill(sheet, result);
  },
  withoutSource: (facts, mask) => ({ ...facts, ...skillWithoutSource(facts, mask) }),
});

function blocks(result: PluginResult): Block[] {
  const startups = startupsOf(result.facts);
  const rows = startups
    .slice(0, BLOCK_ROWS)
    .map(({ kind, name, when = '', runs, file }) => [
      when,
      `${COMPONENT_LABELS[kind]} ${name}`,
      runs === undefined || runs.length > RUNS_SHOWN ? `See ${file}` : runs,
    ]);
  return [
    ...tableBlocks(['Runs by itself', 'What', 'Command or address'], rows, startups.length, 'part'),
    ...reporter.blocks(result),
  ];
}

export const pluginReporter = { ...reporter, blocks };
