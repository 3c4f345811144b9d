// Joining this tab's work with another's.
export { mergeStates, mergeWorkspaces } from '../workspace/state/merge';
