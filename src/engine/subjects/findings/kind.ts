import * as z from 'zod';
import type { PinnedDependency } from '../../protocol/findings';
import type { KindName } from '../../protocol/kinds';
import type { FindingDetail } from '../../protocol/views/rows';
import type { SubjectKind } from '../kind/kind';
import { scansAfter, scansBefore, type ScanSummary, summaryOf } from '../kind/scans';
import { findingsCard } from './card';
import { findingsList } from './list';
import type { AnyAssessment, Scored, Scoring } from './scoring';
import { findSource } from './source';
import { findingsState, type FindingsState } from './state';
import type { AnyFacts, FindingsSubject, FindingsWorld } from './subject';
import { findingDetail } from './view';
import { decideFindings, rescanFindings, tickFindings, withBaselineDecisions } from './work';
import { requireApproval } from '../approval/gate';
import { approvedScanToKeep, isOnPresent } from './scans';

interface FindingsKind<Name extends KindName, Facts, Assessment, View, Detail> {
  readonly name: Name;
  readonly schema: z.ZodType<FindingsSubject<Facts, Name>> & z.core.$ZodTypeDiscriminable;
  readonly scoring: Scoring<Facts, Assessment>;
  readonly view: (state: FindingsState<Facts, Assessment>, world: FindingsWorld) => View;
  /** What a finding's detail has beyond its row and its excerpts. */
  readonly detail: (scored: Scored<Facts, Assessment>, index: number) => Detail;
  readonly dependencies?: (facts: Facts) => readonly PinnedDependency[];
}

/** A kind whose subjects are scored from a list of findings. */
export function findingsKind<
  Name extends KindName,
  Facts extends AnyFacts,
  Assessment extends AnyAssessment,
  View,
  Detail,
>({
  name,
  schema,
  scoring,
  view,
  detail,
  dependencies,
}: FindingsKind<Name, Facts, Assessment, View, Detail>): SubjectKind<
  FindingsSubject<Facts, Name>,
  FindingsWorld,
  View,
  Detail & FindingDetail
> {
  function summarise(world: FindingsWorld, subject: FindingsSubject<Facts, Name>): ScanSummary {
    const state = findingsState(scoring, world, subject);
    const card = findingsCard(state);
    const scannedAt = scoring.scannedAt(subject.facts);
    return summaryOf(card, state.recorded.assessment, scannedAt, {
      score: card.score ?? undefined,
    });
  }
  return {
    schema,
    gates: [...scoring.gates, requireApproval],
    takesBaselines: scoring.suppression !== undefined,
    create: (_, fresh, facts) => ({
      kind: name,
      ...fresh,
      facts,
      findingIds: scoring.identify(facts),
      fixed: [],
    }),

    assess(world, subject) {
      const state = findingsState(scoring, world, subject);
      return { card: findingsCard(state), gates: state.gates };
    },
    view: (world, subject) => view(findingsState(scoring, world, subject), world),
    list: (world, subject) => findingsList(findingsState(scoring, world, subject)),
    detail(world, subject, rowId, query) {
      const state = findingsState(scoring, world, subject);
      const index = findingsList(state).find(rowId);
      if (index === undefined) return null;
      return { ...findingDetail(state, index, query), ...detail(state.recorded, index) };
    },
    source: ({ facts }, path) => findSource(scoring.files(facts), path)?.text,
    dependencies: ({ facts }) => dependencies?.(facts) ?? [],

    decide(world, subject, selection, ruling) {
      const { message, ...decided } = decideFindings(
        world,
        findingsState(scoring, world, subject),
        selection,
        ruling,
      );
      return { subject: { ...subject, ...decided }, message };
    },
    tickFixed(world, subject, selection, isFixed) {
      const { fixed, message } = tickFindings(
        findingsState(scoring, world, subject),
        selection,
        isFixed,
      );
      return { subject: { ...subject, fixed }, message };
    },
    withoutWhatIf: (subject) => (subject.fixed.length > 0 ? { ...subject, fixed: [] } : null),
    summarise,
    rescan: (world, earlier, later) => ({
      ...rescanFindings(scoring, earlier, later),
      approvals:
        earlier.approvals || later.approvals
          ? [...(earlier.approvals ?? []), ...(later.approvals ?? [])]
          : undefined,
      approvedScan: approvedScanToKeep(scoring, world.workspace.locks, earlier),
      ...scansAfter(earlier, summarise(world, earlier), later),
    }),
    splitRescan: (whole, fresh) =>
      whole.previous && [
        {
          ...whole,
          ...whole.previous,
          ...scansBefore(whole),
          fixed: [],
          previous: null,
          approvals: whole.approvals?.filter((one) => !isOnPresent(scoring, whole)(one)),
        },
        {
          ...whole,
          ...fresh,
          fixed: [],
          approvals: whole.approvals?.filter(isOnPresent(scoring, whole)),
          approvedScan: undefined,
          earlierScans: undefined,
        },
      ],
    selfContained: (world, subject, sharedOn) =>
      withBaselineDecisions(scoring, world, subject, sharedOn),
  };
}
