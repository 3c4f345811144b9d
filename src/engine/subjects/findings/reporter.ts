import { fingerprint } from '../../base/hash';
import { remember } from '../../base/remember';
import type { KindName } from '../../protocol/kinds';
import type { Found } from '../../protocol/views/search';
import { commonLines, type QueueLine } from '../kind/queue';
import type { Reporter } from '../kind/reporter';
import { withScans } from '../kind/subject';
import { namedTerms } from '../kind/terms';
import type { Masker } from '../masking/masker';
import { findingsCard } from './card';
import { flaggedSecrets, withoutUncitedText } from './clues';
import {
  type Explained,
  findingBlocks,
  findingEntries,
  findingRows,
  type FindingsResult,
  type ListedFinding,
  listFindings,
} from './exports';
import { type Goal, planFixes } from './fix-plan';
import { findingsLedger } from './ledger';
import { marksOf } from './marks';
import type { AnyAssessment, Scoring } from './scoring';
import { findingsState } from './state';
import type { AnyFacts, FindingsSubject, FindingsWorld } from './subject';
import { withBaselineDecisions, withoutMarks } from './work';
import { approvalLedger } from '../approval/ledger';
import { withApprovalLines } from '../approval/queue';
import type { Ability } from '../approval/version';
import { findingsVersions } from './versions';
import { findingTerms } from './terms';

type Own =
  | 'label'
  | 'scale'
  | 'likeness'
  | 'isInDoubt'
  | 'isAnswer'
  | 'pair'
  | 'equipment'
  | 'json'
  | 'folder'
  | 'text';

type ReporterOf<Name extends KindName, Facts extends AnyFacts, Assessment> = Reporter<
  FindingsSubject<Facts, Name>,
  FindingsWorld,
  FindingsResult<Name, Facts, Assessment>
>;

export interface FindingsReporter<
  Name extends KindName,
  Facts extends AnyFacts,
  Assessment,
> extends Pick<ReporterOf<Name, Facts, Assessment>, Own> {
  readonly scoring: Scoring<Facts, Assessment>;
  /** Each finding, by index. */
  readonly explain: (facts: Facts) => readonly Explained[];
  /** Its lines in the overview, after the common ones. */
  readonly lines: (result: FindingsResult<Name, Facts, Assessment>) => QueueLine[];
  /** What a search can find in it besides its findings. */
  readonly things: (facts: Facts) => Found[];
  /** What the shortest way to pass aims at when no gate fails. Without it, the starter policy. */
  readonly ideal?: Goal;
  /** Its hooks and tools, for comparing versions. */
  readonly abilities?: (facts: Facts) => Ability[];
  /** Swaps the source files for the one line that each finding points to. */
  readonly withoutSource: (facts: Facts, mask: Masker) => Facts;
  readonly figures: (assessment: Assessment) => unknown;
}

/** The reporter of a kind that `findingsKind` made. */
export function findingsReporter<
  Name extends KindName,
  Facts extends AnyFacts,
  Assessment extends AnyAssessment,
>(given: FindingsReporter<Name, Facts, Assessment>): ReporterOf<Name, Facts, Assessment> {
  type Result = FindingsResult<Name, Facts, Assessment>;
  const { scoring, explain, lines, things, ideal, abilities, withoutSource, figures, ...own } =
    given;
  const thingTerms = remember((facts: Facts) => namedTerms(things(facts)));
  const secretsIn = (facts: Facts): unknown => [
    facts,
    flaggedSecrets(explain(facts), scoring.files(facts)),
  ];
  const quotedSecretsIn = (facts: Facts): unknown => [
    withoutUncitedText(facts, explain(facts), scoring.files(facts)),
    flaggedSecrets(explain(facts), scoring.files(facts)),
  ];
  const unrepeated = ({ rows, facts, repeats }: Result): ListedFinding[] =>
    listFindings(rows, explain(facts)).filter(({ row }) => !repeats?.has(row.id));
  function result(world: FindingsWorld, subject: FindingsSubject<Facts, Name>): Result {
    const state = findingsState(scoring, world, subject);
    const { recorded, gates, rows } = state;
    const { integrity, inconclusive } = recorded.assessment;
    return {
      kind: subject.kind,
      ...recorded,
      card: findingsCard(state),
      gates,
      integrity,
      inconclusive,
      rows,
      size: rows.length,
    };
  }
  return {
    ...own,
    scannedAt: ({ facts }) => scoring.scannedAt(facts),
    matchKeys: (_, { findingIds }) => findingIds,
    scanId: (subject) =>
      fingerprint(
        JSON.stringify([
          subject.facts.name,
          subject.findingIds.map((id, index) => [id, marksOf(scoring, subject, index)]),
          scoring.files(subject.facts).map(({ path }) => path),
        ]),
      ),
    ledgers: [findingsLedger(scoring), approvalLedger()],
    versions: findingsVersions(scoring, abilities ?? (() => []), secretsIn),
    paired: (subject, facts) => ({
      ...subject,
      facts,
      findingIds: scoring.identify(facts),
      fixed: [],
    }),
    queue(world, subject) {
      const whole = result(world, subject);
      const reopened = whole.rows.filter((row) => row.decision?.reopened).length;
      return withApprovalLines(whole.card, [
        ...commonLines(whole.card, whole, whole.gates, reopened),
        ...lines(whole),
      ]);
    },
    terms: (world, subject) => [
      thingTerms(subject.facts),
      findingTerms(findingsState(scoring, world, subject)),
    ],
    fixPlan: (world, subject) => planFixes(findingsState(scoring, world, subject), ideal),

    result,
    csv: (whole, mask) => findingRows(unrepeated(whole), mask),
    sarif: (whole) => findingEntries(unrepeated(whole), whole.card),
    blocks: ({ rows, facts }) => findingBlocks(listFindings(rows, explain(facts))),

    clues: ({ facts, previous, approvedScan, approvals }) => [
      approvals,
      ...[{ facts }, previous, approvedScan].map((scan) => scan && secretsIn(scan.facts)),
    ],
    resultClues: ({ facts, rows }) => [
      quotedSecretsIn(facts),
      rows.map(({ decision }) => decision),
    ],
    redact: (world, subject, mask) =>
      withScans(
        withoutMarks(scoring, withBaselineDecisions(scoring, world, subject, world.today)),
        (facts: Facts) => withoutSource(facts, mask),
      ),
    tally: ({ facts, size }) => ({
      findings: size,
      alerts: 0,
      sourceFilesLeftOut: scoring.files(facts).filter(({ text }) => text !== undefined).length,
    }),
    figures: ({ assessment, rows }) => [figures(assessment), rows.map(({ points }) => points)],
  };
}
