/** Most urgent first. */
export const BUCKETS = ['FIX_TODAY', 'REVIEW', 'SCHEDULE', 'DEFER'] as const;
export type Bucket = (typeof BUCKETS)[number];
export type BucketCounts = Record<Bucket, number>;

export const BUCKET_LABELS: Readonly<Record<Bucket, string>> = {
  FIX_TODAY: 'Fix today',
  REVIEW: 'Review',
  SCHEDULE: 'Schedule',
  DEFER: 'Defer',
};

/** The buckets that call for work, and the days allowed for each unless the policy says otherwise. */
export const DUE_BUCKETS = ['FIX_TODAY', 'REVIEW', 'SCHEDULE'] as const;
export const DUE_DAYS = { FIX_TODAY: 0, REVIEW: 7, SCHEDULE: 30 } as const;
export const MOST_DUE_DAYS = 365;

/** Larger is more urgent. */
export function bucketRank(bucket: Bucket): number {
  return BUCKETS.length - BUCKETS.indexOf(bucket);
}

export const TIERS = ['tier_1', 'tier_2', 'tier_3'] as const;
export const DATA_CLASSES = ['public', 'internal', 'confidential', 'regulated'] as const;
export const EXPOSURES = ['public_unauth', 'public_auth', 'internal', 'isolated'] as const;
export const LIFECYCLES = ['production', 'staging', 'dev'] as const;

/** The `asset_context` fields that take one value from a list. */
export const ASSET_CHOICES = {
  asset_criticality: TIERS,
  data_classification: DATA_CLASSES,
  network_exposure: EXPOSURES,
  lifecycle: LIFECYCLES,
} as const;
export type AssetChoiceField = keyof typeof ASSET_CHOICES;

export const ASSET_CHOICE_FIELDS = [
  'asset_criticality',
  'data_classification',
  'network_exposure',
  'lifecycle',
] as const satisfies readonly AssetChoiceField[];
export const ASSET_FIELDS = [...ASSET_CHOICE_FIELDS, 'regulatory_scope'] as const;
export type AssetField = (typeof ASSET_FIELDS)[number];

export const ASSET_FIELD_LABELS: Readonly<Record<AssetField, string>> = {
  asset_criticality: 'Criticality',
  data_classification: 'Data',
  network_exposure: 'Network exposure',
  lifecycle: 'Lifecycle',
  regulatory_scope: 'Regulatory scope',
};

export const BASES = [
  'tool_confirmed',
  'manual_call_graph',
  'code_not_loaded',
  'unreachable_from_entrypoint',
  'no_attacker_controlled_input',
  'undetermined',
] as const;
export type Basis = (typeof BASES)[number];

export const BASIS_LABELS: Readonly<Record<Basis, string>> = {
  tool_confirmed: 'Confirmed by a tool',
  manual_call_graph: 'Traced by hand',
  code_not_loaded: 'Code not loaded',
  unreachable_from_entrypoint: 'No path from entry',
  no_attacker_controlled_input: 'No attacker’s input',
  undetermined: 'Undetermined',
};

/** The `reachable.value` that each basis can support. */
export const BASIS_VALUES: Readonly<Record<Basis, readonly (boolean | null)[]>> = {
  tool_confirmed: [true, false],
  manual_call_graph: [true],
  code_not_loaded: [false],
  unreachable_from_entrypoint: [false],
  no_attacker_controlled_input: [false],
  undetermined: [null],
};

export const FLOORS = [
  'kev_emergency',
  'ransomware_floor',
  'tier_1_asset',
  'public_asset_floor',
  'missing_evidence_floor',
  'malicious_package_floor',
] as const;
export type Floor = (typeof FLOORS)[number];

/** Threat signals, strongest first. */
export const SIGNALS = ['ransomware', 'kev', 'epss_high', 'watch', 'quiet', 'none'] as const;
export type Signal = (typeof SIGNALS)[number];

export const SIGNAL_LABELS: Readonly<Record<Signal, string>> = {
  ransomware: 'KEV, ransomware',
  kev: 'KEV',
  epss_high: 'EPSS top 1%',
  watch: 'Watch',
  quiet: 'Quiet',
  none: 'No reading',
};
