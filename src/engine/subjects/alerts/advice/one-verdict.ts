import { type Bucket, bucketRank } from '../../../protocol/alerts';
import { describePatch } from '../table/describe';
import type { Patch } from '../model/edits';
import {
  ASSET_UNKNOWNS,
  bucketOf,
  type Inputs,
  REACHABILITY,
  THREAT,
  withAnswer,
} from './unknowns';

export interface Move {
  /** "Lifecycle: dev". */
  readonly label: string;
  readonly patch: Patch;
  readonly bucket: Bucket;
}

/** Missing evidence on one verdict, and where each answer leads. */
export interface OpenQuestion {
  readonly question: string;
  readonly answers: readonly {
    readonly label: string;
    readonly bucket: Bucket;
    /** Null for an answer that only threat data can give. */
    readonly patch: Patch | null;
  }[];
}

const SINGLE_CHANGES: readonly Patch[] = [
  ...[REACHABILITY, ...ASSET_UNKNOWNS].flatMap(({ answers }) =>
    answers.flatMap(({ patch }) => patch ?? []),
  ),
  { asset: { regulatory_scope: ['regulated'] } },
  { asset: { regulatory_scope: [] } },
];

/** Every change of one field that gives another bucket, the least urgent result first. */
export function movesFrom(inputs: Inputs, current: Bucket): Move[] {
  const unchanged = bucketOf(inputs);
  return SINGLE_CHANGES.map((patch) => ({
    label: describePatch(patch),
    patch,
    bucket: bucketOf(withAnswer(inputs, { patch })),
  }))
    .filter(({ bucket }) => bucket !== current && bucket !== unchanged)
    .sort((a, b) => bucketRank(a.bucket) - bucketRank(b.bucket));
}

/** The unknowns of which some answer ends the REVIEW, those that always do first. */
export function questionsOn(inputs: Inputs): OpenQuestion[] {
  const settledShare = ({ answers }: OpenQuestion): number =>
    answers.filter(({ bucket }) => bucket !== 'REVIEW').length / answers.length;
  return [REACHABILITY, THREAT, ...ASSET_UNKNOWNS]
    .filter(({ isOpen }) => isOpen(inputs))
    .map(({ question, answers }) => ({
      question,
      answers: answers.map((answer) => ({
        label: answer.label,
        bucket: bucketOf(withAnswer(inputs, answer)),
        patch: answer.patch,
      })),
    }))
    .filter((question) => settledShare(question) > 0)
    .sort((a, b) => settledShare(b) - settledShare(a));
}
