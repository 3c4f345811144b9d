export const ENOUGH_OVERLAP = 0.5;
