// Both ends of a thread that helps to scan many packages.
export { helperAt } from '../intake/helper';
export type { ScanHelpers, Scanner } from '../intake/model';
export { scannerWith } from '../intake/scanner';
