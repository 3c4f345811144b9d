// Results, every export, and the text report.
export { type Export, type ExportJob, maskerFor, type OutputFile } from '../output/exports/export';
export { type Results, resultsOf } from '../output/exports/results';
export { previewShare, type SharePreview } from '../output/sharing/preview';
export { EXPORTS } from '../output/table';
export { textReport } from '../output/text-report';
export { alertsAmong } from '../subjects/alerts/report/result';
export type { Paint } from '../subjects/kind/sheet';
