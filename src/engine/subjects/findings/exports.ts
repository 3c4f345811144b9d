import { at } from '../../base/collections';
import type { Location } from '../../protocol/findings';
import type { KindName } from '../../protocol/kinds';
import { severityRank } from '../../protocol/severity';
import { fileAndLine, truncate } from '../../protocol/text';
import type { FindingRow } from '../../protocol/views/rows';
import type { SubjectCard } from '../../protocol/views/summary';
import {
  type Block,
  BLOCK_ROWS,
  type CsvCells,
  decisionCells,
  describeDecision,
  type Members,
  type SarifEntry,
  tableBlocks,
} from '../kind/exports';
import type { AnyResult } from '../kind/reporter';
import type { Masker } from '../masking/masker';
import type { AnyAssessment, Scored } from './scoring';
import { excerptAt, type SourceFile } from './source';
import type { AnyFacts } from './subject';

export interface FindingsResult<
  Name extends KindName = KindName,
  Facts = AnyFacts,
  Assessment = AnyAssessment,
>
  extends AnyResult, Scored<Facts, Assessment> {
  readonly kind: Name;
  /** One for each of `facts.findings`, by index. */
  readonly rows: readonly FindingRow[];
}

/** A finding in words, in the same shape whatever reported it. */
export interface Explained {
  readonly title: string;
  readonly reason: string;
  readonly remedy: string;
  readonly references: readonly string[];
  readonly locations: readonly Location[];
}

export type ListedFinding = Explained & { readonly row: FindingRow };

/** Open findings first, and of those the worst. */
export function listFindings(
  rows: readonly FindingRow[],
  explained: readonly Explained[],
): ListedFinding[] {
  return explained
    .map((finding, index) => ({ ...finding, row: at(rows, index) }))
    .sort(
      ({ row: a }, { row: b }) =>
        Number(a.dismissed) - Number(b.dismissed) ||
        severityRank(b.severity) - severityRank(a.severity),
    );
}

export function findingRows(findings: readonly ListedFinding[], mask: Masker): CsvCells[] {
  return findings.map(({ row, reason, remedy, locations }) => ({
    priority: row.severity,
    id: mask.id(row.rule),
    title: mask.text(row.title),
    location:
      locations.map(({ file, line }) => fileAndLine(mask.path(file), line)).join(' | ') ||
      mask.text(row.place),
    reason: mask.text(reason),
    remedy: mask.text(remedy),
    category: row.category,
    points: row.points,
    ...decisionCells(row, mask),
  }));
}

export function findingBlocks(findings: readonly ListedFinding[]): Block[] {
  const rows = findings
    .slice(0, BLOCK_ROWS)
    .map(({ row, remedy }) => [
      row.severity,
      row.title,
      row.place,
      describeDecision(row.decision) || remedy,
    ]);
  const columns = ['Severity', 'Finding', 'Where', 'Remedy or decision'];
  return tableBlocks(columns, rows, findings.length, 'finding');
}

export function findingEntries(
  findings: readonly ListedFinding[],
  { name }: SubjectCard,
): SarifEntry[] {
  return findings.map(({ row, reason, remedy, references, locations }) => ({
    row,
    priority: row.severity,
    ruleId: row.rule || 'finding',
    title: row.title,
    description: reason,
    help: remedy,
    tags: references
      .filter((reference) => /^CWE-\d+$/.test(reference))
      .map((cwe) => `external/cwe/${cwe.toLowerCase()}`),
    message: `${row.severity} in ${name}: ${row.title}`,
    locations,
  }));
}

export function triageMembers({ category, points, decision, dismissed }: FindingRow): Members {
  return { category, points, decision, dismissed };
}

const SNIPPET_LENGTH = 400;

/** Masked before it is cut, so that no secret is cut out of the shape that gives it away. */
export function snippetAt(
  files: readonly SourceFile[],
  place: Location,
  mask: Masker,
): string | undefined {
  const { firstLine, lines } = excerptAt(files, place);
  const text =
    place.snippet ?? (place.line === null ? undefined : lines[place.line - firstLine]?.trim());
  return text && truncate(mask.text(text), SNIPPET_LENGTH);
}
