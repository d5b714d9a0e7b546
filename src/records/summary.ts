import type { LocalDate } from '../engine/dates.ts';
import type { Rules } from '../engine/rules.ts';
import { achievedAfter, newlyEarned, type Achieved, type AchievementId } from './achievements.ts';
import { bestsAfter, compareBy, MEASURES, type Bests, type Measure } from './bests.ts';
import { runWith, streakDate, streakOn, withDate, type Run } from './daily.ts';
import { bearsOn, counts, type Log, type Placed } from './log.ts';
import type { Reset } from './result.ts';
import { NO_GAMES, takings, tallyAfter, type Tally } from './statistics.ts';

/** All that start-up, a win and the first page of Statistics need of a log. */
export interface Summary {
  /** The order of the last result, or -1. */
  readonly order: number;
  /** How many results there are, hidden or not. */
  readonly results: number;
  /** The games that the statistics count, and the last of them, oldest first. */
  readonly tally: Tally;
  readonly recent: readonly Pick<Placed, 'deal' | 'id'>[];
  /** There is none until a Vegas game has ended. */
  readonly bank?: number;
  /** The latest reset of each kind. */
  readonly resets: Readonly<Partial<Record<Reset['of'], Pick<Reset, 'id' | 'at'>>>>;
  /** The winning streak for achievements, which no reset ends. */
  readonly winsInRow: number;
  /** For each kind of game. */
  readonly bests: Readonly<Record<string, Bests | undefined>>;
  /** The dates whose Daily deals were won on time, and those that were won at all. */
  readonly dailyRuns: readonly Run[];
  readonly dailyDays: readonly Run[];
  readonly achieved: Achieved;
  /** Achievements that a lost game earned. The next win announces them. */
  readonly untold: readonly AchievementId[];
}

/** What there is to say about a win. */
export interface WinNews {
  /** The game's id. */
  readonly id: string;
  readonly rules: Rules;
  /** The records that fell, among games with the same draw, scoring and passes. */
  readonly records: readonly Measure[];
  readonly replay: boolean;
  readonly streak: number;
  /** 0 unless this win counts for the Daily streak. */
  readonly dailyStreak: number;
  readonly achievements: readonly AchievementId[];
}

const RECENT_GAMES = 60;

const EMPTY: Summary = {
  order: -1,
  results: 0,
  tally: NO_GAMES,
  recent: [],
  resets: {},
  winsInRow: 0,
  bests: {},
  dailyRuns: [],
  dailyDays: [],
  achieved: {},
  untold: [],
};

const kindOf = ({ draw, scoring, passes }: Rules): string => `${draw} ${scoring} ${passes}`;

const including = (runs: readonly Run[], date: LocalDate | undefined): readonly Run[] =>
  date && !runWith(runs, date) ? withDate(runs, date) : runs;

function withCounted(before: Summary, result: Placed): Partial<Summary> {
  const kind = kindOf(result.rules);
  return {
    tally: tallyAfter(before.tally, result),
    recent: [...before.recent.slice(1 - RECENT_GAMES), { deal: result.deal, id: result.id }],
    bests: { ...before.bests, [kind]: bestsAfter(before.bests[kind], result) },
  };
}

function withResult(before: Summary, result: Placed): Summary {
  const isWin = result.kind === 'win';
  const date = streakDate(result);
  const dailyRuns = including(before.dailyRuns, date);
  const dailyDays = including(before.dailyDays, isWin ? result.daily : undefined);
  const winsInRow = isWin ? Math.max(before.winsInRow + 1, result.inRow ?? 0) : 0;
  const moment = { result, winsInRow, dailyRun: date ? streakOn(dailyRuns, date) : 0, dailyDays };
  const achieved = achievedAfter(before.achieved, moment);
  return {
    ...before,
    ...(counts(result, 'statistics') && withCounted(before, result)),
    order: result.order,
    results: before.results + 1,
    bank: bearsOn('bank', result)
      ? (before.bank ?? 0) + (counts(result, 'bank') ? takings(result) : 0)
      : before.bank,
    winsInRow,
    dailyRuns,
    dailyDays,
    achieved,
    untold: isWin ? [] : [...before.untold, ...newlyEarned(before.achieved, achieved)],
  };
}

/** Takes in an entry that comes after all those that the summary covers. */
export const summaryAfter = (before: Summary, entry: Placed | Reset): Summary =>
  entry.kind === 'reset'
    ? { ...before, resets: { ...before.resets, [entry.of]: { id: entry.id, at: entry.at } } }
    : withResult(before, entry);

export const summarise = (log: Log): Summary => log.reduce(summaryAfter, EMPTY);

/** The news of a win, given the summary of all that came before it. */
export function winNews(before: Summary, win: Placed): WinNews {
  const after = summaryAfter(before, win);
  const bests = win.replay ? undefined : before.bests[kindOf(win.rules)];
  const date = streakDate(win);
  return {
    id: win.id,
    rules: win.rules,
    records: MEASURES.filter((measure) => bests && compareBy(measure, win, bests) < 0),
    replay: win.replay,
    streak: after.tally.streak,
    dailyStreak: date ? streakOn(after.dailyRuns, win.date) : 0,
    achievements: [...before.untold, ...newlyEarned(before.achieved, after.achieved)],
  };
}
