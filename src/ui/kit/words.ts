/** "DO_NOT_INSTALL" becomes "Do not install". */
export function sentenceCase(term: string): string {
  return term.charAt(0).toUpperCase() + term.slice(1).toLowerCase().replaceAll('_', ' ');
}

const DECIMALS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });

export function formatPoints(points: number): string {
  return DECIMALS.format(points);
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${DECIMALS.format(bytes / 1e3)} kB` : `${DECIMALS.format(bytes / 1e6)} MB`;
}
