/** Worst first. */
export const SEVERITIES = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Larger is worse. */
export function severityRank(severity: Severity): number {
  return SEVERITIES.length - SEVERITIES.indexOf(severity);
}

export function parseSeverity(text: string): Severity | undefined {
  const upper = text.trim().toUpperCase();
  return SEVERITIES.find((severity) => severity === upper);
}
