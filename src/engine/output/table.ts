import { csv } from './exports/csv';
import type { Export } from './exports/export';
import { singleFile } from './sharing/html';
import { markdown } from './exports/markdown';
import { openVex } from './exports/openvex';
import { resultJson } from './exports/result-json';
import { sarif } from './exports/sarif';
import { scoreRisk } from './exports/score-risk';
import { tickets } from './exports/tickets';
import { site } from './sharing/site';

/** Everything that Riskdeck writes, from the page and from the command alike. */
export const EXPORTS: readonly Export[] = [
  resultJson,
  markdown,
  csv,
  tickets,
  sarif,
  openVex,
  scoreRisk,
  singleFile,
  site,
];
