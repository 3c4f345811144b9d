import { BUCKET_LABELS } from '../protocol/alerts';
import type { Integrity } from '../protocol/integrity';
import type { Problem } from '../protocol/problem';
import { type RowQuery, rowsWhere } from '../protocol/query';
import { counted, formatCount, joinWithAnd } from '../protocol/text';
import { fixPage } from '../subjects/alerts/bindings/fix-list';
import { batchQuestions } from '../subjects/alerts/bindings/questions';
import { type BindingsState, bindingsState } from '../subjects/alerts/bindings/state';
import { bindingsCard, findingsCard } from './cards';
import { byUrgency } from '../subjects/findings/list';
import { type FindingsState, findingsState } from '../subjects/findings/state';
import type { GateResult } from '../policy/outcome';
import type { Snapshot } from './snapshot';
import type { Fix } from '../protocol/views/advice';
import type { FindingRow } from '../protocol/views/rows';
import type { QueueItem, SubjectCard, Tone } from '../protocol/views/summary';

const PER_SUBJECT = 5;
const TITLES_NAMED = 2;

/** The kinds of line, most urgent first. The three scales are never blended: only actions are ranked. */
const KINDS = {
  fixToday: { tone: 'danger', badge: BUCKET_LABELS.FIX_TODAY },
  blocked: { tone: 'danger', badge: 'Do not install' },
  mismatch: { tone: 'danger', badge: 'Mismatch' },
  gate: { tone: 'danger', badge: 'Gate failed' },
  critical: { tone: 'danger', badge: 'Critical' },
  unread: { tone: 'unknown', badge: 'Not loaded' },
  reopened: { tone: 'unknown', badge: 'Reopened' },
  inconclusive: { tone: 'unknown', badge: 'Inconclusive' },
  review: { tone: 'unknown', badge: BUCKET_LABELS.REVIEW },
  high: { tone: 'caution', badge: 'High' },
  caution: { tone: 'caution', badge: 'Caution' },
  schedule: { tone: 'caution', badge: BUCKET_LABELS.SCHEDULE },
} as const satisfies Record<string, { tone: Tone; badge: string }>;

interface Line {
  readonly kind: keyof typeof KINDS;
  readonly action: string;
  readonly reason: string;
  readonly query?: RowQuery;
  readonly rowId?: string;
}

export function buildQueue(snapshot: Snapshot, problems: readonly Problem[]): QueueItem[] {
  const placed: { line: Line; card: SubjectCard | null }[] = problems
    .filter(({ level }) => level === 'error')
    .map(({ source, message }) => ({
      card: null,
      line: { kind: 'unread', action: `${source} did not load`, reason: message },
    }));
  for (const subject of snapshot.workspace.subjects) {
    const { card, lines } =
      subject.kind === 'alerts'
        ? alertLines(bindingsState(snapshot, subject))
        : findingLines(findingsState(snapshot, subject));
    for (const line of lines) placed.push({ line, card });
  }
  const order = Object.keys(KINDS);
  const risk = (card: SubjectCard | null): number =>
    card?.kind === 'skill' ? (card.score ?? 0) : 0;
  return placed
    .map((entry, index) => ({ ...entry, id: `${entry.card?.id ?? 'file'}-${index}` }))
    .sort(
      (a, b) =>
        order.indexOf(a.line.kind) - order.indexOf(b.line.kind) || risk(b.card) - risk(a.card),
    )
    .map(({ id, card, line: { kind, action, reason, query = null, rowId = null } }) => ({
      id,
      ...KINDS[kind],
      action,
      reason,
      subject: card && { id: card.id, kind: card.kind, name: card.name },
      query,
      rowId,
    }));
}

interface Lines {
  readonly card: SubjectCard;
  readonly lines: readonly Line[];
}

function commonLines(
  { name }: SubjectCard,
  { integrity, inconclusive }: { integrity: Integrity; inconclusive: string | null },
  gates: readonly GateResult[],
  reopened: number,
): Line[] {
  const lines: Line[] = [];
  const [difference] = integrity.differences;
  if (integrity.status === 'mismatch' && difference) {
    const reason = `It states ${difference.stated} where its findings give ${difference.recomputed} (${difference.field}).`;
    lines.push({ kind: 'mismatch', action: `Get a fresh report on ${name}`, reason });
  }
  const failed = gates.filter(({ passed }) => !passed);
  if (failed.length > 0) {
    const action = `Hold ${name} back: it fails ${counted(failed.length, 'gate')}`;
    lines.push({ kind: 'gate', action, reason: failed.map(({ message }) => message).join(' ') });
  }
  if (inconclusive !== null)
    lines.push({
      kind: 'inconclusive',
      action: `Do not take ${name} as clean`,
      reason: inconclusive,
    });
  if (reopened > 0) {
    lines.push({
      kind: 'reopened',
      action: `Decide again on ${counted(reopened, 'reopened item')}`,
      reason: 'The decision has expired, or the evidence is worse than when it was made.',
      query: rowsWhere({ decision: ['reopened'] }),
    });
  }
  return lines;
}

function findingLines(state: FindingsState): Lines {
  const { recorded, rows } = state;
  const card = findingsCard(state);
  const lines = commonLines(
    card,
    recorded.assessment,
    state.gates,
    rows.filter((row) => row.decision?.reopened).length,
  );
  const { name, reason, tone } = card;
  if (recorded.kind === 'skill') {
    if (tone === 'danger')
      lines.push({
        kind: 'blocked',
        action: `Reject ${name}, and remove it wherever it runs`,
        reason,
      });
    else if (recorded.assessment.risk.severity !== 'LOW')
      lines.push({ kind: 'caution', action: `Read ${name} before installing it`, reason });
    return { card, lines };
  }
  const open = rows.map((row, index) => ({ row, index })).filter(({ row }) => !row.dismissed);
  const critical = open
    .filter(({ row }) => row.severity === 'CRITICAL')
    .sort((a, b) => byUrgency(a.row, b.row));
  for (const { row, index } of critical.slice(0, PER_SUBJECT)) {
    const remedy = recorded.facts.findings[index]?.recommendation ?? '';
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
      reason: nameSome(critical.slice(PER_SUBJECT)),
      query: rowsWhere({ severity: ['CRITICAL'] }),
    });
  }
  const high = open.filter(({ row }) => row.severity === 'HIGH');
  const graded = `${card.verdict}, scoring ${card.score ?? 0} of 100.`;
  if (high.length > 0) {
    lines.push({
      kind: 'high',
      action: `Fix ${counted(high.length, 'high finding')}`,
      reason: `${nameSome(high)} ${graded}`,
      query: rowsWhere({ severity: ['HIGH'] }),
    });
  } else if (critical.length === 0 && recorded.assessment.score.overall < 80) {
    lines.push({
      kind: 'caution',
      action: `Work through the findings on ${name}`,
      reason: `${graded} ${reason}`,
    });
  }
  return { card, lines };
}

function nameSome(findings: readonly { row: FindingRow }[]): string {
  const titles = findings.slice(0, TITLES_NAMED).map(({ row }) => `“${row.title}”`);
  const rest = findings.length - titles.length;
  return `${joinWithAnd(rest > 0 ? [...titles, `${formatCount(rest)} more`] : titles)}.`;
}

function describeGain({ upgrade, clears }: Fix): string {
  if (upgrade === null) return 'The report names no fixed version.';
  const lesser = clears.REVIEW + clears.SCHEDULE;
  const others = lesser > 0 ? ` and ${formatCount(lesser)} less urgent` : '';
  return `Clears ${counted(clears.FIX_TODAY, 'verdict')} due today${others}.`;
}

function alertLines(state: BindingsState): Lines {
  const card = bindingsCard(state);
  const lines = commonLines(card, state.assessment, state.gates, state.reopened);
  const { FIX_TODAY: today, REVIEW: reviews, SCHEDULE: scheduled } = state.assessment.openBuckets;
  const urgent =
    today > 0
      ? fixPage(state, 0, PER_SUBJECT).fixes.filter(({ clears }) => clears.FIX_TODAY > 0)
      : [];
  let left = today;
  for (const fix of urgent) {
    const { action, because, query, clears } = fix;
    left -= clears.FIX_TODAY;
    lines.push({
      kind: 'fixToday',
      action,
      reason: `${because} ${describeGain(fix)}`,
      query,
    });
  }
  if (left > 0) {
    lines.push({
      kind: 'fixToday',
      action: `Fix ${counted(left, 'more verdict')} today`,
      reason: 'The fix list groups them by package.',
      query: rowsWhere({ bucket: ['FIX_TODAY'] }),
    });
  }
  if (reviews > 0) {
    const [best] = batchQuestions(state);
    const reason = best
      ? `${best.question} The answer settles ${best.settlesAtLeast < best.settlesAtMost ? 'up to ' : ''}${formatCount(best.settlesAtMost)} of them.`
      : 'Evidence is missing, and nothing rules the risk out.';
    lines.push({
      kind: 'review',
      action: `Resolve ${counted(reviews, 'verdict')} under review`,
      reason,
      query: rowsWhere({ bucket: ['REVIEW'] }),
    });
  }
  if (scheduled > 0) {
    lines.push({
      kind: 'schedule',
      action: `Plan fixes for ${counted(scheduled, 'verdict')}`,
      reason: 'They need fixing, but not today. The fix list groups them by package.',
      query: rowsWhere({ bucket: ['SCHEDULE'] }),
    });
  }
  return { card, lines };
}
