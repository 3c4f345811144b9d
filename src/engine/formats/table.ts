import { baselineFormat } from './baseline';
import { findingListFormat } from './finding-list';
import { k9Request } from './k9-request';
import { k9Response } from './k9-response';
import { mctsFormat } from './mcts';
import { mctsSarifFormat } from './mcts-sarif';
import { policyFormat } from './policy';
import { sharePage } from './share-page';
import { skillspectorFormat } from './skillspector';
import { skillspectorSarifFormat } from './skillspector-sarif';
import { epssCsv } from './feeds/epss-csv';
import { epssReply } from './feeds/epss-reply';
import { kevCsv, kevJson } from './feeds/kev';
import { osvRecords } from './feeds/osv-records';
import { openVex } from './openvex';
import { riskContextFile } from './risk-context';
import { advisoryIdArray, advisoryIdList } from './scanners/advisory-ids';
import { advisoryTable } from './scanners/advisory-table';
import { emptyReport } from './scanners/empty-report';
import { SCANNER_FORMATS } from './scanners/table';
import { savedWorkspace } from './workspace';
import type { Format } from './format';

/** Every format that Riskdeck reads. The first to recognise a file reads it. */
export const FORMATS: readonly Format[] = [
  savedWorkspace,
  sharePage,
  k9Request,
  k9Response,
  skillspectorFormat,
  skillspectorSarifFormat,
  mctsFormat,
  mctsSarifFormat,
  baselineFormat,
  ...SCANNER_FORMATS,
  openVex,
  riskContextFile,
  kevJson,
  kevCsv,
  epssReply,
  epssCsv,
  osvRecords,
  // A feed is also a table of ids, so these come after the feeds.
  advisoryTable,
  advisoryIdList,
  advisoryIdArray,
  emptyReport,
  // These two are known by their keys alone, so they come after formats with a signature.
  policyFormat,
  findingListFormat,
];
