import { addDays, DAY_MS, type LocalDate } from '../engine/dates.ts';
import type { Result } from './result.ts';

/** Consecutive dates whose Daily deals were won. */
export interface Run {
  readonly from: LocalDate;
  readonly to: LocalDate;
}

/** A month, written `YYYY-MM`. */
export type Month = string;

/** Two places on Earth can be two dates apart. */
const MOST_DAYS_AHEAD = 2;

const lengthOf = ({ from, to }: Run): number => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export const longestRun = (runs: readonly Run[]): number => Math.max(0, ...runs.map(lengthOf));

/** Whether a win on the day `wonOn` counts for the streak. */
export const isInTime = (daily: LocalDate, wonOn: LocalDate): boolean => wonOn <= addDays(daily, 1);

/** The date that a result adds to the streak. */
export const streakDate = ({ kind, daily, date }: Result): LocalDate | undefined =>
  kind === 'win' && daily !== undefined && isInTime(daily, date) ? daily : undefined;

export const runWith = (runs: readonly Run[], date: LocalDate): Run | undefined =>
  runs.find(({ from, to }) => from <= date && date <= to);

/** Adds a date to some runs, joining those that it touches. The run that holds it comes last. */
export function withDate(runs: readonly Run[], date: LocalDate): Run[] {
  const from = runWith(runs, addDays(date, -1))?.from ?? date;
  const to = runWith(runs, addDays(date, 1))?.to ?? date;
  return [...runs.filter((run) => run.to < from || run.from > to), { from, to }];
}

/**
 * The longest run whose next date can still be won in time. One that lies just ahead counts too,
 * since the player may have travelled west.
 */
export function streakOn(runs: readonly Run[], today: LocalDate): number {
  const [oldestEnd, latestStart] = [addDays(today, -2), addDays(today, MOST_DAYS_AHEAD)];
  return longestRun(runs.filter(({ from, to }) => to >= oldestEnd && from <= latestStart));
}

/** Yesterday, if a streak ends tonight unless that day's deal is won. */
export const dayThatSaves = (runs: readonly Run[], today: LocalDate): LocalDate | undefined =>
  runs.some(({ to }) => to === addDays(today, -2)) ? addDays(today, -1) : undefined;

export const monthOf = (date: LocalDate): Month => date.slice(0, 7);

const lastDayOf = (month: Month): LocalDate =>
  addDays(`${monthOf(addDays(`${month}-01`, 31))}-01`, -1);

/** How many days of a month are won, and how many it has. */
export function monthProgress(days: readonly Run[], month: Month): { won: number; of: number } {
  const [first, last] = [`${month}-01`, lastDayOf(month)];
  const won = days
    .map(({ from, to }) => ({ from: from > first ? from : first, to: to < last ? to : last }))
    .reduce((sum, part) => sum + Math.max(0, lengthOf(part)), 0);
  return { won, of: lengthOf({ from: first, to: last }) };
}
