import { csv } from './csv';
import type { Export } from './export';
import { singleFile } from './html';
import { markdown } from './markdown';
import { openVex } from './openvex';
import { resultJson } from './result-json';
import { sarif } from './sarif';
import { scoreRisk } from './score-risk';
import { site } from './site';

/** Everything that Riskdeck writes, from the page and from the command alike. */
export const EXPORTS: readonly Export[] = [
  resultJson,
  markdown,
  csv,
  sarif,
  openVex,
  scoreRisk,
  singleFile,
  site,
];
