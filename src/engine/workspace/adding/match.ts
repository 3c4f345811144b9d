// Tells whether a new report is on a subject that the workspace already has.
import { findAlert, keysOf } from '../../subjects/alerts/keys';
import { normalisePath } from '../../subjects/alerts/import/paths';
import { alertsOf, isScannerOutput } from '../../subjects/alerts/table';
import { isSameJson } from '../../base/equal';
import { nameFrom } from '../../io/formats/name-from';
import type { AliasRecord } from '../../threat/model';
import type { AlertsSubject, FindingsSubject, Subject } from '../model';

const ALERTS_SAMPLED = 2000;
const ENOUGH_OVERLAP = 0.5;
const ENOUGH_OF_THE_LONGER = 0.25;
const ENOUGH_UNDER_ONE_FILE_NAME = 0.2;
/** What tells one week's file from the next: a date, a week number or a browser's copy number. */
const EDITION = /[-_ ]?(?:20\d\d-?\d\d-?\d\d(?:[-_T]\d[\d:-]*Z?)?|week[-_ ]?\d+|\(\d+\))/gi;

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
    if (earlier.facts.origin.producer !== next.facts.origin.producer) return 0;
    return sameName && named ? 1 : unnamedLikeness(earlier, next);
  }
  if (earlier.kind === 'mcp_server' && next.kind === 'mcp_server') {
    // Many servers are simply named "server", so they must share their target or a tool too.
    const tools = new Set(earlier.facts.tools.map(({ name }) => name));
    const sharesTool = next.facts.tools.some(({ name }) => tools.has(name));
    // A target such as "src" is as common, so it counts only where the tools cannot tell.
    const toolsTell = earlier.facts.format === 'json' && tools.size > 0;
    const alike = sharesTool || (!toolsTell && earlier.facts.target === next.facts.target);
    if (earlier.facts.format !== next.facts.format) return 0;
    if (sameName && alike) return 1 + Number(sharesTool);
    return sharesTool || !toolsTell ? unnamedLikeness(earlier, next) : 0;
  }
  return earlier.kind === 'alerts' && next.kind === 'alerts'
    ? alertsLikeness(earlier, next, aliases)
    : 0;
}

/** Where the name is only that of a file or a folder, the findings must tell. */
function unnamedLikeness(earlier: FindingsSubject, next: FindingsSubject): number {
  if (statesName(earlier) || statesName(next)) return 0;
  const before = new Set(earlier.findingIds);
  const shared = next.findingIds.filter((id) => before.has(id)).length;
  const overlap = shared / Math.max(1, before.size, next.findingIds.length);
  // One finding, such as a missing declaration, reads the same in many unrelated reports.
  return shared > 1 && overlap >= ENOUGH_OVERLAP ? overlap : 0;
}

function statesName({ kind, facts, source }: FindingsSubject): boolean {
  if (kind === 'mcp_server') return facts.format === 'json' && facts.name !== facts.target;
  const { origin } = facts;
  if (origin.producer === 'list') return facts.name !== nameFrom(source);
  return origin.producer === 'riskdeck' || origin.format === 'json';
}

/** The page knows a file by its name and the command by its path, so one may end the other. */
function isSameSeries(a: string, b: string): boolean {
  const stem = (source: string): string =>
    `/${normalisePath(source).replace(EDITION, '')}`.replace(/\/+/g, '/');
  return stem(a).endsWith(stem(b)) || stem(b).endsWith(stem(a));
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
  // Popular packages put a few alerts of any small project into a large one's list.
  const isSubstantial =
    overlap === 1 || overlap * fewer.length >= more.length * ENOUGH_OF_THE_LONGER;
  if (overlap >= ENOUGH_OVERLAP && isSubstantial) return overlap;
  const sameFile = isSameSeries(earlier.source, next.source);
  return sameFile && (sample.length === 0 || overlap >= ENOUGH_UNDER_ONE_FILE_NAME)
    ? Math.max(overlap, ENOUGH_UNDER_ONE_FILE_NAME)
    : 0;
}

/** An image's tag and digest change with every build, and "." names nothing. */
function project({ facts }: AlertsSubject): string {
  if (!isScannerOutput(facts)) return facts.name;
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
