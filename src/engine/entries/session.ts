// An open workspace and its saved form. Every first view waits for all of this, so keep it small.
export type { GateField } from '../policy/fields';
export type { Policy, PolicyView } from '../policy/model';
export { isAlerts } from '../subjects/alerts/bindings/subject';
export type {
  BatchQuestion,
  ScenarioColumn,
  SelectionView,
} from '../subjects/alerts/bindings/views';
export { GATE_FIELDS } from '../subjects/gates';
export { kindOf, type RowDetail, type SubjectView } from '../subjects/table';
export { NO_THREAT_DATA } from '../threat/model';
export { type Command, type Outcome, unchanged } from '../workspace/commands/model';
export { rescueState } from '../workspace/saved/rescue';
export {
  readSavedWorkspace,
  refuseNewerVersion,
  SAVED_FORMAT,
  SAVED_VERSION,
  type SavedWorkspace,
} from '../workspace/saved/schema';
export { Session, type WorkspaceSummary } from '../workspace/session';
export { mergeStates, mergeWorkspaces } from '../workspace/state/merge';
export { EMPTY_WORKSPACE, type SessionState, type Workspace } from '../workspace/state/model';
