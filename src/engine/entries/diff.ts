// The comparison of two inputs.
export { compareWorkspaces } from '../output/diff/compare';
export { diffAsJson, diffAsMarkdown, diffAsText, maskDiffs } from '../output/diff/write';
export { cluesIn } from '../output/exports/export';
export { Masker } from '../subjects/masking/masker';
