export const CATEGORY_KEYS = [
  'permissions',
  'injection',
  'execution',
  'data_leakage',
  'attack_chains',
  'shadowing',
  'jailbreak',
] as const;
export type CategoryKey = (typeof CATEGORY_KEYS)[number];

export interface Category {
  readonly label: string;
  readonly cap: number;
  /** MCTS's illustrative overlay; never a pass mark. */
  readonly benchmark: number;
}

/** The seven axes of the radar. Higher is worse. */
export const CATEGORIES: Readonly<Record<CategoryKey, Category>> = {
  permissions: { label: 'Permissions', cap: 20, benchmark: 8 },
  injection: { label: 'Injection', cap: 20, benchmark: 6 },
  execution: { label: 'Execution', cap: 15, benchmark: 5 },
  data_leakage: { label: 'Data leakage', cap: 15, benchmark: 5 },
  attack_chains: { label: 'Attack chains', cap: 15, benchmark: 4 },
  shadowing: { label: 'Shadowing', cap: 5, benchmark: 2 },
  jailbreak: { label: 'Jailbreak', cap: 10, benchmark: 3 },
};

export type CategoryScores = Readonly<Record<CategoryKey, number>>;
