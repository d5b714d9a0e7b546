import type { LocalDate } from '../engine/dates.ts';
import { CASINO_PASSES } from '../engine/rules.ts';
import type { Placed } from './log.ts';
import { isUnaided } from './result.ts';
import { takings } from './statistics.ts';

/** What is known as a result comes in. No reset has any bearing on it. */
export interface Moment {
  readonly result: Placed;
  /** Wins in a row, up to and with this result. */
  readonly winsInRow: number;
  /** The length of the run of Daily deals that this result extends, or 0. */
  readonly dailyRun: number;
}

interface Achievement {
  readonly goal: number;
  /** The progress after one more result. */
  readonly advance: (progress: number, moment: Moment) => number;
}

/** What a single win must reach. A Replay does not qualify. */
export const FEATS = { seconds: 180, moves: 120, score: 5000 } as const;

const wins = (goal: number, counts: (win: Placed) => boolean = () => true): Achievement => ({
  goal,
  advance: (progress, { result }) => progress + Number(result.kind === 'win' && counts(result)),
});

const longest = (goal: number, run: 'winsInRow' | 'dailyRun'): Achievement => ({
  goal,
  advance: (progress, moment) => Math.max(progress, moment[run]),
});

const isDrawThree = (win: Placed): boolean => win.rules.draw === 3;

export const ACHIEVEMENTS = {
  'first-win': wins(1),
  'wins-10': wins(10),
  'wins-100': wins(100),
  'wins-1000': wins(1000),
  'streak-3': longest(3, 'winsInRow'),
  'streak-10': longest(10, 'winsInRow'),
  'first-daily': wins(1, (win) => win.daily !== undefined),
  'daily-week': longest(7, 'dailyRun'),
  'daily-month': longest(30, 'dailyRun'),
  'draw-three': wins(1, isDrawThree),
  'draw-three-25': wins(25, isDrawThree),
  unaided: wins(1, isUnaided),
  'unaided-25': wins(25, isUnaided),
  'no-recycle': wins(1, (win) => win.recycles === 0),
  quick: wins(1, (win) => !win.replay && win.seconds < FEATS.seconds),
  'few-moves': wins(1, (win) => !win.replay && win.moves <= FEATS.moves),
  'high-score': wins(1, (win) => !win.replay && win.score >= FEATS.score),
  'vegas-profit': {
    goal: 1,
    advance: (progress, { result }) => progress + Number(takings(result) > 0),
  },
  casino: wins(
    1,
    ({ rules }) =>
      rules.scoring === 'vegas' &&
      (rules.passes === 1 || rules.passes === CASINO_PASSES[rules.draw]),
  ),
  comeback: wins(1, (win) => win.comeback),
  challenge: wins(1, (win) => win.challenge !== undefined),
} satisfies Record<string, Achievement>;

export type AchievementId = keyof typeof ACHIEVEMENTS;

export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

export interface Progress {
  readonly count: number;
  /** The local date on which the goal was reached. */
  readonly earnedOn?: LocalDate;
}

/** An achievement with no progress is left out. */
export type Achieved = Readonly<Partial<Record<AchievementId, Progress>>>;

export function achievedAfter(before: Achieved, moment: Moment): Achieved {
  let after = before;
  for (const id of ACHIEVEMENT_IDS) {
    const { goal, advance } = ACHIEVEMENTS[id];
    const progress = before[id]?.count ?? 0;
    const count = progress < goal ? Math.min(goal, advance(progress, moment)) : progress;
    if (count === progress) continue;
    after = { ...after, [id]: count < goal ? { count } : { count, earnedOn: moment.result.date } };
  }
  return after;
}

export const newlyEarned = (before: Achieved, after: Achieved): AchievementId[] =>
  ACHIEVEMENT_IDS.filter((id) => after[id]?.earnedOn && !before[id]?.earnedOn);
