import type { DataFormat, TextFormat } from '../io/formats/format';
import { riskContextFile } from '../subjects/alerts/contexts/format';
import { k9Request } from '../subjects/alerts/k9/request-format';
import { k9Response } from '../subjects/alerts/k9/response-format';
import { advisoryIdArray, advisoryIdList } from '../subjects/alerts/scanners/advisory-ids';
import { advisoryTable } from '../subjects/alerts/scanners/advisory-table';
import { emptyReport } from '../subjects/alerts/scanners/empty-report';
import { SCANNER_FORMATS } from '../subjects/alerts/scanners/table';
import { csaf } from '../subjects/alerts/vex/csaf';
import { openVex } from '../subjects/alerts/vex/openvex';
import { mctsFormat } from '../subjects/server/mcts/format';
import { mctsSarifFormat } from '../subjects/server/mcts/sarif';
import { baselineFormat } from '../subjects/skill/skillspector/baseline-format';
import { findingListFormat } from '../subjects/skill/skillspector/finding-list';
import { skillspectorFormat } from '../subjects/skill/skillspector/format';
import { skillspectorSarifFormat } from '../subjects/skill/skillspector/sarif';
import { epssCsv } from '../threat/feeds/epss-csv';
import { epssReply } from '../threat/feeds/epss-reply';
import { kevCsv, kevJson } from '../threat/feeds/kev';
import { osvRecords } from '../threat/feeds/osv-records';
import type { InputDocument } from '../workspace/adding/documents';
import { policyFormat } from '../workspace/policy/file';
import { replyFormat } from '../workspace/records/reply';
import { savedWorkspace, sharePage } from '../workspace/saved/format';
import { lockFormat } from '../subjects/lock-format';

/** Every format that Riskdeck reads. The first to recognise a file reads it. */
export const FORMATS: readonly (DataFormat<InputDocument> | TextFormat<InputDocument>)[] = [
  savedWorkspace,
  sharePage,
  lockFormat,
  replyFormat,
  k9Request,
  k9Response,
  skillspectorFormat,
  skillspectorSarifFormat,
  mctsFormat,
  mctsSarifFormat,
  baselineFormat,
  ...SCANNER_FORMATS,
  openVex,
  csaf,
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
