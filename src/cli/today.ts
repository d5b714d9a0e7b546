import type { LocalDate } from '../engine/dates.ts';

/** The date on this computer's calendar. */
export function today(): LocalDate {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
