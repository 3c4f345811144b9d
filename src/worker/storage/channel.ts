/** Each tab says here that it has written to storage. */
export const CHANNEL = 'riskdeck-workspace';
