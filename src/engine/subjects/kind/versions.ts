import type { ApprovalRuling, LockEntry } from '../../protocol/lock';
import type { Changes } from '../../protocol/views/changes';

export interface Versions<Subject, Around> {
  /** The subject with a ruling on its present version. Refuses one that can take none. */
  rule(world: Around, subject: Subject, ruling: ApprovalRuling): Subject;
  /** The rulings of its own that hold. */
  lockEntries(world: Around, subject: Subject): LockEntry[];
  /** Against the approved version, or else the last. With `isNew`, all that it has counts as new. */
  changes(world: Around, subject: Subject, isNew?: boolean): Changes | null;
}
