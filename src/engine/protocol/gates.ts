export interface GateResult {
  /** The policy key, with the category after a colon where there is one. */
  readonly gate: string;
  readonly label: string;
  readonly value: string;
  /** The passing range in words, such as "at least 75". */
  readonly limit: string;
  readonly passed: boolean;
  /** Set when it passes on a result that is inconclusive, so that the pass shows little. */
  readonly doubtful?: boolean;
  /** How far the value is from passing, as a share of its scale; 0 when it passes. */
  readonly shortfall: number;
  readonly message: string;
}

export function hasDoubtfulPass(gates: readonly GateResult[]): boolean {
  return gates.some(({ doubtful }) => doubtful);
}
