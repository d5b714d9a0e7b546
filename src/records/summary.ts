import type { Rules } from '../engine/rules.ts';
import { achievedAfter, newlyEarned, type Achieved, type AchievementId } from './achievements.ts';
import { bestsAfter, compareBy, MEASURES, type Bests, type Measure } from './bests.ts';
import { runWith, streakDate, streakOn, withDate, type Run } from './daily.ts';
import type { Log, Placed } from './log.ts';
import type { Reset } from './result.ts';
import { takings } from './statistics.ts';

/** All that is needed of a log to take in one more entry. Its size does not grow with the log. */
export interface Summary {
  /** The last entry that it covers. */
  readonly last?: { readonly at: number; readonly id: string };
  readonly bank: number;
  /** The winning streak, which a reset ends. */
  readonly streak: number;
  /** The same for achievements, which no reset ends. */
  readonly winsInRow: number;
  /** For each kind of game. */
  readonly bests: Readonly<Record<string, Bests | undefined>>;
  readonly dailyRuns: readonly Run[];
  readonly achieved: Achieved;
  /** Achievements that a lost game earned. The next win announces them. */
  readonly untold: readonly AchievementId[];
}

/** What there is to say about a win. */
export interface WinNews {
  readonly rules: Rules;
  /** The records that fell, among games with the same draw, scoring and passes. */
  readonly records: readonly Measure[];
  readonly replay: boolean;
  readonly streak: number;
  /** 0 unless this win counts for the Daily streak. */
  readonly dailyStreak: number;
  readonly achievements: readonly AchievementId[];
}

/** A win counts only within a day of its date, so older runs can no longer grow. */
const KEPT_RUNS = 4;

const EMPTY: Summary = {
  bank: 0,
  streak: 0,
  winsInRow: 0,
  bests: {},
  dailyRuns: [],
  achieved: {},
  untold: [],
};

const kindOf = ({ draw, scoring, passes }: Rules): string => `${draw} ${scoring} ${passes}`;

function withResult(before: Summary, result: Placed): Partial<Summary> {
  const isWin = result.kind === 'win';
  const kind = kindOf(result.rules);
  const date = streakDate(result);
  const dailyRuns =
    date && !runWith(before.dailyRuns, date)
      ? withDate(before.dailyRuns, date).slice(-KEPT_RUNS)
      : before.dailyRuns;
  const winsInRow = isWin ? before.winsInRow + 1 : 0;
  const dailyRun = date ? streakOn(dailyRuns, date) : 0;
  const achieved = achievedAfter(before.achieved, { result, winsInRow, dailyRun });
  return {
    bank: before.bank + takings(result),
    streak: isWin ? before.streak + 1 : 0,
    winsInRow,
    bests: { ...before.bests, [kind]: bestsAfter(before.bests[kind], result) },
    dailyRuns,
    achieved,
    untold: isWin ? [] : [...before.untold, ...newlyEarned(before.achieved, achieved)],
  };
}

const withReset = ({ of }: Reset): Partial<Summary> =>
  of === 'bank' ? { bank: 0 } : { streak: 0, bests: {} };

/** Takes in an entry that ended after all those that the summary covers. */
export const summaryAfter = (before: Summary, entry: Placed | Reset): Summary => ({
  ...before,
  ...(entry.kind === 'reset' ? withReset(entry) : withResult(before, entry)),
  last: { at: entry.at, id: entry.id },
});

export const summarise = (log: Log): Summary => log.reduce(summaryAfter, EMPTY);

/** The news of a win, given the summary of all that came before it. */
export function winNews(before: Summary, win: Placed): WinNews {
  const after = summaryAfter(before, win);
  const bests = win.replay ? undefined : before.bests[kindOf(win.rules)];
  const date = streakDate(win);
  return {
    rules: win.rules,
    records: MEASURES.filter((measure) => bests && compareBy(measure, win, bests) < 0),
    replay: win.replay,
    streak: after.streak,
    dailyStreak: date ? streakOn(after.dailyRuns, date) : 0,
    achievements: [...before.untold, ...newlyEarned(before.achieved, after.achieved)],
  };
}
