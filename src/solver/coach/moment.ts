// What the judge says of a game. All of it is plain data.
import type { Card } from '../../engine/cards.ts';
import type { Move } from '../../engine/moves.ts';
import type { Line } from '../advice/short-lines.ts';

/** The last three are ways on that were missed. */
export const MISTAKE_KINDS = [
  'smaller-pile',
  'no-king',
  'wrong-king',
  'took-place',
  'covered',
  'up-early',
  'waste-early',
  'stock-order',
  'passed-by',
  'split-run',
  'take-down',
  'overlooked',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/**
 * All that a move can cost another card: its `place` or its empty `column`; its way `up`, or back
 * `down`; its `parent`, which has gone up; its turn in the stock's `order`; or its one chance, by a `pass`.
 */
export type Harm = 'place' | 'column' | 'up' | 'down' | 'parent' | 'order' | 'pass';

/** What the last move of a better line does, and the card that makes it. */
export interface Payoff {
  /** With `fills`, a King takes the column that the line has emptied. */
  readonly kind: 'uncovers' | 'fills' | 'empties' | 'plays' | 'sends-up';
  readonly card: Card;
}

/** Why one way of playing was better than another. */
export interface Lesson {
  readonly kind: MistakeKind;
  /** A missed way on did none. */
  readonly harm?: Harm;
  /** The card that was harmed, or the one that opens a missed way on. The line moves it. */
  readonly card: Card;
  /** Whether the line moves that card before it shows any new one. */
  readonly isNow: boolean;
  /** From the position before the move, as far as the payoff. */
  readonly line: Line;
  readonly payoff: Payoff;
}

/** `index` counts the moves before it. A missed move comes after the game's last. */
export type Moment = { readonly index: number } & (
  | {
      readonly kind: 'mistake';
      readonly played: Move;
      readonly lesson: Lesson;
      readonly isLosing: boolean;
      /** The chance that it gave up, as the play-outs measured it. */
      readonly loss: number;
    }
  | {
      /** It lost the game, and is not shown to be worse on what the player had seen. */
      readonly kind: 'losing';
      readonly played: Move;
      readonly lesson?: Lesson;
      /** A move in its place that wins. */
      readonly better: Move;
      /** The fair hint loses too. */
      readonly isBlind: boolean;
    }
  | { readonly kind: 'missed'; readonly lesson: Lesson }
  /** The player left `tempting` alone, which would have harmed `card`. */
  | { readonly kind: 'good'; readonly played: Move; readonly tempting: Move; readonly card: Card }
  /** The move turned up `card`, and the chance fell. */
  | { readonly kind: 'luck'; readonly played: Move; readonly card: Card }
);

/** A moment at which there was a better move to find. */
export type Slip = Extract<Moment, { kind: 'mistake' | 'losing' | 'missed' }>;

export const isSlip = (moment: Moment): moment is Slip =>
  moment.kind !== 'good' && moment.kind !== 'luck';

/** Whether a moment is where the game was lost. */
export const isDeciding = (moment: Moment): moment is Slip =>
  moment.kind === 'mistake' ? moment.isLosing : isSlip(moment);

export interface Findings {
  /** In the order of play. */
  readonly moments: readonly Moment[];
  /** For each position from the start to the end: the chance of winning, from the cards seen. */
  readonly chances: readonly number[];
}
