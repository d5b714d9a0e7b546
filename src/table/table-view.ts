import type { Card } from '../engine/cards.ts';
import type { MoveEffect } from '../engine/moves.ts';
import type { PileId, Position } from '../engine/position.ts';
import type { Refusal, Tap } from '../engine/tapping.ts';
import type { Settings } from '../settings/settings.ts';

/**
 * Something that is pointed out: a card and the pile that it goes to, or one of them alone. A card
 * that cannot be seen where it lies, as in the stock, is shown there face up.
 */
export interface Highlight {
  readonly card?: Card;
  readonly pile?: PileId;
  /** `loss` marks the move that lost the game, and `named` what some words speak of. */
  readonly tone: 'hint' | 'loss' | 'named';
}

export interface TableView {
  readonly position: Position;
  /** The cards are dealt out whenever this changes. */
  readonly dealKey: string;
  /** Whether cards can be picked up. */
  readonly isInPlay: boolean;
  /** The points that a recycle would cost now. */
  readonly recycleCost: number;
  readonly lifted?: Card;
  /** Each new object shakes its card, or the stock. */
  readonly refusal?: Refusal;
  readonly highlights?: readonly Highlight[];
  /** The move that led here, after Undo, Redo or a return to the game. */
  readonly lastMove?: MoveEffect;
  /** Every card is shown, the stock's too, as in a puzzle. */
  readonly open?: boolean;
}

/** The settings, with what the system decides filled in. */
export interface Appearance {
  readonly settings: Settings;
  readonly dark: boolean;
  readonly reducedMotion: boolean;
  readonly photoUrl?: string;
}

declare global {
  interface HTMLElementEventMap {
    'pile-tap': CustomEvent<Tap>;
    'felt-tap': CustomEvent<null>;
    'felt-send': CustomEvent<null>;
    'card-drop': CustomEvent<{ card: Card; pile: PileId }>;
    'card-send': CustomEvent<{ card: Card }>;
  }
}
