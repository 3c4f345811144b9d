import type { Format } from './format';

/** Every format that Riskdeck reads. The first to recognise a file reads it. */
export const FORMATS: readonly Format[] = [];
