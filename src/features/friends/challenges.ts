// Who wins a challenge, and the tally of those that were played.
import type { LocalDate } from '../../engine/dates.ts';
import { hasWon, scoreOf, secondsOf, type Challenge, type Game } from '../../engine/game.ts';
import { makeLink, type CheckedLink, type Link } from '../../engine/link.ts';
import { isWon } from '../../engine/position.ts';
import { timeBonus } from '../../engine/scoring.ts';
import { dealOnly } from '../../records/shares.ts';

/** How one player did on a deal. */
export interface Attempt extends Challenge {
  readonly isWon: boolean;
}

export const OUTCOMES = ['won', 'lost', 'tied'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What can decide a challenge once both players have won the deal. */
export type Decider = 'score' | 'seconds' | 'moves';

/** A challenge that both players have played, as this device keeps it. */
export interface Match {
  /** The answer's link, which holds both results. */
  readonly link: string;
  /** Whether this device's player gave the answer, or got it. */
  readonly isMyAnswer: boolean;
  readonly outcome: Outcome;
  /** The other player's name, or `''`. */
  readonly name: string;
  readonly deal: number;
  readonly date: LocalDate;
  readonly at: number;
}

export type Tally = { readonly name: string } & Readonly<Record<Outcome, number>>;

/** The figures of a link's own game. */
export function challengeOf({ record, end, name, seconds, unaided }: CheckedLink): Challenge {
  const bonus = isWon(end.position) ? timeBonus(record.rules, seconds ?? 0) : 0;
  return { score: end.score + bonus, moves: end.count, seconds, name, unaided };
}

export const attemptOfLink = (link: CheckedLink): Attempt => ({
  ...challengeOf(link),
  isWon: isWon(link.end.position),
});

export const attemptOfGame = (game: Game): Attempt => ({
  score: scoreOf(game),
  moves: game.step.count,
  seconds: secondsOf(game),
  unaided: game.aids.length === 0,
  isWon: hasWon(game),
});

/** The same for every game on the same cards and rules. */
export const dealKey = (link: Link): string => makeLink(dealOnly(link));

/** The same for a challenge's link, the game that takes it up, and the answer to it. */
export const challengeKey = (link: Link, { moves, score, seconds, name = '' }: Challenge): string =>
  [dealKey(link), moves, score, seconds, name].join(' ');

/** A score holds a time bonus, so it cannot be compared where a time is missing. */
export const decidersOf = (...both: Challenge[]): Decider[] =>
  both.some(({ seconds }) => seconds === undefined) ? ['moves'] : ['score', 'seconds', 'moves'];

/** How it went for `mine`, and what decided it. */
export function judge(
  mine: Attempt,
  theirs: Attempt,
): { outcome: Outcome; on?: Decider | 'finishing' } {
  if (mine.isWon !== theirs.isWon) return { outcome: mine.isWon ? 'won' : 'lost', on: 'finishing' };
  const on = decidersOf(mine, theirs).find((decider) => mine[decider] !== theirs[decider]);
  if (!on) return { outcome: 'tied' };
  const isMore = Number(mine[on]) > Number(theirs[on]);
  return { outcome: isMore === (on === 'score') ? 'won' : 'lost', on };
}

/** A tally for each name, the most played first. Capitals make no difference to a name. */
export function talliesOf(matches: readonly Match[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { name, outcome } of matches.toSorted((a, b) => a.at - b.at)) {
    const before = tallies.get(name.toLowerCase()) ?? { won: 0, lost: 0, tied: 0 };
    tallies.set(name.toLowerCase(), { ...before, name, [outcome]: before[outcome] + 1 });
  }
  const played = ({ won, lost, tied }: Tally): number => won + lost + tied;
  return [...tallies.values()].sort((a, b) => played(b) - played(a));
}
