// Both ends of a thread that helps to scan many skills.
export { helperAt, type HelperService, helperService } from '../intake/helper';
export type { ScanHelpers } from '../intake/model';
