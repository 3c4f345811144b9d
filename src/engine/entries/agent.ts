// What a coding agent may ask of the engine, and the one change that it may make.
export { describeAdvisories } from '../output/agent/advisories';
export { procedureText, rubricText } from '../output/agent/guides';
export { openAlerts } from '../output/agent/open-alerts';
export { verdictsOfRecords, withAgentRecords } from '../output/agent/record';
export { summariseScan } from '../output/agent/scan-summary';
export { scoreRiskResponse } from '../output/agent/response';
export { normaliseId } from '../packages/identity';
export { readRequests } from '../subjects/alerts/k9/read-request';
export { RUBRIC_VERSION } from '../subjects/alerts/model/contract';
export { assetContextSchema } from '../subjects/alerts/model/facts';
export { mintBasisToken } from '../subjects/alerts/model/token';
export { fetchRecords } from '../threat/online/osv';
