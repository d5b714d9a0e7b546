import type { LocalDate } from '../engine/dates.ts';
import { CASINO_PASSES } from '../engine/rules.ts';
import { monthOf, monthProgress, type Run } from './daily.ts';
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
  /** Every day whose Daily deal is won, late or not, with this result. */
  readonly dailyDays: readonly Run[];
}

interface Achievement {
  readonly goal: number;
  /** The progress after one more result. */
  readonly advance: (progress: number, moment: Moment) => number;
}

/** What a single win must reach, at the first try of its deal. */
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
  trophy: {
    goal: 1,
    advance(_, { result: { daily }, dailyDays }) {
      if (!daily) return 0;
      const { won, of } = monthProgress(dailyDays, monthOf(daily));
      return Number(won === of);
    },
  },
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
    const isEarned = progress >= goal || moment.result.earned?.includes(id);
    const count = isEarned ? goal : Math.min(goal, advance(progress, moment));
    if (count === progress) continue;
    after = { ...after, [id]: count < goal ? { count } : { count, earnedOn: moment.result.date } };
  }
  return after;
}

export const newlyEarned = (before: Achieved, after: Achieved): AchievementId[] =>
  ACHIEVEMENT_IDS.filter((id) => after[id]?.earnedOn && !before[id]?.earnedOn);

/** What the coach, the puzzles and the challenges have counted. None of it is in a result. */
export interface Counts {
  readonly reviews: number;
  /** Deals won that the fair player lost. */
  readonly upsets: number;
  readonly pars: number;
  /** Games won with no help and no mistake. */
  readonly flawlessWins: number;
  readonly puzzles: number;
  readonly challengesWon: number;
}

/** The achievements that a count earns on reaching its goal. */
const COUNTED = {
  'challenges-5': { of: 'challengesWon', goal: 5 },
  'reviews-10': { of: 'reviews', goal: 10 },
  upset: { of: 'upsets', goal: 1 },
  par: { of: 'pars', goal: 1 },
  accuracy: { of: 'flawlessWins', goal: 1 },
  'first-puzzle': { of: 'puzzles', goal: 1 },
  'puzzles-25': { of: 'puzzles', goal: 25 },
  'puzzles-100': { of: 'puzzles', goal: 100 },
} satisfies Record<string, { of: keyof Counts; goal: number }>;

type CountedId = keyof typeof COUNTED;

/** No achievement needs a count beyond this. */
export const MOST_COUNTED = Math.max(...Object.values(COUNTED).map(({ goal }) => goal));

/** An achievement of either kind. */
export type MedalId = AchievementId | CountedId;

/** The achievements that the counts have earned. */
export const earnedBy = (counts: Counts): MedalId[] =>
  medalsOf({}, counts).earned.map(({ id }) => id);

export const goalOf = (id: MedalId): number => ({ ...ACHIEVEMENTS, ...COUNTED })[id].goal;

/** An achievement as it is listed. */
export interface Medal extends Progress {
  readonly id: MedalId;
  readonly goal: number;
}

const NEAREST_SHOWN = 3;

/** The steps of one series, such as 10, 100 and 1,000 wins, have the same first word. */
const seriesOf = (id: MedalId): string => id.split('-')[0];

/** Every achievement. `nearest` has those begun that lack the least, and `rest` the other open ones. */
export function medalsOf(
  achieved: Achieved,
  counts: Counts,
  /** The ones that stay earned whatever the counts, with their dates if those are known. */
  dates: ReadonlyMap<string, LocalDate | undefined> = new Map(),
): Record<'nearest' | 'earned' | 'rest', Medal[]> {
  const medals: Medal[] = [
    ...ACHIEVEMENT_IDS.map((id) => ({ id, goal: goalOf(id), count: 0, ...achieved[id] })),
    ...Object.entries(COUNTED).map(([id, { of, goal }]) => ({
      id: id as CountedId,
      goal,
      count: dates.has(id) ? goal : Math.min(goal, counts[of]),
      earnedOn: dates.get(id),
    })),
  ];
  const open = medals.filter(({ count, goal }) => count < goal);
  const nearest = open
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count / b.goal - a.count / a.goal)
    .filter(
      ({ id }, index, all) => all.findIndex((each) => seriesOf(each.id) === seriesOf(id)) === index,
    )
    .slice(0, NEAREST_SHOWN);
  return {
    nearest,
    earned: medals.filter((medal) => !open.includes(medal)),
    rest: open.filter((medal) => !nearest.includes(medal)),
  };
}
