// A player's tries on some cards, how a game is known by its content, and who wins a match.
import type { Game } from '../../engine/game.ts';
import { dealOnly, makeLink, type Challenger, type CheckedLink } from '../../engine/link.ts';
import type { Link, Sender, Try } from '../../engine/link.ts';
import { joinMoves } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { hashOf } from '../../engine/random.ts';
import { timeBonus } from '../../engine/scoring.ts';
import { isUnaided, type Result } from '../../records/result.ts';

/** One side of a match. */
export interface Player {
  readonly name?: string;
  /** The try that counts. */
  readonly first: Try;
  /** A win that came after it. */
  readonly later?: Try & { readonly isSecond: boolean };
}

export const OUTCOMES = ['won', 'lost', 'tied'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What can decide a match once both players have won the deal. */
export type Decider = 'score' | 'seconds' | 'moves';

/** The same for every game on the same cards and rules. */
export const cardsOf = (link: Link): string => makeLink(dealOnly(link));

/** The top 30 bits of a text's hash. Links and stored ids hold marks, so this may never change. */
const markOf = (text: string): number => hashOf(text) >>> 2;

/** The game of a link. If it is unfinished, only the link's first try has its mark. */
export function tryOfLink({ record, end, seconds, unaided }: CheckedLink): Try {
  const figures = { moves: end.count, score: end.score, seconds, unaided };
  if (!isWon(end.position)) return { ...figures, isWon: false };
  const score = end.score + timeBonus(record.rules, seconds ?? 0);
  return { ...figures, score, isWon: true, mark: markOf(joinMoves(record.moves)) };
}

/** A win is marked by its moves. Any two players may give up alike, so a loss is marked by its id. */
export function tryOfResult(result: Result): Try {
  const { id, kind, line, moves, score, seconds } = result;
  const [isWon, unaided] = [kind === 'win', isUnaided(result)];
  return { isWon, moves, score, seconds, unaided, mark: markOf(isWon ? line : id) };
}

const isRestarted = ({ aids }: Pick<Game, 'aids'>): boolean => aids.includes('restart');

/** Restart keeps no figures of the try that it ends. */
const endedByRestart = (id: string): Try => ({
  isWon: false,
  moves: 0,
  score: 0,
  mark: markOf(id),
});

/**
 * The player's side on some cards, given their results and their game under way on them. There is
 * none until a first try has ended. `win` is the win to tell of.
 */
export function playerOfLog(
  results: readonly Result[],
  going?: Game,
  win = results.find(({ kind }) => kind === 'win'),
): Player | undefined {
  const earliest = results.at(0);
  if (!earliest)
    return going && isRestarted(going) ? { first: endedByRestart(going.id) } : undefined;
  const first = isRestarted(earliest) ? endedByRestart(earliest.id) : tryOfResult(earliest);
  if (!win || (win === earliest && first.isWon)) return { first };
  // How often a game was restarted is not kept.
  const isSecond = win === results[1] && !isRestarted(earliest) && !isRestarted(win);
  return { first, later: { ...tryOfResult(win), isSecond } };
}

function playerOf({ name, first: earlier }: Sender, game: Try): Player {
  if (!earlier) return { name, first: game };
  const { isOnlyEarlier: isSecond, ...first } = earlier;
  return { name, first, later: game.isWon ? { ...game, isSecond } : undefined };
}

export const senderOf = (link: CheckedLink): Player => playerOf(link, tryOfLink(link));

export function challengerOf(challenger: Challenger): Player {
  const { moves, score, seconds, unaided, mark } = challenger;
  return playerOf(challenger, { isWon: true, moves, score, seconds, unaided, mark });
}

/** What a link says of its sender's first try. It says nothing if that is the link's own win. */
export const firstInLink = ({ first, later }: Player): Sender['first'] =>
  first.isWon && !later ? undefined : { ...first, isOnlyEarlier: !!later?.isSecond };

/** A player who has a win, as the answer to it names them. */
export function asChallenger(player: Player): Challenger {
  const { moves, score, seconds, unaided, mark } = player.later ?? player.first;
  return { name: player.name, moves, score, seconds, unaided, mark, first: firstInLink(player) };
}

/** What a game is known by, on given cards. Links of version 1 give some games no mark. */
export const keyOf = ({ moves, score, seconds, mark }: Omit<Try, 'isWon'>): string =>
  [moves, score, seconds, mark].join(':');

export const keysOf = ({ first, later }: Player): string[] =>
  (later ? [first, later] : [first]).map(keyOf);

export const withoutMark = (key: string): string => key.slice(0, key.lastIndexOf(':') + 1);

const isSameGame = (one: string, other: string): boolean =>
  one === other || one === withoutMark(other) || other === withoutMark(one);

/** Two players are one if they have a game in common. Names play no part. */
export const shareGame = (keys: readonly string[], others: readonly string[]): boolean =>
  keys.some((key) => others.some((other) => isSameGame(key, other)));

/** A score holds a time bonus, so it cannot be compared where a time is missing. */
export const decidersOf = (...both: Try[]): Decider[] =>
  both.some(({ seconds }) => seconds === undefined) ? ['moves'] : ['score', 'seconds', 'moves'];

/** How it went for `mine`, and what decided it. */
export function judge(mine: Try, theirs: Try): { outcome: Outcome; on?: Decider | 'finishing' } {
  if (mine.isWon !== theirs.isWon) return { outcome: mine.isWon ? 'won' : 'lost', on: 'finishing' };
  if (!mine.isWon) return { outcome: 'tied', on: 'finishing' };
  const on = decidersOf(mine, theirs).find((decider) => mine[decider] !== theirs[decider]);
  if (!on) return { outcome: 'tied' };
  const isMore = Number(mine[on]) > Number(theirs[on]);
  return { outcome: isMore === (on === 'score') ? 'won' : 'lost', on };
}
