// Joining this tab's work with another's.
export { mergeFields } from '../subjects/kind/merge';
export { mergeWorkspaces } from '../workspace/state/merge';
