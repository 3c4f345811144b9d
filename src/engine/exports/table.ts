import type { Export } from './export';
import { resultJson } from './result-json';
import { scoreRisk } from './score-risk';

/** Everything that Riskdeck writes, from the page and from the command alike. */
export const EXPORTS: readonly Export[] = [resultJson, scoreRisk];
