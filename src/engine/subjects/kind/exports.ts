// The shapes in which a kind gives its part of each export.
import type { Bucket } from '../../protocol/alerts';
import { DECISION_LABELS } from '../../protocol/decisions';
import type { Location } from '../../protocol/findings';
import type { Severity } from '../../protocol/severity';
import { counted } from '../../protocol/text';
import type { DecisionView, Row } from '../../protocol/views/rows';
import type { Masker } from '../masking/masker';

export type Members = Record<string, unknown>;

export const CSV_COLUMNS = [
  'subject',
  'kind',
  'subject_verdict',
  'integrity',
  'priority',
  'id',
  'title',
  'package',
  'installed',
  'fixed_in',
  'context',
  'location',
  'reason',
  'remedy',
  'category',
  'points',
  'threat',
  'epss_percentile',
  'reachable',
  'basis',
  'floors',
  'residual',
  'decision',
  'decision_reason',
  'decision_expires',
  'dismissed',
  'finding_key',
] as const;

export type CsvCells = Partial<
  Record<(typeof CSV_COLUMNS)[number], string | number | boolean | null>
>;

export function decisionCells({ decision, dismissed }: Row, mask: Masker): CsvCells {
  if (decision === null) return { dismissed };
  return {
    decision: decision.reopened === null ? decision.status : 'reopened',
    decision_reason: mask.text(decision.reopened ?? decision.reason),
    decision_expires: decision.expires,
    dismissed,
  };
}

export interface SarifEntry {
  readonly row: Row;
  readonly priority: Severity | Bucket;
  readonly ruleId: string;
  readonly title: string;
  readonly description: string;
  readonly help: string;
  readonly address?: string;
  readonly tags: readonly string[];
  readonly message: string;
  readonly locations: readonly Location[];
  /** Where the subject's name changes from scan to scan: the part of it that lasts. */
  readonly project?: string;
  /** The purl type of the package that it is about. */
  readonly ecosystem?: string;
}

export const BLOCK_ROWS = 25;

export type Block =
  | { readonly kind: 'heading' | 'paragraph'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | {
      readonly kind: 'table';
      readonly columns: readonly string[];
      readonly rows: readonly (readonly string[])[];
    };

export function listBlocks(items: readonly string[]): Block[] {
  return items.length === 0 ? [] : [{ kind: 'list', items }];
}

export function tableBlocks(
  columns: string[],
  rows: string[][],
  total: number,
  noun: string,
): Block[] {
  if (rows.length === 0) return [];
  const rest = total - rows.length;
  const text = `${counted(rest, `more ${noun}`)} ${rest === 1 ? 'is' : 'are'} not listed here.`;
  return [
    { kind: 'table', columns, rows },
    ...(rest > 0 ? [{ kind: 'paragraph', text } as const] : []),
  ];
}

/** "Accepted until 2027-01-31: behind the VPN". */
export function describeDecision(decision: DecisionView | null): string {
  if (decision === null) return '';
  const { status, author, expires, reason, reopened } = decision;
  if (reopened !== null) return `Reopened: ${reopened}`;
  const ruling = DECISION_LABELS[status] + (expires ? ` until ${expires}` : '');
  return ruling + (author ? ` (${author})` : '') + (reason ? `: ${reason}` : '');
}
