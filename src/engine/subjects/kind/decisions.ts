import { groupBy } from '../../base/collections';
import { DECISION_LABELS } from '../../protocol/decisions';
import type { DecisionView } from '../../protocol/views/rows';
import { type Stamped, stampOver } from './stamp';
import type { Ruling, World } from './subject';

/** A decision in a history, where a null status stands for the clearing of one. */
export type Past<Decision extends Ruling> = Omit<Decision, 'status'> &
  Omit<Ruling, 'status'> &
  Stamped & { status: Ruling['status'] | null };

export interface Decided<Decision extends Ruling> {
  /** Those that stand. */
  decisions: (Decision & Past<Decision>)[];
  history?: Past<Decision>[];
}

export function decisionId({ stamp, date, status }: Past<Ruling>): string {
  return stamp?.id ?? `${date}-${status ?? 'cleared'}`;
}

export function isStanding<Decision extends Ruling>(
  entry: Past<Decision>,
): entry is Decision & Past<Decision> {
  return entry.status !== null;
}

/** Decides each of the `rows`, or with a null ruling clears it, and keeps what stood there before. */
export function withRuling<Evidence, Row>(
  { signature, today }: World,
  { decisions, history = [] }: Decided<Ruling & Evidence>,
  ruling: Ruling | null,
  rows: ReadonlyMap<Row, Evidence>,
  rowOf: (entry: Past<Ruling & Evidence>) => Row,
): Decided<Ruling & Evidence> {
  const isOnRows = (entry: Past<Ruling & Evidence>): boolean => rows.has(rowOf(entry));
  const replaced = decisions.filter(isOnRows);
  const earlier = groupBy(history.concat(replaced), rowOf);
  const stamped = (row: Row): Stamped =>
    stampOver(signature, earlier.get(row)?.map(decisionId) ?? []);
  const kept = decisions.filter((entry) => !isOnRows(entry));
  if (ruling) {
    const made = Array.from(rows, ([row, evidence]) => ({
      ...ruling,
      ...evidence,
      ...stamped(row),
    }));
    return { decisions: [...kept, ...made], history: history.concat(replaced) };
  }
  const cleared = { status: null, reason: '', date: today, expires: null };
  const clearings = replaced.map((entry) => ({ ...entry, ...cleared, ...stamped(rowOf(entry)) }));
  return { decisions: kept, history: history.concat(replaced, clearings) };
}

/** `worsened` says how the evidence has changed for the worse, if it has. */
export function viewDecision(
  ruling: Ruling & Stamped,
  today: string,
  worsened: string | null,
): DecisionView {
  const { status, reason, date, expires, stamp } = ruling;
  const expired = expires !== null && expires < today ? `It expired on ${expires}.` : null;
  const view = { status, reason, date, expires, reopened: worsened ?? expired };
  return { by: 'analyst', ...view, ...(stamp?.by && { author: stamp.by }) };
}

export function dismisses(decision: DecisionView | null): boolean {
  return decision !== null && decision.status !== 'fix' && decision.reopened === null;
}

export const DECISION_OPTIONS: Readonly<Record<string, string>> = {
  undecided: 'Undecided',
  reopened: 'Reopened',
  ...DECISION_LABELS,
};

export function decisionFacetValues(decision: DecisionView | null): readonly string[] {
  if (decision === null) return ['undecided'];
  return decision.reopened === null ? [decision.status] : ['undecided', 'reopened'];
}

export function describeRuling(ruling: Ruling | null, what: string): string {
  return ruling
    ? `Marked ${what} as ${DECISION_LABELS[ruling.status].toLowerCase()}.`
    : `Cleared the decision on ${what}.`;
}
