export const DAY_MILLISECONDS = 86_400_000;

/** The day in UTC of a time in milliseconds, as `YYYY-MM-DD`. */
export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The user's calendar day, as `YYYY-MM-DD`. */
export function localToday(): string {
  const now = new Date();
  return utcDay(now.getTime() - now.getTimezoneOffset() * 60_000);
}
