import type { Gate } from '../../policy/gate';
import type { Policy } from '../../policy/model';
import type { Location } from '../../protocol/findings';
import type { Assessed } from '../../protocol/integrity';
import { fileAndLine } from '../../protocol/text';
import type { FindingRow } from '../../protocol/views/rows';
import type { ScoreShape } from '../../protocol/views/subject';
import type { Wording } from '../kind/card';
import type { SourceFile } from './source';
import type { AnyFacts, Baselines } from './subject';
import type { Package } from '../approval/model';

export interface AnyAssessment extends Assessed {
  readonly caveat: string | null;
  /** There is no result, so the score means nothing. */
  readonly unscanned?: boolean;
}

/** What gates judge. */
export interface Scored<Facts = AnyFacts, Assessment = AnyAssessment> {
  readonly facts: Facts;
  readonly assessment: Assessment;
}

export type Described = Pick<
  FindingRow,
  'severity' | 'title' | 'rule' | 'category' | 'place' | 'locations' | 'points'
>;

/** How a kind scores its findings. From this alone it gets decisions, lists, re-scans and fixes. */
export interface Scoring<Facts = AnyFacts, Assessment = AnyAssessment> {
  readonly gates: readonly Gate<Scored<Facts, Assessment>>[];
  /** `without` holds the indices of findings that a decision or a what-if leaves out. */
  assess(facts: Facts, without: ReadonlySet<number>, policy: Policy): Assessment;
  shape(assessment: Assessment): ScoreShape;
  /** `reason` describes the worst open finding. `whole` counts the dismissed too, if there are any. */
  word(assessment: Assessment, reason: string, whole: Assessment | null): Wording;
  /** Scored findings by lower-case severity, where a report may score more or fewer than it lists. */
  basis?(assessment: Assessment): ReadonlyMap<string, number>;
  /** ISO 8601, if the report says. */
  scannedAt(facts: Facts): string | null;
  /** A stable id for each finding. */
  identify(facts: Facts): string[];
  /** Its places, hosts, sources and sinks. A decision reopens when there is a new one. */
  behaviour(facts: Facts, index: number): string[];
  /** For the scans of two releases of Riskdeck, whose findings differ even where the files do not. */
  readonly upgrade?: {
    isOtherRelease(earlier: Facts, later: Facts): boolean;
    sameFindings(earlier: Facts, index: number, later: Facts): number[];
  };
  /** `place` is its first location. */
  describe(
    scored: Scored<Facts, Assessment>,
    index: number,
    place: string,
  ): Omit<Described, 'locations'>;
  locations(facts: Facts, index: number): readonly Location[];
  /** Searched along with its row. */
  keywords(facts: Facts, index: number): string;
  files(facts: Facts): readonly SourceFile[];
  /** What an approval is bound to. */
  packageOf(facts: Facts): Package | undefined;
  /** What sets a finding aside with no decision by the analyst. */
  suppression?(
    facts: Facts,
    index: number,
    baselines: Baselines,
  ): { by: 'report' | 'baseline'; reason: string } | undefined;
}

export function describeFinding<Facts, Assessment>(
  scoring: Scoring<Facts, Assessment>,
  scored: Scored<Facts, Assessment>,
  index: number,
): Described {
  const locations = scoring.locations(scored.facts, index);
  const [first] = locations;
  const place = first ? fileAndLine(first.file, first.line) : '';
  return { ...scoring.describe(scored, index, place), locations: locations.length };
}

/** Where a kind has a basis, a row without points is outside it. */
export function isScored(scoring: Scoring, { dismissed, points }: FindingRow): boolean {
  return !dismissed && (!scoring.basis || points > 0);
}
