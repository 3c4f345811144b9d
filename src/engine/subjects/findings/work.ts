import { at } from '../../base/collections';
import type { Selection } from '../../protocol/query';
import { counted } from '../../protocol/text';
import { describeRuling, withRuling } from '../kind/decisions';
import type { Changed } from '../kind/kind';
import { refuse, roleWhenShared, type Ruling } from '../kind/subject';
import { selectedRows } from '../lists/list';
import { findingsList } from './list';
import { carryDecisions, hasMoved, marksOf } from './marks';
import type { Scoring } from './scoring';
import { findingsState } from './state';
import type { FindingDecision, FindingsSubject, FindingsWorld } from './subject';
import { withLockedApprovals } from './scans';

export function decideFindings<Subject extends FindingsSubject>(
  scoring: Scoring,
  world: FindingsWorld,
  subject: Subject,
  selection: Selection,
  ruling: Ruling | null,
): Changed<Subject> {
  const state = findingsState(scoring, world, subject);
  const selected = Array.from(selectedRows(findingsList(state), selection), (index) => ({
    ...at(state.rows, index),
    index,
  }));
  if (selected.length === 0) refuse('No finding is selected.');
  const rows = selected.filter(({ decision }) => decision?.by !== 'report');
  if (rows.length === 0) refuse('The report itself suppresses this, so it takes no decision here.');
  const evidence = new Map(
    rows.map(({ id, index, severity, locations }) => {
      // A share's text is masked, so the sender's own scan will supply the marks.
      const marks = subject.role === 'shared' ? undefined : marksOf(scoring, subject, index);
      return [id, { findingId: id, severity, locations, marks }];
    }),
  );
  const decided = withRuling<Omit<FindingDecision, keyof Ruling>, string>(
    world,
    subject,
    ruling,
    evidence,
    ({ findingId }) => findingId,
  );
  const message = describeRuling(ruling, counted(rows.length, 'finding'));
  return { subject: { ...subject, ...decided }, message };
}

export function tickFindings<Subject extends FindingsSubject>(
  scoring: Scoring,
  world: FindingsWorld,
  subject: Subject,
  selection: Selection,
  isFixed: boolean,
): Changed<Subject> {
  const list = findingsList(findingsState(scoring, world, subject));
  const ids = new Set(Array.from(selectedRows(list, selection), list.idAt));
  if (ids.size === 0) refuse('No finding is selected.');
  const others = subject.fixed.filter((id) => !ids.has(id));
  const message = `What if: ${counted(ids.size, 'finding')} ${isFixed ? 'fixed' : 'not fixed'}.`;
  return { subject: { ...subject, fixed: isFixed ? [...others, ...ids] : others }, message };
}

export function rescanFindings<Subject extends FindingsSubject>(
  scoring: Scoring,
  earlier: Subject,
  later: Subject,
): Subject {
  const { id, name, source, addedOn, facts, findingIds } = earlier;
  return {
    ...later,
    id,
    name,
    // Decisions on findings that are gone stay, in case they come back.
    decisions: [...carryDecisions(scoring, earlier.decisions, earlier, later), ...later.decisions],
    history: [
      ...carryDecisions(scoring, earlier.history ?? [], earlier, later),
      ...(later.history ?? []),
    ],
    approvals: earlier.approvals?.concat(later.approvals ?? []) ?? later.approvals,
    // The scan has settled each tick: the finding is gone, or it was not fixed.
    fixed: [],
    previous: { source, addedOn, facts, findingIds },
  };
}

/** A baseline stays behind, and its globs might not match masked text, so it travels as decisions. */
export function withBaselineDecisions<Subject extends FindingsSubject>(
  scoring: Scoring,
  world: FindingsWorld,
  subject: Subject,
  date: string,
): Subject {
  const made = findingsState(scoring, world, subject).rows.flatMap(
    ({ id, decision, severity, locations }) =>
      decision?.by === 'baseline'
        ? {
            status: decision.status,
            reason: decision.reason,
            date,
            expires: null,
            findingId: id,
            severity,
            locations,
          }
        : [],
  );
  return {
    ...withLockedApprovals(scoring, world.workspace.locks, subject),
    role: roleWhenShared(subject),
    decisions: subject.decisions.concat(made),
  };
}

/** Marks would not match masked text, and would let a weak password in it be guessed. */
export function withoutMarks<Subject extends FindingsSubject>(
  scoring: Scoring,
  subject: Subject,
): Subject {
  const indices = new Map(subject.findingIds.map((id, index) => [id, index]));
  const decisions = subject.decisions.map((decision) => {
    const index = indices.get(decision.findingId);
    const outdated = index !== undefined && hasMoved(scoring, subject, index, decision);
    return { ...decision, marks: undefined, ...(outdated && { outdated }) };
  });
  return { ...subject, decisions, history: subject.history?.map(({ marks, ...past }) => past) };
}
