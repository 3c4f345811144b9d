// What could be learnt about a binding, and the verdict that each answer would give.
import {
  ASSET_CHOICE_FIELDS,
  ASSET_CHOICES,
  type AssetChoiceField,
  type Bucket,
  type Signal,
} from '../../../protocol/alerts';
import { effectiveAsset, patchAsset } from '../model/asset';
import { type Patch, patchSchema } from '../model/edits';
import type { AssetContext } from '../model/facts';
import { judge, type Danger } from '../rubric/judge';

export interface Inputs extends Danger {
  readonly reachable: boolean | null;
  readonly asset: AssetContext;
}

export interface Answer {
  readonly label: string;
  readonly signal?: Signal;
  /** Null for an answer that only threat data can give. */
  readonly patch: Patch | null;
}

export interface Unknown {
  readonly topic: 'threat' | 'reachability' | AssetChoiceField;
  readonly question: string;
  readonly answers: readonly Answer[];
  readonly isOpen: (inputs: Inputs) => boolean;
}

const ASSET_QUESTIONS: Readonly<Record<AssetChoiceField, string>> = {
  asset_criticality: 'How critical is the asset?',
  data_classification: 'What data does the asset hold?',
  network_exposure: 'Who can reach the asset over the network?',
  lifecycle: 'Is the asset in production?',
};

export const THREAT: Unknown = {
  topic: 'threat',
  question: 'What do KEV and EPSS say?',
  answers: [
    { label: 'exploited', signal: 'kev', patch: null },
    { label: 'watch', signal: 'watch', patch: null },
    { label: 'quiet', signal: 'quiet', patch: null },
  ],
  isOpen: ({ signal }) => signal === 'none',
};

export const REACHABILITY: Unknown = {
  topic: 'reachability',
  question: 'Is the vulnerable code reachable?',
  answers: [
    { label: 'reachable', patch: { reachable: { value: true, basis: 'manual_call_graph' } } },
    {
      label: 'not reachable',
      patch: { reachable: { value: false, basis: 'unreachable_from_entrypoint' } },
    },
  ],
  isOpen: ({ reachable }) => reachable === null,
};

export const ASSET_UNKNOWNS: readonly Unknown[] = ASSET_CHOICE_FIELDS.map((field) => ({
  topic: field,
  question: ASSET_QUESTIONS[field],
  answers: ASSET_CHOICES[field].map((value) => ({
    label: value,
    patch: patchSchema.parse({ asset: { [field]: value } }),
  })),
  isOpen: ({ asset }) => effectiveAsset(asset)[field] === undefined,
}));

export function withAnswer(inputs: Inputs, { signal, patch }: Omit<Answer, 'label'>): Inputs {
  return {
    signal: signal ?? inputs.signal,
    malicious: inputs.malicious,
    reachable: patch?.reachable ? patch.reachable.value : inputs.reachable,
    asset: patch?.asset ? patchAsset(inputs.asset, patch.asset) : inputs.asset,
  };
}

export function bucketOf(inputs: Inputs): Bucket {
  return judge(inputs, inputs.reachable, inputs.asset).bucket;
}
