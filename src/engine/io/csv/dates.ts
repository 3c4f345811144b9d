import { DAY_MILLISECONDS, utcDay } from '../../base/days';
import { truncate } from '../../protocol/text';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
/** No feed is older, and Go writes year 1 for "no date". */
const EARLIEST_YEAR = 1990;

function dayOf(year: number, month: number, day: number): string | null {
  const fullYear = year > 1 && year < 100 ? 2000 + year : year;
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal && fullYear >= EARLIEST_YEAR ? utcDay(date.getTime()) : null;
}

/** `YYYY-MM-DD` from a date or time that starts with its year. */
export function isoDayOf(text: string | null | undefined): string | null {
  const [, year, month, day] = /^\s*(\d{4})[-./](\d\d?)[-./](\d\d?)(?!\d)/.exec(text ?? '') ?? [];
  return year === undefined ? null : dayOf(Number(year), Number(month), Number(day));
}

function unambiguousDayOf(text: string): string | null {
  if (/^\d{5}$/.test(text)) {
    return isoDayOf(utcDay(SPREADSHEET_EPOCH + Number(text) * DAY_MILLISECONDS));
  }
  const lower = text.toLowerCase();
  const month = MONTHS.findIndex((name) => lower.includes(name)) + 1;
  const [first = 0, second = 0] = (text.match(/\d+/g) ?? []).map(Number);
  if (month === 0) return isoDayOf(text);
  return first > 31 ? dayOf(first, month, second) : dayOf(second, month, first);
}

const YEAR_LAST = /^(\d\d?)([-./]) ?(\d\d?)[-./] ?(\d{4}|\d\d)(?!\d)/;

/**
 * Reads a column of dates as a spreadsheet may have spelled them. Whether 03/04 is March or April
 * is settled by the rest of the column; where nothing settles it, the date is null.
 */
export function readDays(cells: readonly string[]): (string | null)[] {
  const parts = cells.map((cell) => YEAR_LAST.exec(cell.trim()));
  const isDayFirst = parts.some((part) => Number(part?.[1]) > 12 || part?.[2] === '.');
  const isMonthFirst = parts.some((part) => Number(part?.[3]) > 12);
  return cells.map((cell, index) => {
    const part = parts[index];
    if (!part) return unambiguousDayOf(cell.trim());
    const [a, b, year] = [Number(part[1]), Number(part[3]), Number(part[4])];
    if (isDayFirst === isMonthFirst && a !== b) return null;
    return isDayFirst ? dayOf(year, b, a) : dayOf(year, a, b);
  });
}

export function latestDay(days: readonly (string | null)[]): string | null {
  return days.reduce((latest, day) => ((day ?? '') > (latest ?? '') ? day : latest), null);
}

/** For a feed that is left without a date: says so if it had written one. */
export function warnOfUnreadDate(
  written: readonly (string | null | undefined)[],
  warn: (message: string) => void,
): void {
  const example = written.find((text) => text?.trim());
  if (!example) return;
  warn(
    `Its date "${truncate(example.trim(), 40)}" could not be read for certain, so its age is unknown. Write dates as YYYY-MM-DD, or use the file as downloaded.`,
  );
}
