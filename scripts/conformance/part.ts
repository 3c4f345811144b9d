/** Records one check, which passes when the two values are deeply equal. */
export type Check = (name: string, actual: unknown, expected: unknown) => void;

export interface Part {
  readonly name: string;
  /** `samples` is the folder that the run was given. */
  readonly run: (samples: string, check: Check) => Promise<void>;
}
