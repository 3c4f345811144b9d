import type { PolicyDocument } from '../../policy/model';
import type { Problem } from '../../protocol/problem';
import type { ContextsDocument } from '../../subjects/alerts/contexts/model';
import type { VexInput } from '../../subjects/alerts/vex/model';
import type { BaselineDocument } from '../../subjects/findings/baseline';
import type { SubjectDocument } from '../../subjects/table';
import type { ThreatDocument } from '../../threat/model';
import type { ReplyDocument } from '../records/reply';
import type { WorkspaceDocument } from '../saved/schema';
import type { LockDocument } from '../../subjects/approval/model';

/** Whatever one input holds. `source` is the path as given, with a member's path appended. */
export type InputDocument =
  | SubjectDocument
  | ThreatDocument
  | ContextsDocument
  | VexInput
  | BaselineDocument
  | LockDocument
  | PolicyDocument
  | WorkspaceDocument
  | ReplyDocument;

export interface IntakeResult {
  /** In the order of the inputs. */
  readonly documents: readonly InputDocument[];
  readonly problems: readonly Problem[];
}
