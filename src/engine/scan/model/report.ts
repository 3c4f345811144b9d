import type { Inventory, PinnedDependency, SkillFile, SkillFinding } from '../../protocol/findings';
import type { Passage } from '../../protocol/passages';

/** What is kept of a scan, whatever was scanned. */
export interface ScanReport {
  name: string;
  description: string;
  origin: { producer: 'riskdeck' };
  hasExecutableScripts: boolean;
  findings: SkillFinding[];
  files: SkillFile[];
  inventory: Inventory;
  passages: Passage[];
  dependencies: PinnedDependency[];
}
