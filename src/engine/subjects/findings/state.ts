import { at } from '../../base/collections';
import { remember } from '../../base/remember';
import { evaluateGates } from '../../policy/evaluate';
import type { Policy } from '../../policy/model';
import type { GateResult } from '../../policy/outcome';
import { baselineReason } from '../skill/baseline';
import { severityRank } from '../../protocol/severity';
import { dismisses, viewDecision } from '../decisions';
import { type Change, NEW } from '../lists/changes';
import type { FindingDecision, FindingsSubject, Workspace } from '../../workspace/model';
import type { Snapshot } from '../../workspace/snapshot';
import type { DecisionView, FindingRow } from '../../protocol/views/rows';
import { type Described, describeFinding, earlierScan, score, type Scored } from './scoring';

const NONE: ReadonlySet<number> = new Set();

/** A skill or a server with its decisions applied. */
export interface FindingsState {
  readonly subject: FindingsSubject;
  readonly policy: Policy;
  /** Every finding counted. */
  readonly whole: Scored;
  readonly recorded: Scored;
  /** The findings that `recorded` leaves out. */
  readonly without: ReadonlySet<number>;
  readonly gates: readonly GateResult[];
  readonly rows: readonly FindingRow[];
  readonly earlier: Earlier | null;
}

interface Earlier {
  readonly scored: Scored;
  readonly findings: ReadonlyMap<string, Described>;
}

export function findingsState(
  { workspace, today }: Snapshot,
  subject: FindingsSubject,
): FindingsState {
  return derive(subject, workspace.baselines, workspace.policy, today);
}

const derive = remember(
  (
    subject: FindingsSubject,
    baselines: Workspace['baselines'],
    policy: Policy,
    today: string,
  ): FindingsState => {
    const whole = score(subject, NONE, policy);
    const rulings = new Map(subject.decisions.map((decision) => [decision.findingId, decision]));
    const decisions = subject.findingIds.map((id, index) => {
      const ruling = rulings.get(id);
      const own =
        ruling && viewDecision(ruling, today, worsening(ruling, describeFinding(whole, index)));
      return suppression(subject, index, own ? [] : baselines) ?? own ?? null;
    });
    const without = new Set<number>();
    decisions.forEach((decision, index) => {
      if (dismisses(decision) && decision?.by !== 'report') without.add(index);
    });
    const recorded = without.size > 0 ? score(subject, without, policy) : whole;
    const earlier = scoreEarlier(
      subject,
      new Set(subject.findingIds.filter((_, index) => without.has(index))),
      policy,
    );
    const fixed = new Set(subject.fixed);
    const rows = subject.findingIds.map((id, index): FindingRow => {
      const described = describeFinding(recorded, index);
      const decision = at(decisions, index);
      const change = earlier && changeFrom(earlier.findings.get(id), described);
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
      subject,
      policy,
      whole,
      recorded,
      without,
      gates: evaluateGates(policy, recorded),
      rows,
      earlier,
    };
  },
);

function suppression(
  subject: FindingsSubject,
  index: number,
  baselines: Workspace['baselines'],
): DecisionView | undefined {
  if (subject.kind !== 'skill') return undefined;
  const finding = at(subject.facts.findings, index);
  const standing = { status: 'accepted', date: null, expires: null, reopened: null } as const;
  if (finding.suppression !== undefined)
    return { ...standing, by: 'report', reason: finding.suppression };
  for (const { baseline } of subject.role === 'own' ? baselines : []) {
    const reason = baselineReason(baseline, finding);
    if (reason !== undefined) return { ...standing, by: 'baseline', reason };
  }
  return undefined;
}

function worsening(then: FindingDecision, now: Described): string | null {
  if (severityRank(now.severity) > severityRank(then.severity)) {
    return `Its severity rose from ${then.severity} to ${now.severity}.`;
  }
  if (now.locations > then.locations) {
    return `It now occurs in ${now.locations} places, up from ${then.locations}.`;
  }
  return then.outdated ? 'It now matches text that was not there when this was decided.' : null;
}

/** Leaves out the same findings as now, so that the movement is the scan's and not a decision's. */
function scoreEarlier(
  subject: FindingsSubject,
  dismissedIds: ReadonlySet<string>,
  policy: Policy,
): Earlier | null {
  const scan = earlierScan(subject);
  if (!scan || !subject.previous) return null;
  const ids = subject.previous.findingIds;
  const scored = score(
    scan,
    new Set(ids.flatMap((id, index) => (dismissedIds.has(id) ? index : []))),
    policy,
  );
  return {
    scored,
    findings: new Map(ids.map((id, index) => [id, describeFinding(scored, index)])),
  };
}

function changeFrom(before: Described | undefined, now: Described): Change {
  if (!before) return NEW;
  if (before.severity !== now.severity) return { kind: 'changed', was: before.severity };
  return before.locations === now.locations
    ? null
    : { kind: 'changed', was: `${before.severity}, ${before.locations}×` };
}

/** The score with these findings fixed as well. */
export function scoreWithFixes(state: FindingsState, fixed: Iterable<number>): Scored {
  return score(state.subject, new Set([...state.without, ...fixed]), state.policy);
}
