import type {
  Inventory,
  Passage,
  PinnedDependency,
  SkillFile,
  SkillFinding,
} from '../../protocol/findings';
import type { Contents } from '../../protocol/contents';

/** What is kept of a scan, whatever was scanned. */
export interface ScanReport {
  name: string;
  description: string;
  origin: { producer: 'riskdeck' };
  hasExecutableScripts: boolean;
  findings: SkillFinding[];
  files: SkillFile[];
  /** Set once the whole package is known. */
  contents?: Contents;
  inventory: Inventory;
  passages: Passage[];
  dependencies: PinnedDependency[];
}
