// What every kind of subject shows in the same way.
import type { GateResult } from '../../engine/policy/outcome';
import type { Integrity } from '../../engine/protocol/integrity';
import type { SubjectCard, Tone } from '../../engine/protocol/views/summary';
import type { Style } from '../terminal';
import { styled, type Cell, type Fact, type Sheet } from './sheet';

const KIND_LABELS = { skill: 'Skill', mcp_server: 'MCP server', alerts: 'Alerts' } as const;
const TONE_STYLES: Readonly<Record<Tone, Style>> = {
  danger: 'red',
  unknown: 'magenta',
  caution: 'yellow',
  ok: 'green',
};

export function verdictCell({ verdict, tone }: SubjectCard): Cell {
  return styled(verdict, 'bold', TONE_STYLES[tone]);
}

export function writeHeadline(sheet: Sheet, card: SubjectCard): void {
  sheet.title(
    styled(card.name, 'bold'),
    styled(`${KIND_LABELS[card.kind]} · ${card.source}`, 'dim'),
  );
  sheet.blank();
  sheet.table([{ cells: [verdictCell(card)] }, { cells: [card.reason] }]);
}

/** Whatever bears on how far the numbers can be believed. */
export function trustFacts(
  { status, explanation }: Integrity,
  inconclusive: string | null,
  reason: string,
): Fact[] {
  const text = `${status}. ${explanation}`.replace(/^./, (first) => first.toUpperCase());
  const isNews = inconclusive !== null && !reason.includes(inconclusive);
  return [
    ['Integrity', status === 'mismatch' ? styled(text, 'red') : text],
    ['Inconclusive', isNews ? styled(inconclusive, 'magenta') : null],
  ];
}

export function writeDifferences(sheet: Sheet, { differences }: Integrity): void {
  sheet.list(
    'Stated values that do not follow',
    differences.map(({ field, stated, recomputed }) => ({
      cells: [`${field}: stated ${stated}, recomputed ${recomputed}`],
    })),
  );
}

export function writeGates(sheet: Sheet, gates: readonly GateResult[]): void {
  if (gates.length === 0) return;
  sheet.section(
    'Gates',
    gates.map(({ passed, label, value, limit }) => ({
      cells: [
        passed ? styled('Passed', 'green') : styled('Failed', 'bold', 'red'),
        label,
        `${value} (passes: ${limit})`,
      ],
    })),
  );
}

export function joinFacts(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
