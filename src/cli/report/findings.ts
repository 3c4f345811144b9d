import { at, groupBy } from '../../engine/base/collections';
import { describeDecision } from '../../engine/output/exports/findings';
import { CATEGORIES, CATEGORY_KEYS } from '../../engine/protocol/categories';
import { PARTITION_KEYS, PARTITIONS } from '../../engine/protocol/servers';
import { SEVERITIES, severityRank, type Severity } from '../../engine/protocol/severity';
import { counted, formatCount } from '../../engine/protocol/text';
import type { ServerResult, SkillResult } from '../../engine/workspace/results';
import type { FindingRow } from '../../engine/protocol/views/rows';
import type { Style } from '../terminal';
import { joinFacts, trustFacts, writeDifferences } from './parts';
import { styled, type Fact, type Sheet } from './sheet';

const SEVERITY_STYLES: Readonly<Record<Severity, Style[]>> = {
  CRITICAL: ['bold', 'red'],
  HIGH: ['red'],
  MEDIUM: ['yellow'],
  LOW: [],
};
const CAPABILITY_LABELS = {
  commands: 'Runs',
  hosts: 'Reaches',
  variables: 'Reads',
  writes: 'Writes',
  packages: 'Installs',
} as const;
const VALUES_SHOWN = 8;

export function writeSkill(sheet: Sheet, { card, facts, assessment, rows }: SkillResult): void {
  const { risk, sum, published, integrity } = assessment;
  const terms = sum.terms.map(({ label, value }) => `${label}: ${value}`).join('; ');
  const skipped = facts.files.filter(({ status }) => status === 'not_inspected');
  const capabilities = groupBy(facts.inventory?.observed ?? [], ({ kind }) => kind);
  sheet.facts([
    [
      'Risk score',
      `${risk.score} of 100 (lower is better): ${risk.severity}, ${risk.recommendation}`,
    ],
    ['Sum', rows.length > 0 ? `${sum.formula}. ${terms}` : null],
    [
      'Published',
      published && `${published.score}, ${published.recommendation} by the published formula`,
    ],
    ['Findings', countBySeverity(rows)],
    ...trustFacts(integrity, assessment.inconclusive, card.reason),
    ['Note', assessment.caveat],
    [
      'Coverage',
      facts.inventory &&
        `${counted(facts.files.length, 'file')}, ${skipped.length > 0 ? formatCount(skipped.length) : 'none'} left uninspected`,
    ],
    ...[...capabilities].map(([kind, observed]): Fact => {
      const shown = observed.slice(0, VALUES_SHOWN).map(({ value }) => value);
      const more = observed.length - shown.length;
      return [CAPABILITY_LABELS[kind], shown.join(', ') + (more > 0 ? ` and ${more} more` : '')];
    }),
  ]);
  writeDifferences(sheet, integrity);
  writeFindings(sheet, rows, (index) => at(facts.findings, index).remedy);
  sheet.list(
    'Not inspected',
    skipped.map(({ path, reason }) => ({ cells: [path], notes: reason ? [reason] : [] })),
  );
}

export function writeServer(sheet: Sheet, { card, facts, assessment, rows }: ServerResult): void {
  const { score, score_breakdown: breakdown, score_v2: v2, categories, integrity } = assessment;
  const partitions = PARTITION_KEYS.map((key) => `${PARTITIONS[key].label} ${breakdown[key]}`);
  const scored = CATEGORY_KEYS.filter((key) => categories[key] > 0).map(
    (key) => `${CATEGORIES[key].label} ${categories[key]}/${CATEGORIES[key].cap}`,
  );
  const outside = assessment.uncategorised;
  sheet.facts([
    [
      'Score',
      `${score.overall} of 100 (higher is better): grade ${assessment.grade}, ${assessment.posture}`,
    ],
    ['Partitions', joinFacts(partitions)],
    ['Risk v2', v2 && `${formatCount(v2.absolute_risk)} (lower is better): ${v2.risk_level}`],
    ['Categories', joinFacts([...scored, outside > 0 && `${counted(outside, 'finding')} in none`])],
    ['Findings', countBySeverity(rows)],
    ...trustFacts(integrity, assessment.inconclusive, card.reason),
    ['Note', assessment.caveat],
  ]);
  writeDifferences(sheet, integrity);
  writeFindings(sheet, rows, (index) => at(facts.findings, index).recommendation);
}

function countBySeverity(rows: readonly FindingRow[]): string {
  const open = rows.filter(({ dismissed }) => !dismissed);
  const counts = SEVERITIES.map((level) => {
    const count = open.filter(({ severity }) => severity === level).length;
    return count > 0 && `${formatCount(count)} ${level.toLowerCase()}`;
  });
  const dismissed = rows.length - open.length;
  return joinFacts([...counts, dismissed > 0 && `${formatCount(dismissed)} dismissed`]) || 'None';
}

function writeFindings(
  sheet: Sheet,
  rows: readonly FindingRow[],
  remedyOf: (index: number) => string | null | undefined,
): void {
  const worstFirst = [...rows.entries()].sort(
    ([, a], [, b]) =>
      Number(a.dismissed) - Number(b.dismissed) ||
      severityRank(b.severity) - severityRank(a.severity) ||
      b.points - a.points,
  );
  const shown = worstFirst.slice(0, sheet.top).map(([index, row]) => {
    const others = row.locations > 1 ? ` and ${formatCount(row.locations - 1)} more` : '';
    const styles: Style[] = row.dismissed ? ['dim'] : SEVERITY_STYLES[row.severity];
    return {
      cells: [styled(row.severity, ...styles), row.title],
      notes: [
        joinFacts([row.place + others, row.rule, describeDecision(row.decision)]),
        row.dismissed ? '' : (remedyOf(index) ?? ''),
      ],
    };
  });
  sheet.list('Findings', shown, rows.length);
}
