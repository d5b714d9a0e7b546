import type { LocalDate } from '../engine/dates.ts';

/** The date on the player's own calendar at some moment. */
export function localDate(at: number = Date.now()): LocalDate {
  const offsetMs = new Date(at).getTimezoneOffset() * 60_000;
  return new Date(at - offsetMs).toISOString().slice(0, 10);
}
