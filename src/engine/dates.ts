/** A calendar date with no time zone, written `YYYY-MM-DD`. Such dates sort as text. */
export type LocalDate = string;

export const DAY_MS = 86_400_000;

/** The date some days later, or earlier. It counts in UTC, where no day is short or long. */
export const addDays = (date: LocalDate, days: number): LocalDate =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const isLocalDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
