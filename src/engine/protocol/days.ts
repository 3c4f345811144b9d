/** Made on first use, since it is slow to make and most runs of the command never need it. */
let days: Intl.DateTimeFormat | undefined;

/** "22 Dec 2026". Text that is no ISO date comes back as it is. */
export function formatDay(isoDate: string): string {
  const time = Date.parse(isoDate.slice(0, 10));
  days ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
  return Number.isNaN(time) ? isoDate : days.format(time);
}
