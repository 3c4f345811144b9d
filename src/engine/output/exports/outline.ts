// The triage report as headings, sentences and tables, before any markup. All of it is masked.
import { hasDoubtfulPass } from '../../protocol/gates';
import { oneLine, truncate } from '../../protocol/text';
import { type Block, listBlocks } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import { reporterOf, type SubjectResult } from '../../subjects/table';
import { approvalLabel, describeApproval } from '../../protocol/approval';
const DIFFERENCES_SHOWN = 10;
const CELL_LENGTH = 300;

/** Masked, on one line, and with nothing invisible in it. */
export function plainLine(text: string, mask: Masker): string {
  return oneLine(mask.text(text));
}

export function overviewBlock(subjects: readonly SubjectResult[], mask: Masker): Block {
  const rows = subjects.map((subject) => {
    const { card, gates } = subject;
    const failed = gates.filter(({ passed }) => !passed).length;
    const passed = hasDoubtfulPass(gates) ? 'passed, but inconclusive' : 'passed';
    return [
      card.name,
      reporterOf(card).label,
      card.verdict,
      scoreOf(subject),
      card.integrity,
      gates.length === 0 ? 'none set' : failed === 0 ? passed : `${failed} failed`,
    ];
  });
  const columns = ['Subject', 'Kind', 'Verdict', 'Score', 'Integrity', 'Gates'];
  return maskBlock({ kind: 'table', columns, rows }, mask);
}

export function subjectBlocks(subject: SubjectResult, mask: Masker): Block[] {
  const { card, gates, integrity, inconclusive } = subject;
  const isInDoubt = integrity.status === 'mismatch' || integrity.status === 'unverifiable';
  const cautions = [
    ...(card.approval?.ruling
      ? [`${approvalLabel(card.approval)}. ${describeApproval(card.approval)}`]
      : []),
    ...gates.filter(({ passed }) => !passed).map(({ message }) => `Gate failed: ${message}`),
    ...(inconclusive === null ? [] : [`Inconclusive: ${inconclusive}`]),
    ...(isInDoubt ? [`Integrity ${integrity.status}: ${integrity.explanation}`] : []),
    ...integrity.differences
      .slice(0, DIFFERENCES_SHOWN)
      .map(({ field, stated, recomputed }) => `${field}: stated ${stated}, found ${recomputed}`),
  ];
  const blocks: Block[] = [
    { kind: 'paragraph', text: card.reason },
    ...listBlocks(cautions),
    ...reporterOf(subject).blocks(subject),
  ];
  // Masked apart, since "passwd: Safe" reads as a password.
  const name = truncate(plainLine(card.name, mask), CELL_LENGTH);
  return [
    { kind: 'heading', text: `${name}: ${card.verdict}` },
    ...blocks.map((block) => maskBlock(block, mask)),
  ];
}

function scoreOf({ kind, card: { score } }: SubjectResult): string {
  if (score === null) return '';
  return `${score} of 100 (${reporterOf({ kind }).scale === 'risk' ? 'lower' : 'higher'} is better)`;
}

function maskBlock(block: Block, mask: Masker): Block {
  const line = (text: string): string => truncate(plainLine(text, mask), CELL_LENGTH * 2);
  const cell = (text: string): string => truncate(line(text), CELL_LENGTH);
  if (block.kind === 'list') return { ...block, items: block.items.map(line) };
  if (block.kind === 'table') return { ...block, rows: block.rows.map((row) => row.map(cell)) };
  return { ...block, text: line(block.text) };
}
