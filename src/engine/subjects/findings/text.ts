import { SEVERITIES, type Severity } from '../../protocol/severity';
import { formatCount } from '../../protocol/text';
import type { FindingRow } from '../../protocol/views/rows';
import { describeDecision } from '../kind/exports';
import { type Sheet, type Style, styled } from '../kind/sheet';
import { joinFacts } from '../kind/text';
import { byUrgency } from './list';

const SEVERITY_STYLES: Readonly<Record<Severity, Style[]>> = {
  CRITICAL: ['bold', 'red'],
  HIGH: ['red'],
  MEDIUM: ['yellow'],
  LOW: [],
};

export function countBySeverity(rows: readonly FindingRow[]): string {
  const open = rows.filter(({ dismissed }) => !dismissed);
  const counts = SEVERITIES.map((level) => {
    const count = open.filter(({ severity }) => severity === level).length;
    return count > 0 && `${formatCount(count)} ${level.toLowerCase()}`;
  });
  const dismissed = rows.length - open.length;
  return joinFacts([...counts, dismissed > 0 && `${formatCount(dismissed)} dismissed`]) || 'None';
}

export function writeFindings(
  sheet: Sheet,
  rows: readonly FindingRow[],
  remedyOf: (index: number) => string | null | undefined,
): void {
  const worstFirst = [...rows.entries()].sort(([, a], [, b]) => byUrgency(a, b));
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
