import { rowsWhere } from '../../protocol/query';
import { counted, nameSome } from '../../protocol/text';
import type { FindingRow } from '../../protocol/views/rows';
import { byUrgency } from '../findings/list';
import { PER_SUBJECT, type QueueLine } from '../kind/queue';
import type { ServerResult } from './exports';

const TITLES_NAMED = 2;

export function serverLines({ card, facts, assessment, rows }: ServerResult): QueueLine[] {
  const { name, reason } = card;
  const lines: QueueLine[] = [];
  const open = rows.map((row, index) => ({ row, index })).filter(({ row }) => !row.dismissed);
  const critical = open
    .filter(({ row }) => row.severity === 'CRITICAL')
    .sort((a, b) => byUrgency(a.row, b.row));
  for (const { row, index } of critical.slice(0, PER_SUBJECT)) {
    const remedy = facts.findings[index]?.recommendation ?? '';
    lines.push({
      kind: 'critical',
      action: remedy.replace(/\.$/, '') || 'Fix a critical finding',
      reason: row.title.replace(/\.?$/, '.'),
      rowId: row.id,
    });
  }
  if (critical.length > PER_SUBJECT) {
    const action = `Fix ${counted(critical.length - PER_SUBJECT, 'more critical finding')}`;
    lines.push({
      kind: 'critical',
      action,
      reason: titlesOf(critical.slice(PER_SUBJECT)),
      query: rowsWhere({ severity: ['CRITICAL'] }),
    });
  }
  const high = open.filter(({ row }) => row.severity === 'HIGH');
  const graded = `${card.verdict}, scoring ${card.score ?? 0} of 100.`;
  if (high.length > 0) {
    lines.push({
      kind: 'high',
      action: `Fix ${counted(high.length, 'high finding')}`,
      reason: `${titlesOf(high)} ${graded}`,
      query: rowsWhere({ severity: ['HIGH'] }),
    });
  } else if (critical.length === 0 && assessment.score.overall < 80) {
    lines.push({
      kind: 'caution',
      action: `Work through the findings on ${name}`,
      reason: `${graded} ${reason}`,
    });
  }
  return lines;
}

function titlesOf(findings: readonly { row: FindingRow }[]): string {
  const titles = findings.map(({ row }) => `“${row.title}”`);
  return `${nameSome(titles, TITLES_NAMED)}.`;
}
