import type { LocalDate } from '../engine/dates.ts';
import { isOver, scoreOf, secondsOf, type Aid, type Challenge, type Game } from '../engine/game.ts';
import type { Link } from '../engine/link.ts';
import { joinMoves, splitMoves } from '../engine/moves.ts';
import { movesTo } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';

/** How a game ended. */
export interface Result {
  readonly kind: 'win' | 'loss';
  /** The game's id. */
  readonly id: string;
  /** The end time, in milliseconds since 1970. */
  readonly at: number;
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
  /** The moves themselves, joined. */
  readonly line: string;
}

/** Starts the statistics, or the bank, afresh. */
export interface Reset {
  readonly kind: 'reset';
  readonly id: string;
  readonly at: number;
  readonly of: 'statistics' | 'bank';
  /** Set on a second entry with the same id, which takes the reset back. */
  readonly undone?: true;
}

export type Entry = Result | Reset;

/** The result of a game that ends now, or `undefined` if it is one that does not count. */
export function resultOf(game: Game, at: number, date: LocalDate): Result | undefined {
  const { id, start, step, startedOn, daily, aids, challenge } = game;
  if (game.practice || typeof start !== 'number' || startedOn === undefined) return undefined;
  const { rules, recycles } = step.position;
  return {
    kind: isOver(game) ? 'win' : 'loss',
    id,
    at,
    date,
    startedOn,
    daily,
    deal: start,
    rules,
    score: scoreOf(game),
    seconds: secondsOf(game),
    moves: step.count,
    recycles,
    aids,
    challenge,
    line: joinMoves(movesTo(step)),
  };
}

/** A result's game with all its moves, and its time if it was won. */
export const linkOf = ({ kind, deal, rules, line, seconds }: Result): Link => ({
  record: { start: deal, rules, moves: splitMoves(line) },
  seconds: kind === 'win' ? seconds : undefined,
});

export const isUnaided = (result: Result): boolean => result.aids.length === 0;
