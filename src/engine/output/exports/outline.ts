// The triage report as headings, sentences and tables, before any markup. All of it is masked.
import type { Masker } from '../sharing/masker';
import { BUCKETS } from '../../protocol/alerts';
import { counted, formatCount, oneLine, truncate } from '../../protocol/text';
import type {
  AlertsResult,
  ServerResult,
  SkillResult,
  SubjectResult,
} from '../../workspace/results';
import type { FeedStatus } from '../../protocol/views/summary';
import { describeDecision, listFindings } from './findings';

export type Block =
  | { readonly kind: 'heading' | 'paragraph'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | {
      readonly kind: 'table';
      readonly columns: readonly string[];
      readonly rows: readonly (readonly string[])[];
    };

const ROWS_SHOWN = 25;
const FIXES_SHOWN = 10;
const CELL_LENGTH = 300;

const KIND_NAMES = { skill: 'Skill', mcp_server: 'MCP server', alerts: 'Dependency alerts' };

/** Masked, on one line, and with nothing invisible in it. */
export function plainLine(text: string, mask: Masker): string {
  return oneLine(mask.text(text));
}

export function overviewBlock(subjects: readonly SubjectResult[], mask: Masker): Block {
  const rows = subjects.map((subject) => {
    const { card, gates } = subject;
    const failed = gates.filter(({ passed }) => !passed).length;
    return [
      card.name,
      KIND_NAMES[card.kind],
      card.verdict,
      scoreOf(subject),
      card.integrity,
      gates.length === 0 ? 'none set' : failed === 0 ? 'passed' : `${failed} failed`,
    ];
  });
  const columns = ['Subject', 'Kind', 'Verdict', 'Score', 'Integrity', 'Gates'];
  return maskBlock({ kind: 'table', columns, rows }, mask);
}

export function subjectBlocks(subject: SubjectResult, mask: Masker): Block[] {
  const { card, gates } = subject;
  const { integrity, inconclusive } = subject.kind === 'alerts' ? subject.view : subject.assessment;
  const isInDoubt = integrity.status === 'mismatch' || integrity.status === 'unverifiable';
  const cautions = [
    ...gates.filter(({ passed }) => !passed).map(({ message }) => `Gate failed: ${message}`),
    ...(inconclusive === null ? [] : [`Inconclusive: ${inconclusive}`]),
    ...(isInDoubt ? [`Integrity ${integrity.status}: ${integrity.explanation}`] : []),
    ...integrity.differences
      .slice(0, FIXES_SHOWN)
      .map(({ field, stated, recomputed }) => `${field}: stated ${stated}, found ${recomputed}`),
  ];
  const blocks: Block[] = [
    { kind: 'heading', text: `${card.name}: ${card.verdict}` },
    { kind: 'paragraph', text: card.reason },
    ...list(cautions),
    ...(subject.kind === 'alerts' ? alertBlocks(subject) : findingBlocks(subject)),
  ];
  return blocks.map((block) => maskBlock(block, mask));
}

function scoreOf({ kind, card: { score } }: SubjectResult): string {
  if (score === null) return '';
  return `${score} of 100 (${kind === 'skill' ? 'lower' : 'higher'} is better)`;
}

function findingBlocks(subject: SkillResult | ServerResult): Block[] {
  const findings = listFindings(subject);
  const rows = findings
    .slice(0, ROWS_SHOWN)
    .map(({ row, remedy }) => [
      row.severity,
      row.title,
      row.place,
      describeDecision(row.decision) || remedy,
    ]);
  const columns = ['Severity', 'Finding', 'Where', 'Remedy or decision'];
  return table(columns, rows, findings.length, 'finding');
}

function alertBlocks({ view, stats, alerts, fixes }: AlertsResult): Block[] {
  const rows: string[][] = [];
  for (const { bindings } of alerts('urgency')) {
    for (const { row } of bindings) {
      if (row.bucket === 'DEFER') continue;
      const why = describeDecision(row.decision) || row.rationale;
      rows.push([row.bucket, row.vulnId, row.packageName, row.context, why]);
    }
    if (rows.length >= ROWS_SHOWN) break;
  }
  const dated = (name: string, feed: FeedStatus | null): string =>
    feed ? `${name} of ${feed.date ?? 'an unknown date'}` : `no ${name} data`;
  const counts = BUCKETS.map((bucket) => `${formatCount(stats.buckets[bucket])} ${bucket}`);
  const invented = view.card.role === 'sample' ? ', both invented for the sample' : '';
  const evidence = `${dated('KEV', view.threat.kev)} and ${dated('EPSS', view.threat.epss)}${invented}`;
  return [
    {
      kind: 'paragraph',
      text: `${view.accountingText}. Verdicts: ${counts.join(', ')}. Rubric ${view.rubricVersion}, with ${evidence}.`,
    },
    ...list([
      ...fixes(FIXES_SHOWN).fixes.map(({ text }) => text),
      ...view.flags.map(({ title, remedy }) => `${title}: ${remedy}`),
    ]),
    ...table(
      ['Bucket', 'Advisory', 'Package', 'Context', 'Reason or decision'],
      rows.slice(0, ROWS_SHOWN),
      stats.findings_total - stats.buckets.DEFER,
      'actionable verdict',
    ),
  ];
}

function list(items: readonly string[]): Block[] {
  return items.length === 0 ? [] : [{ kind: 'list', items }];
}

function table(columns: string[], rows: string[][], total: number, noun: string): Block[] {
  if (rows.length === 0) return [];
  const rest = total - rows.length;
  const text = `${counted(rest, `more ${noun}`)} ${rest === 1 ? 'is' : 'are'} not listed here.`;
  return [
    { kind: 'table', columns, rows },
    ...(rest > 0 ? [{ kind: 'paragraph', text } as const] : []),
  ];
}

function maskBlock(block: Block, mask: Masker): Block {
  const line = (text: string): string => truncate(plainLine(text, mask), CELL_LENGTH * 2);
  const cell = (text: string): string => truncate(line(text), CELL_LENGTH);
  if (block.kind === 'list') return { ...block, items: block.items.map(line) };
  if (block.kind === 'table') return { ...block, rows: block.rows.map((row) => row.map(cell)) };
  return { ...block, text: line(block.text) };
}
