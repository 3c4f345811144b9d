import { ENOUGH_OVERLAP } from '../kind/reporter';
import type { FindingsSubject } from './subject';

/** Where the name is only that of a file or a folder, the findings must tell. */
export function unnamedLikeness(earlier: FindingsSubject, next: FindingsSubject): number {
  const before = new Set(earlier.findingIds);
  const shared = next.findingIds.filter((id) => before.has(id)).length;
  const overlap = shared / Math.max(1, before.size, next.findingIds.length);
  // One finding, such as a missing declaration, reads the same in many unrelated reports.
  return shared > 1 && overlap >= ENOUGH_OVERLAP ? overlap : 0;
}
