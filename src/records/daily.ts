import { addDays, DAY_MS, type LocalDate } from '../engine/dates.ts';
import type { Result } from './result.ts';

/** Consecutive dates whose Daily deals were won on time. */
export interface Run {
  readonly from: LocalDate;
  readonly to: LocalDate;
}

export interface DailyRecord {
  readonly streak: number;
  readonly bestStreak: number;
  /** The days that were won. One won `late` is ticked, but is in no streak. */
  readonly days: ReadonlyMap<LocalDate, 'on-time' | 'late'>;
}

const lengthOf = ({ from, to }: Run): number => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

/** The date that a result adds to the streak: begun on that date, and won by the end of the next. */
export function streakDate({ kind, daily, startedOn, date }: Result): LocalDate | undefined {
  return kind === 'win' && daily === startedOn && date <= addDays(daily, 1) ? daily : undefined;
}

export const runWith = (runs: readonly Run[], date: LocalDate): Run | undefined =>
  runs.find(({ from, to }) => from <= date && date <= to);

/** Adds a date to some runs, joining those that it touches. The run that holds it comes last. */
export function withDate(runs: readonly Run[], date: LocalDate): Run[] {
  const from = runWith(runs, addDays(date, -1))?.from ?? date;
  const to = runWith(runs, addDays(date, 1))?.to ?? date;
  return [...runs.filter((run) => run.to < from || run.from > to), { from, to }];
}

/** A run that reaches past today still counts: the player has travelled west. */
export function streakOn(runs: readonly Run[], today: LocalDate): number {
  const run = runWith(runs, today) ?? runWith(runs, addDays(today, -1));
  return run ? lengthOf(run) : 0;
}

export function dailyRecord(results: readonly Result[], today: LocalDate): DailyRecord {
  const days = new Map<LocalDate, 'on-time' | 'late'>();
  let runs: Run[] = [];
  for (const result of results) {
    const { kind, daily } = result;
    if (kind !== 'win' || daily === undefined || days.get(daily) === 'on-time') continue;
    const isOnTime = streakDate(result) !== undefined;
    days.set(daily, isOnTime ? 'on-time' : 'late');
    if (isOnTime) runs = withDate(runs, daily);
  }
  return { streak: streakOn(runs, today), bestStreak: Math.max(0, ...runs.map(lengthOf)), days };
}
