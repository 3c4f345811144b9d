/** A worker of this name only scans, for the worker that started it. */
export const HELPER_NAME = 'riskdeck-scanner';
