import * as z from 'zod';
import type { PinnedDependency } from '../../protocol/findings';
import type { KindName } from '../../protocol/kinds';
import type { FindingDetail } from '../../protocol/views/rows';
import type { Approval } from '../approval/model';
import type { SubjectKind } from '../kind/kind';
import { scansAfter, scansBefore, type ScanSummary, summaryOf } from '../kind/scans';
import { findingsCard } from './card';
import { findingsList } from './list';
import type { AnyAssessment, Scored, Scoring } from './scoring';
import { findSource } from './source';
import { findingsState, type FindingsState } from './state';
import { type AnyFacts, findingsSchema, type FindingsSubject, type FindingsWorld } from './subject';
import { findingDetail } from './view';
import { decideFindings, rescanFindings, tickFindings, withBaselineDecisions } from './work';
import { requireApproval } from '../approval/gate';
import { approvedScanToKeep, scanWith } from './scans';

interface FindingsKind<Name extends KindName, Facts, Assessment, View, Detail> {
  readonly name: Name;
  readonly facts: z.ZodType<Facts>;
  readonly scoring: Scoring<Facts, Assessment>;
  readonly view: (state: FindingsState<Facts, Assessment>, world: FindingsWorld) => View;
  /** What a finding's detail has beyond its row and its excerpts. */
  readonly detail: (scored: Scored<Facts, Assessment>, index: number) => Detail;
  readonly dependencies: (facts: Facts) => readonly PinnedDependency[];
}

/** A kind whose subjects are scored from a list of findings. */
export function findingsKind<
  Name extends KindName,
  Facts extends AnyFacts,
  Assessment extends AnyAssessment,
  View,
  Detail,
>(
  own: FindingsKind<Name, Facts, Assessment, View, Detail>,
): SubjectKind<FindingsSubject<Facts, Name>, FindingsWorld, View, Detail & FindingDetail> {
  const { name, scoring, view, detail, dependencies } = own;

  function summarise(world: FindingsWorld, subject: FindingsSubject<Facts, Name>): ScanSummary {
    const state = findingsState(scoring, world, subject);
    const card = findingsCard(state);
    const scannedAt = scoring.scannedAt(subject.facts);
    return summaryOf(card, state.recorded.assessment, scannedAt, {
      score: card.score ?? undefined,
    });
  }
  return {
    schema: findingsSchema(name, own.facts),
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
    keptFiles: ({ facts, previous, approvedScan }) =>
      [{ facts }, previous, approvedScan].map((scan) => (scan ? scoring.files(scan.facts) : [])),
    dependencies: ({ facts }) => dependencies(facts),

    decide: (...given) => decideFindings(scoring, ...given),
    tickFixed: (...given) => tickFindings(scoring, ...given),
    withoutWhatIf: (subject) => (subject.fixed.length > 0 ? { ...subject, fixed: [] } : null),
    summarise,
    rescan: (world, earlier, later) => ({
      ...rescanFindings(scoring, earlier, later),
      approvedScan: approvedScanToKeep(scoring, world.workspace.locks, earlier),
      ...scansAfter(earlier, summarise(world, earlier), later),
    }),
    splitRescan(whole, fresh) {
      if (!whole.previous) return null;
      const isOnPresent = ({ digest }: Approval): boolean => !!scanWith(scoring, digest, [whole]);
      const approvals = whole.approvals?.filter((record) => !isOnPresent(record));
      return [
        {
          ...whole,
          ...whole.previous,
          ...scansBefore(whole),
          fixed: [],
          previous: null,
          approvals,
        },
        {
          ...whole,
          ...fresh,
          fixed: [],
          approvals: whole.approvals?.filter(isOnPresent),
          approvedScan: undefined,
          earlierScans: undefined,
        },
      ];
    },
    selfContained: (...given) => withBaselineDecisions(scoring, ...given),
  };
}
