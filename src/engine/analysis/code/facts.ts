import type { Inventory, Location } from '../../protocol/findings';
import type { Handled, Handler } from './flow/handlers';
import type { Effects } from './world/effects';

/** What code does, in the terms in which a description promises or denies things. */
export type Conduct =
  | 'network'
  /** Puts local data (a file, the environment, a command's output) into a request. */
  | 'uploads'
  | 'commands'
  | 'writes'
  | 'deletes'
  | 'installs'
  /** Reads a credential store, a key or the whole environment. */
  | 'credentials';

export interface CodeFacts {
  /** What each of the given handlers does. One that could not be followed is missing. */
  readonly handled: ReadonlyMap<Handler, Handled>;
  readonly effects: Effects;
  /** What a stranger's arguments would reach in functions that the package calls only itself. */
  readonly suppositions: Effects;
  /** For the inventory: one entry for each distinct value. */
  readonly capabilities: Inventory['observed'];
  /** The first place where a script or an automatic command shows each kind of conduct. */
  readonly conduct: ReadonlyMap<Conduct, Location>;
  /** Why the code of a file could not be read, by path. */
  readonly notInspected: ReadonlyMap<string, string>;
}
