// Tells whether a new report is on a project that the workspace already has.
import { isSameJson } from '../../../base/equal';
import { baseName } from '../../../base/paths';
import type { AliasRecord } from '../../../threat/model';
import { ENOUGH_OVERLAP } from '../../kind/reporter';
import type { AlertsSubject, AlertsWorld } from '../bindings/subject';
import { findAlerts, keysOf } from '../import/keys';
import { normalisePath } from '../../../base/reported-paths';
import { isScannerOutput } from '../model/facts';
import { alertsOf } from '../table/table';
import { withoutTag } from '../vex/references';

const ALERTS_SAMPLED = 2000;
const ENOUGH_OF_THE_LONGER = 0.25;
const ENOUGH_UNDER_ONE_FILE_NAME = 0.2;
/** What tells one week's file from the next: a date, a week number or a browser's copy number. */
const EDITION = /[-_ ]?(?:20\d\d-?\d\d-?\d\d(?:[-_T]\d[\d:-]*Z?)?|week[-_ ]?\d+|\(\d+\))/gi;

/** The page knows a file by its name and the command by its path, so one may end the other. */
function isSameSeries(a: string, b: string): boolean {
  const stem = (source: string): string =>
    `/${normalisePath(source).replace(EDITION, '')}`.replace(/\/+/g, '/');
  return stem(a).endsWith(stem(b)) || stem(b).endsWith(stem(a));
}

export function alertsLikeness(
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
    (alert) => findAlerts(more, aliases, keysOf(alert, aliases)).length > 0,
  );
  const overlap = sample.length === 0 ? 0 : found.length / sample.length;

  const [was, is] = [projectOf(earlier), projectOf(next)];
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

/** A scan of "." names nothing. */
export function projectOf({ facts }: AlertsSubject): string {
  return isScannerOutput(facts) ? withoutTag(facts.name).replace(/^\.\/?$/, '') : facts.name;
}

/** One scanner's report cannot say that what another found is gone. */
export function isSameScanner(earlier: AlertsSubject, next: AlertsSubject): boolean {
  // A request counts as the same producer with or without its response.
  const scanners = ({ producers, response }: AlertsSubject['facts']): string[] =>
    response ? producers.slice(0, 1) : producers.toSorted();
  return isSameJson(scanners(earlier.facts), scanners(next.facts));
}

export function alertsMatchKeys({ threat }: AlertsWorld, subject: AlertsSubject): string[] {
  const sample = alertsOf(subject.facts).slice(0, ALERTS_SAMPLED);
  const series = baseName(normalisePath(subject.source)).replace(EDITION, '');
  return [projectOf(subject), series, ...sample.flatMap((alert) => keysOf(alert, threat.aliases))];
}
