import { at } from '../../base/collections';
import { remember } from '../../base/remember';
import { evaluateGates } from '../../policy/evaluate';
import type { Policy } from '../../policy/model';
import type { GateResult } from '../../protocol/gates';
import type { FindingRow } from '../../protocol/views/rows';
import { dismisses, viewDecision } from '../kind/decisions';
import { type Change, NEW } from '../lists/changes';
import { goesBeyond, hasMoved, marksOf, worsening } from './marks';
import {
  type AnyAssessment,
  type Described,
  describeFinding,
  type Scored,
  type Scoring,
} from './scoring';
import type { AnyFacts, Baselines, EarlierScan, FindingsSubject, FindingsWorld } from './subject';
import type { ApprovalView } from '../../protocol/approval';
import { requireApproval } from '../approval/gate';
import type { Locks } from '../approval/model';
import { viewApproval } from '../approval/standing';
import { scanWith } from './scans';

const MOVED = 'What it does has changed since this was decided: its text, host, source or sink.';
const SUPPRESSED = { status: 'accepted', date: null, expires: null, reopened: null } as const;
const NONE: ReadonlySet<number> = new Set();

/** A subject with its decisions applied. */
export interface FindingsState<Facts = AnyFacts, Assessment = AnyAssessment> {
  readonly scoring: Scoring<Facts, Assessment>;
  readonly subject: FindingsSubject<Facts>;
  readonly policy: Policy;
  /** Every finding counted. */
  readonly whole: Scored<Facts, Assessment>;
  readonly recorded: Scored<Facts, Assessment>;
  /** The findings that `recorded` leaves out. */
  readonly without: ReadonlySet<number>;
  readonly gates: readonly GateResult[];
  readonly rows: readonly FindingRow[];
  readonly approval: ApprovalView | null;
  /** The approved scan, if this one differs from it and it is at hand. Otherwise the last. */
  readonly earlier: Earlier | null;
}

interface Earlier {
  readonly scan: EarlierScan;
  readonly isApproved: boolean;
  readonly scored: Scored;
  readonly findings: ReadonlyMap<string, Described & { readonly marks?: readonly string[] }>;
}

export function findingsState<Facts extends AnyFacts, Assessment extends AnyAssessment>(
  scoring: Scoring<Facts, Assessment>,
  { workspace, today }: FindingsWorld,
  subject: FindingsSubject<Facts>,
): FindingsState<Facts, Assessment> {
  return derive(subject, scoring, workspace.baselines, workspace.locks, workspace.policy, today);
}

const derive = remember(
  <Facts extends AnyFacts, Assessment extends AnyAssessment>(
    subject: FindingsSubject<Facts>,
    scoring: Scoring<Facts, Assessment>,
    baselines: Baselines,
    locks: Locks,
    policy: Policy,
    today: string,
  ): FindingsState<Facts, Assessment> => {
    const whole = score(scoring, subject, NONE, policy);
    const rulings = new Map(subject.decisions.map((decision) => [decision.findingId, decision]));
    const decisions = subject.findingIds.map((id, index) => {
      const ruling = rulings.get(id);
      const own =
        ruling &&
        viewDecision(
          ruling,
          today,
          worsening(ruling, describeFinding(scoring, whole, index)) ??
            (hasMoved(scoring, subject, index, ruling) ? MOVED : null),
        );
      const applied = own || subject.role !== 'own' ? [] : baselines;
      const suppression = scoring.suppression?.(subject.facts, index, applied);
      return suppression ? { ...SUPPRESSED, ...suppression } : (own ?? null);
    });
    const without = new Set<number>();
    decisions.forEach((decision, index) => {
      if (dismisses(decision) && decision?.by !== 'report') without.add(index);
    });
    const recorded = without.size > 0 ? score(scoring, subject, without, policy) : whole;
    const approval = viewApproval(locks, today, subject, scoring.packageOf(subject.facts));
    const dismissedIds = new Set(subject.findingIds.filter((_, index) => without.has(index)));
    const earlier = scoreEarlier(scoring, subject, approval, dismissedIds, policy);
    const fixed = new Set(subject.fixed);
    const rows = subject.findingIds.map((id, index): FindingRow => {
      const described = describeFinding(scoring, recorded, index);
      const decision = at(decisions, index);
      const before = earlier?.findings.get(id);
      const hasChanged =
        decision?.reopened === MOVED ||
        (before?.marks !== undefined && goesBeyond(marksOf(scoring, subject, index), before.marks));
      const change = earlier && changeFrom(before, described, hasChanged);
      return {
        kind: 'finding',
        id,
        ...described,
        decision,
        dismissed: dismisses(decision),
        change,
        fixed: fixed.has(id),
      };
    });
    return {
      scoring,
      subject,
      policy,
      whole,
      recorded,
      without,
      gates: gatesOf({ scoring, policy, approval }, recorded),
      approval,
      rows,
      earlier,
    };
  },
);

export function gatesOf(
  { scoring, policy, approval }: Pick<FindingsState, 'scoring' | 'policy' | 'approval'>,
  scored: Scored,
): GateResult[] {
  const own = evaluateGates(scoring.gates, policy, scored);
  return [...own, ...requireApproval.evaluate(policy, approval)];
}

/** The findings of the earlier scan that this one does not have. */
export function goneFindings({ subject, earlier }: FindingsState): Described[] {
  const present = new Set(subject.findingIds);
  return [...(earlier?.findings ?? [])].flatMap(([id, finding]) =>
    present.has(id) ? [] : finding,
  );
}

function score<Facts, Assessment>(
  scoring: Scoring<Facts, Assessment>,
  { facts }: { facts: Facts },
  without: ReadonlySet<number>,
  policy: Policy,
): Scored<Facts, Assessment> {
  return { facts, assessment: scoring.assess(facts, without, policy) };
}

/** Leaves out the same findings as now, so that the movement is the scan's and not a decision's. */
function scoreEarlier(
  scoring: Scoring,
  subject: FindingsSubject,
  approval: ApprovalView | null,
  dismissedIds: ReadonlySet<string>,
  policy: Policy,
): Earlier | null {
  const { facts } = subject;
  const ruling = approval?.status === 'changed' ? approval.ruling : null;
  const approved =
    ruling?.status === 'approved'
      ? scanWith(scoring, ruling.digest, [subject.previous, subject.approvedScan])
      : undefined;
  const previous = approved ?? subject.previous;
  if (!previous) return null;
  const ids = previous.findingIds;
  const without = new Set(ids.flatMap((id, index) => (dismissedIds.has(id) ? index : [])));
  const scored = score(scoring, previous, without, policy);
  const isComparable = !scoring.upgrade?.isOtherRelease(previous.facts, facts);
  const findings = ids.map((id, index) => {
    const marks = isComparable ? marksOf(scoring, previous, index) : undefined;
    return [id, { ...describeFinding(scoring, scored, index), marks }] as const;
  });
  return {
    scan: previous,
    isApproved: approved !== undefined,
    scored,
    findings: new Map(findings),
  };
}

function changeFrom(before: Described | undefined, now: Described, doesMore: boolean): Change {
  if (!before) return NEW;
  if (before.severity !== now.severity) return { kind: 'changed', was: before.severity };
  if (before.locations !== now.locations)
    return { kind: 'changed', was: `${before.severity}, ${before.locations}×` };
  return doesMore ? { kind: 'changed', was: 'different' } : null;
}

/** The score with these findings fixed as well. */
export function scoreWithFixes(state: FindingsState, fixed: Iterable<number>): Scored {
  return score(state.scoring, state.subject, new Set([...state.without, ...fixed]), state.policy);
}
