import type { KindName } from '../protocol/kinds';
import type { PolicyKey } from './model';

export type GateInput =
  | { readonly type: 'switch' }
  /** A whole number from 0; `max` is null where there is no upper end. */
  | { readonly type: 'number'; readonly max: number | null }
  | { readonly type: 'choice'; readonly choices: readonly string[] }
  /** A map from some of these keys to whole numbers from 0. `max` is the top of each scale. */
  | {
      readonly type: 'limits';
      readonly keys: readonly {
        readonly key: string;
        readonly label: string;
        readonly max: number;
        /** What applies while it is not set, if anything does. */
        readonly fallback?: number;
      }[];
    }
  | { readonly type: 'names' };

/** One policy key as plain data, for an editor or a command line to draw. */
export interface GateField {
  readonly key: PolicyKey;
  readonly label: string;
  readonly help: string;
  readonly kinds: readonly KindName[];
  readonly input: GateInput;
  /** It bears only on what an MCTS report states, so an editor may fold it away. */
  readonly isForMcts?: boolean;
}
