/** "22 Dec 2026". Text that is no ISO date comes back as it is. */
export function formatDay(isoDate: string): string {
  const day = new Date(isoDate.slice(0, 10));
  if (Number.isNaN(day.getTime())) return isoDate;
  return day.toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}
