import type { LocalDate } from './dates.ts';
import { isReached, WIN } from './goal.ts';
import { goalOf, isPractice, type Kind } from './kinds.ts';
import type { Move } from './moves.ts';
import { succeed, type Outcome } from './problems.ts';
import { advanceAll, movesTo, type GameRecord, type Start, type Step } from './record.ts';
import { timeBonus } from './scoring.ts';

export const AIDS = [
  'hint',
  'undo',
  'restart',
  'rewind',
  'verdict',
  'review',
  'solution',
  'watch',
  'board',
] as const;
export type Aid = (typeof AIDS)[number];

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/**
 * A stack of turns. A turn is a player's move with the automatic moves that it set off, and is
 * undone and redone as one.
 */
export interface Turns {
  readonly top: readonly Move[];
  readonly rest?: Turns;
  /** The whole stack, top last, such as `s.7H-3+AS-f`. Built as it grows, so saving never walks it. */
  readonly text: string;
}

/** The win that a challenge link carried. */
export interface Challenge {
  readonly score: number;
  readonly moves: number;
  readonly seconds?: number;
  /** The sender's name, as text. */
  readonly name?: string;
  readonly unaided?: boolean;
}

/** A game over time. Plain data, never changed in place. */
export interface Game {
  readonly id: string;
  readonly kind: Kind;
  readonly start: Start;
  readonly step: Step;
  readonly done?: Turns;
  readonly undone?: Turns;
  readonly elapsedMs: number;
  /** The local date of the player's first move. */
  readonly startedOn?: LocalDate;
  /** The app chose the deal, so it may deal again under other rules until the first move. */
  readonly dealt?: boolean;
  /** How hard the deal is, if the app chose it and knows. */
  readonly grade?: Grade;
  /** Which edition of the fair player the app had when it chose the deal. */
  readonly edition?: string;
  /** A Vegas game that the player has ended. It is logged as lost, and takes no more moves. */
  readonly cashedOut?: boolean;
  readonly aids: readonly Aid[];
  readonly challenge?: Challenge;
  /** Moves from the start to a win, once the solver has found some. */
  readonly plan?: readonly Move[];
  /** Lines from the start, joined, each ending in a move that the player was told loses. */
  readonly losing?: readonly string[];
  /** The hints that were given, as hinted.ts writes them. */
  readonly hinted?: string;
}

const pushed = (rest: Turns | undefined, top: readonly Move[]): Turns => ({
  top,
  rest,
  text: rest ? `${rest.text}.${top.join('+')}` : top.join('+'),
});

export const stackOf = (turns: readonly (readonly Move[])[]): Turns | undefined =>
  turns.reduce<Turns | undefined>(pushed, undefined);

/** The turns in a stack's `text`. */
export const splitTurns = (text: string): Move[][] =>
  text === '' ? [] : text.split('.').map((turn) => turn.split('+'));

/** A game that stands at `step`, before the player has moved. */
export function createGame(id: string, start: Start, step: Step): Game {
  const done = stackOf(movesTo(step).map((move) => [move]));
  const name = done || typeof start === 'string' ? 'position' : 'ordinary';
  return { id, kind: { name }, start, step, done, elapsedMs: 0, aids: [] };
}

export const recordOf = ({ start, step }: Pick<Game, 'start' | 'step'>): GameRecord => ({
  start,
  rules: step.position.rules,
  moves: movesTo(step),
});

export const hasWon = (game: Game): boolean => isReached(game.step.position, goalOf(game) ?? WIN);
export const movesLeft = ({ kind, step }: Game): number =>
  kind.name === 'step' && kind.limit !== null ? kind.limit - step.count : Infinity;
/** Won or cashed out. It takes no more moves. */
export const hasEnded = (game: Game): boolean => hasWon(game) || !!game.cashedOut;
export const isUnderWay = (game: Game): boolean => game.startedOn !== undefined && !hasEnded(game);
export const canUndo = (game: Game): boolean => game.done !== undefined && !hasEnded(game);
export const canCashOut = (game: Game): boolean =>
  isUnderWay(game) && !isPractice(game) && game.step.position.rules.scoring === 'vegas';

/** Whether two values are one game, with the same moves made. Their clocks and help may differ. */
export const sameProgress = (game: Game, other: Game | undefined): boolean =>
  game.id === other?.id &&
  game.done?.text === other.done?.text &&
  hasEnded(game) === hasEnded(other);

export const secondsOf = (game: Game): number => Math.floor(game.elapsedMs / 1000);

/** With the time bonus, once the game is won. */
export const scoreOf = (game: Game): number =>
  game.step.score + (hasWon(game) ? timeBonus(game.step.position.rules, secondsOf(game)) : 0);

/** The clock waits for the first move, after a restart too, and stops at the win. */
export const isTimed = (game: Game): boolean =>
  isUnderWay(game) && (game.done ?? game.undone) !== undefined;

/** Help taken after the end is no aid. */
export const withAid = (game: Game, aid: Aid): Game =>
  game.aids.includes(aid) || hasEnded(game) ? game : { ...game, aids: [...game.aids, aid] };

/** Plays a turn. The redo list survives only if it is the turn that was undone. */
export function playTurn(game: Game, moves: readonly Move[], today: LocalDate): Outcome<Game> {
  const end = advanceAll(game.step, moves);
  if (!end.ok) return end;
  const isRedo = game.undone?.top.join() === moves.join();
  return succeed({
    ...game,
    step: end.value,
    done: pushed(game.done, moves),
    undone: isRedo ? game.undone?.rest : undefined,
    startedOn: game.startedOn ?? today,
  });
}

export function undo(game: Game): Game {
  if (!game.done || !canUndo(game)) return game;
  const { top, rest } = game.done;
  const step = top.reduce((later) => later.last?.from ?? later, game.step);
  return { ...game, step, done: rest, undone: pushed(game.undone, top) };
}

/** Redoes whole turns until there are `count` moves, or none is left to redo. */
export function redoTo(game: Game, count: number, today: LocalDate): Game {
  let later = game;
  while (later.step.count < count && later.undone) {
    const next = playTurn(later, later.undone.top, today);
    if (!next.ok) break;
    later = next.value;
  }
  return later;
}
