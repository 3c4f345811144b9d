// Histories, replies to shares, and merging what colleagues send.
export { reviewMerge } from '../workspace/adding/merging';
export { addIntake } from '../workspace/into-session';
export { countRecords, replyTo } from '../workspace/records/reply';
export { historyOf } from '../workspace/records/threads';
