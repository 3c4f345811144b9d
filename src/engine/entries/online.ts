// The opt-in downloads and look-ups.
export type { OnlineOptions } from '../io/http/request';
export type { AlertsFacts } from '../subjects/alerts/model/facts';
export { lookUpDependencies } from '../subjects/alerts/scanners/osv-look-up';
export {
  type AliasRecord,
  aliasRecordSchema,
  type EpssScores,
  epssScoresSchema,
  type KevCatalogue,
  kevCatalogueSchema,
} from '../threat/model';
export { downloadEpss, downloadKev } from '../threat/online/feeds';
export { lookUpEpss } from '../threat/online/first';
export { resolveAliases } from '../threat/online/osv';
export { fetchOnline, type OnlineRequest } from '../workspace/online';
