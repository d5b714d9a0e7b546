import type { LocalDate } from '../engine/dates.ts';
import type { Rules } from '../engine/rules.ts';
import { bestsAfter, type Bests } from './bests.ts';
import { counts, resultsIn, type Log, type Placed } from './log.ts';
import type { Result } from './result.ts';

/** The rules that games must have. One that is left out may have any value. */
export type Filter = Partial<Pick<Rules, 'draw' | 'scoring' | 'passes'>>;

/** Enough of some games to give their figures and charts, and to take in one more. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bests?: Bests;
  /** The scoring of the game with the best score. */
  readonly bestScoring?: Rules['scoring'];
  /** Of all wins, Replays included. */
  readonly seconds: number;
  /** The wins in each band of time. */
  readonly bands: readonly number[];
  /** `W` or `L` for each game, led by its date where that changes: `2027-03-10WLW2027-03-11W`. */
  readonly outcomes: string;
  readonly lastDate?: LocalDate;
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
const DATE_LENGTH = 'YYYY-MM-DD'.length;
const BAND_MINUTES = [0, 2, 3, 5, 10, 20, Infinity];

/** The results that the statistics count. */
export function counted(log: Log, { draw, scoring, passes }: Filter): Placed[] {
  const all = resultsIn(log).filter((result) => counts(result, 'statistics'));
  if ((draw ?? scoring ?? passes) === undefined) return all;
  // A streak that a result keeps is one among all games.
  return all
    .map((result) => (result.inRow ? { ...result, inRow: undefined } : result))
    .filter(
      ({ rules }) =>
        rules.draw === (draw ?? rules.draw) &&
        rules.scoring === (scoring ?? rules.scoring) &&
        rules.passes === (passes ?? rules.passes),
    );
}

/** What a result adds to the Vegas bank. */
export const takings = ({ rules, score }: Result): number =>
  rules.scoring === 'vegas' ? score : 0;

export const NO_GAMES: Tally = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  seconds: 0,
  bands: BAND_MINUTES.slice(1).map(() => 0),
  outcomes: '',
};

export function tallyAfter(before: Tally, result: Placed): Tally {
  const { kind, date, seconds } = result;
  const outcome = (date === before.lastDate ? '' : date) + (kind === 'win' ? 'W' : 'L');
  const played = before.played + 1;
  const after = { ...before, played, outcomes: before.outcomes + outcome, lastDate: date };
  if (kind !== 'win') return { ...after, streak: 0 };
  const band = BAND_MINUTES.findLastIndex((minutes) => minutes * 60 <= seconds);
  const bests = bestsAfter(before.bests, result);
  const streak = Math.max(before.streak, Math.min(before.won, (result.inRow ?? 0) - 1)) + 1;
  return {
    ...after,
    won: before.won + 1,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    bests,
    bestScoring: bests?.score === before.bests?.score ? before.bestScoring : result.rules.scoring,
    seconds: before.seconds + seconds,
    bands: before.bands.map((wins, index) => wins + Number(index === band)),
  };
}

export const tallyOf = (results: readonly Placed[]): Tally => results.reduce(tallyAfter, NO_GAMES);

/** The win rate in stretches of about equal size, so that a quiet week makes no wild swing. */
export function winRates({ played, outcomes }: Tally): Stretch[] {
  const length = Math.min(STRETCHES.most, Math.floor(played / STRETCHES.leastGames));
  const edge = (index: number): number => Math.round((index * played) / length);
  const stretches: Stretch[] = [];
  let [games, wins, date, from, to] = [0, 0, '', '', ''];
  for (let place = 0; place < outcomes.length && length > 0; place++) {
    if (outcomes[place] <= '9') {
      date = outcomes.slice(place, (place += DATE_LENGTH));
      if (!from || date < from) from = date;
      if (date > to) to = date;
    }
    if (!from) from = to = date;
    if (outcomes[place] === 'W') wins++;
    if (++games < edge(stretches.length + 1)) continue;
    stretches.push({ from, to, rate: wins / (games - edge(stretches.length)) });
    [wins, from, to] = [0, '', ''];
  }
  return stretches;
}

export const winningTimes = ({ bands }: Tally): TimeBand[] =>
  bands.map((wins, index) => ({ from: BAND_MINUTES[index], to: BAND_MINUTES[index + 1], wins }));
