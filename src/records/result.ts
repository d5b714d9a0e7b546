import { dailyOf, isPractice } from '../engine/kinds.ts';
import type { LocalDate } from '../engine/dates.ts';
import { hasWon, scoreOf, secondsOf, type Aid, type Challenge, type Game } from '../engine/game.ts';
import type { Link } from '../engine/link.ts';
import { joinMoves, splitMoves } from '../engine/moves.ts';
import { movesTo } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';

/** How a game ended. */
export interface Result {
  readonly kind: 'win' | 'loss';
  /** The game's id. */
  readonly id: string;
  /** The end time by the device's clock, in milliseconds since 1970. */
  readonly at: number;
  /** Its place in the log: `at`, or more if its device held a result with as high an order. */
  readonly order: number;
  /** The player's local date at the end. */
  readonly date: LocalDate;
  readonly startedOn: LocalDate;
  readonly daily?: LocalDate;
  readonly deal: number;
  readonly rules: Rules;
  /** With the time bonus. */
  readonly score: number;
  readonly seconds: number;
  readonly moves: number;
  readonly recycles: number;
  readonly aids: readonly Aid[];
  readonly challenge?: Challenge;
  /** The moves themselves, joined. Empty if they were not kept. */
  readonly line: string;
  /** The hints that were given, as the game kept them. */
  readonly hinted?: string;

  // What the result stood for on its device, kept when a restore put other results before it.
  /** Its deal had not been played before. */
  readonly first?: true;
  /** The winning streak that it ended on. */
  readonly inRow?: number;
  /** The achievements that it had earned. */
  readonly earned?: readonly string[];
}

export const RESETS = ['statistics', 'bank'] as const;

/** Hides results from the statistics, or from the bank, on one device. */
export interface Reset {
  readonly kind: 'reset';
  readonly id: string;
  readonly at: number;
  /** Its place among the resets. */
  readonly order: number;
  readonly of: (typeof RESETS)[number];
  /** The results, by `nameOf`, other than those that an earlier reset hides. */
  readonly hides: readonly string[];
}

export type Entry = Result | Reset;

/** A game's win is not its loss, so a reset that hid the one does not hide the other. */
export const nameOf = ({ kind, id }: Pick<Result, 'kind' | 'id'>): string => `${kind} ${id}`;

export const isReset = (entry: Entry): entry is Reset => entry.kind === 'reset';
export const isResult = (entry: Entry): entry is Result => entry.kind !== 'reset';

/** The result of a game that ends now, or `undefined` if it is one that does not count. */
export function resultOf(game: Game, at: number, date: LocalDate): Result | undefined {
  const { id, start, step, startedOn, aids, challenge } = game;
  if (isPractice(game) || typeof start !== 'number' || startedOn === undefined) return undefined;
  const { rules, recycles } = step.position;
  return {
    kind: hasWon(game) ? 'win' : 'loss',
    id,
    at,
    order: at,
    date,
    startedOn,
    daily: dailyOf(game),
    deal: start,
    rules,
    score: scoreOf(game),
    seconds: secondsOf(game),
    moves: step.count,
    recycles,
    aids,
    challenge,
    line: joinMoves(movesTo(step)),
    ...(game.hinted && { hinted: game.hinted }),
  };
}

/** A result's game with all its moves, and its time if it was won. */
export const linkOf = ({ kind, deal, rules, line, seconds }: Result): Link => ({
  record: { start: deal, rules, moves: splitMoves(line) },
  seconds: kind === 'win' ? seconds : undefined,
});

export const isUnaided = (result: Result): boolean => result.aids.length === 0;
