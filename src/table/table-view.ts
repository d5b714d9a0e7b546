import type { Card } from '../engine/cards.ts';
import type { MoveEffect } from '../engine/moves.ts';
import type { PileId, Position, Target } from '../engine/position.ts';
import type { Refusal, Tap } from '../engine/tapping.ts';
import type { Settings } from '../settings/settings.ts';

/** A move that is pointed out: a card and its destination, or just the stock. */
export interface Highlight {
  readonly card?: Card;
  readonly pile: PileId;
  /** `loss` marks the move that lost the game. */
  readonly tone: 'hint' | 'loss';
}

export interface TableView {
  readonly position: Position;
  /** The cards are dealt out whenever this changes. */
  readonly dealKey: string;
  /** Each card that can be picked up now, with the piles that would take it. */
  readonly targets: ReadonlyMap<Card, readonly Target[]>;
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

const SLOWNESS = { slow: 1.8, normal: 1, fast: 0.55, instant: 0 };

/** What the usual length of an animation is multiplied by. */
export const slowness = ({ settings }: Appearance): number => SLOWNESS[settings.speed];

declare global {
  interface HTMLElementEventMap {
    'pile-tap': CustomEvent<Tap>;
    'felt-tap': CustomEvent<null>;
    'felt-send': CustomEvent<null>;
    'card-drop': CustomEvent<{ card: Card; pile: PileId }>;
    'card-send': CustomEvent<{ card: Card }>;
  }
}
