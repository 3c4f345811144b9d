// Tells whether a new report is on a subject that the workspace already has.
import { findAlert, keysOf } from '../../alerts/keys';
import { alertsOf } from '../../alerts/table';
import { isSameJson } from '../../common/equal';
import type { AliasRecord } from '../../threat/model';
import type { AlertsSubject, Subject } from '../model';
import { fileName } from './new-subject';

const ALERTS_SAMPLED = 2000;
const ENOUGH_OVERLAP = 0.5;
const ENOUGH_UNDER_ONE_FILE_NAME = 0.2;

/** The likeliest of the subjects; the latest among equals. */
export function findEarlier<Candidate extends Subject>(
  candidates: readonly Candidate[],
  next: Subject,
  aliases: readonly AliasRecord[],
): Candidate | undefined {
  let best: Candidate | undefined;
  let bestLikeness = 0;
  for (const candidate of candidates) {
    const base = likeness(candidate, next, aliases);
    const value = base > 0 && candidate.source === next.source ? base + 1 : base;
    if (value > 0 && value >= bestLikeness) [best, bestLikeness] = [candidate, value];
  }
  return best;
}

function likeness(earlier: Subject, next: Subject, aliases: readonly AliasRecord[]): number {
  const sameName = earlier.facts.name === next.facts.name;
  if (earlier.kind === 'skill' && next.kind === 'skill') {
    const named = next.facts.name !== 'unknown' || earlier.source === next.source;
    return Number(
      sameName && named && earlier.facts.origin.producer === next.facts.origin.producer,
    );
  }
  if (earlier.kind === 'mcp_server' && next.kind === 'mcp_server') {
    // Many servers are simply named "server", so they must share their target or a tool too.
    const tools = new Set(earlier.facts.tools.map(({ name }) => name));
    const sharesTool = next.facts.tools.some(({ name }) => tools.has(name));
    const alike = sharesTool || earlier.facts.target === next.facts.target;
    return sameName && alike && earlier.facts.format === next.facts.format
      ? 1 + Number(sharesTool)
      : 0;
  }
  return earlier.kind === 'alerts' && next.kind === 'alerts'
    ? alertsLikeness(earlier, next, aliases)
    : 0;
}

function alertsLikeness(
  earlier: AlertsSubject,
  next: AlertsSubject,
  aliases: readonly AliasRecord[],
): number {
  const before = alertsOf(earlier.facts);
  const after = alertsOf(next.facts);
  // A report that shows nothing must not make everything look fixed.
  if (after.length === 0 && next.facts.inconclusive !== undefined) return 0;
  const [fewer, more] = before.length < after.length ? [before, after] : [after, before];
  const sample = fewer.slice(0, ALERTS_SAMPLED);
  const found = sample.filter(
    (alert) => findAlert(more, aliases, keysOf(alert, aliases)) !== undefined,
  );
  const overlap = sample.length === 0 ? 0 : found.length / sample.length;

  const [was, is] = [project(earlier), project(next)];
  if (was !== '' && is !== '') return was === is ? 1 + overlap : 0;
  if (overlap >= ENOUGH_OVERLAP) return overlap;
  const sameFile = fileName(earlier.source) === fileName(next.source);
  return sameFile && (sample.length === 0 || overlap >= ENOUGH_UNDER_ONE_FILE_NAME)
    ? ENOUGH_UNDER_ONE_FILE_NAME
    : 0;
}

/** An image's tag and digest change with every build, and "." names nothing. */
function project({ facts }: AlertsSubject): string {
  return facts.name
    .replace(/@sha256:\w+$/, '')
    .replace(/:[\w.-]{1,128}$/, '')
    .replace(/^\.\/?$/, '');
}

/** One scanner's report cannot say that what another found is gone. */
export function isSameScanner(earlier: Subject, next: Subject): boolean {
  if (earlier.kind !== 'alerts' || next.kind !== 'alerts') return true;
  // A request counts as the same producer with or without its response.
  const scanners = ({ producers, response }: AlertsSubject['facts']): string[] =>
    response ? producers.slice(0, 1) : producers.toSorted();
  return isSameJson(scanners(earlier.facts), scanners(next.facts));
}

export function isOlderScan(next: Subject, than: Subject): boolean {
  return Date.parse(scannedAt(next) ?? '') < Date.parse(scannedAt(than) ?? '');
}

function scannedAt({ kind, facts }: Subject): string | null {
  if (kind === 'mcp_server') return facts.scannedAt;
  return kind === 'skill' && facts.origin.producer === 'skillspector'
    ? facts.origin.scannedAt
    : null;
}
