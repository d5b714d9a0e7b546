import type { LocalDate } from '../engine/dates.ts';
import type { Rules } from '../engine/rules.ts';
import { bestsAfter, type Bests } from './bests.ts';
import { sinceReset, type Log, type Placed } from './log.ts';
import type { Result } from './result.ts';

/** The rules that games must have. One that is left out may have any value. */
export type Filter = Partial<Pick<Rules, 'draw' | 'scoring' | 'passes'>>;

export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** From 0 to 1. */
  readonly rate?: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bests?: Bests;
  /** Of all wins. */
  readonly averageSeconds?: number;
}

/** Some games in a row. */
export interface Stretch {
  readonly from: LocalDate;
  readonly to: LocalDate;
  readonly rate: number;
}

/** The wins that took `from` minutes or more, and less than `to`. */
export interface TimeBand {
  readonly from: number;
  readonly to: number;
  readonly wins: number;
}

const STRETCHES = { most: 12, leastGames: 5 };
const BAND_MINUTES = [0, 2, 3, 5, 10, 20, Infinity];

const isWin = (result: Result): boolean => result.kind === 'win';

/** The results that the statistics count. */
export function counted(log: Log, { draw, scoring, passes }: Filter): Placed[] {
  return sinceReset(log, 'statistics').filter(
    ({ rules }) =>
      rules.draw === (draw ?? rules.draw) &&
      rules.scoring === (scoring ?? rules.scoring) &&
      rules.passes === (passes ?? rules.passes),
  );
}

/** What a result adds to the Vegas bank. */
export const takings = ({ rules, score }: Result): number =>
  rules.scoring === 'vegas' ? score : 0;

export const bankOf = (log: Log): number =>
  sinceReset(log, 'bank').reduce((bank, result) => bank + takings(result), 0);

export function statisticsOf(results: readonly Placed[]): Statistics {
  let [streak, bestStreak] = [0, 0];
  for (const result of results) {
    streak = isWin(result) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wins = results.filter(isWin);
  const seconds = wins.reduce((sum, win) => sum + win.seconds, 0);
  return {
    played: results.length,
    won: wins.length,
    rate: results.length > 0 ? wins.length / results.length : undefined,
    streak,
    bestStreak,
    bests: wins.reduce<Bests | undefined>(bestsAfter, undefined),
    averageSeconds: wins.length > 0 ? Math.round(seconds / wins.length) : undefined,
  };
}

/** The win rate in stretches of about equal size, so that a quiet week makes no wild swing. */
export function winRates(results: readonly Result[]): Stretch[] {
  const length = Math.min(STRETCHES.most, Math.floor(results.length / STRETCHES.leastGames));
  const edge = (index: number): number => Math.round((index * results.length) / length);
  return Array.from({ length }, (_, index) => {
    const games = results.slice(edge(index), edge(index + 1));
    const dates = games.map(({ date }) => date).sort();
    const rate = games.filter(isWin).length / games.length;
    return { from: dates[0], to: dates[dates.length - 1], rate };
  });
}

export function winningTimes(results: readonly Result[]): TimeBand[] {
  const minutes = results.filter(isWin).map(({ seconds }) => seconds / 60);
  return BAND_MINUTES.slice(1).map((to, index) => {
    const from = BAND_MINUTES[index];
    return { from, to, wins: minutes.filter((time) => from <= time && time < to).length };
  });
}
