import type { Card } from '../../engine/cards.ts';
import type { Move } from '../../engine/moves.ts';
import type { Verdict } from '../verdict.ts';

/** Every move from a game's start to its win. It outlives Undo, and can be saved. */
export type Plan = readonly Move[];

/** What earlier searches have left for a hint. */
export interface Known {
  readonly plan?: Plan;
  /** Stands in for the longest search, which is then not made. */
  readonly verdict?: 'lost' | 'unknown';
}

/** What a move is for. `card` is the card that moves, and `aim` one that it makes way for. */
export type HintReason =
  | { readonly kind: 'won' | 'stuck' }
  | { readonly kind: 'turn' | 'recycle'; readonly aim?: Card }
  | {
      /** A turn of stock cards that have not been seen. */
      readonly kind: 'look';
      /** A card that covers a face-down one, and that an unseen card could make a place for. */
      readonly waiting?: Card;
      /** Or else an unseen card that could be played at once. */
      readonly wanted?: Card;
      /** A card that could be played now, and is better left. */
      readonly held?: Card;
    }
  | { readonly kind: 'reveal'; readonly card: Card; readonly tallest: boolean }
  | { readonly kind: 'foundation' | 'empty-column'; readonly card: Card }
  | {
      readonly kind: 'from-waste';
      readonly card: Card;
      /** The card that it goes on. A King has none. */
      readonly onto?: Card;
      readonly aim?: Card;
    }
  | { readonly kind: 'take-back'; readonly card: Card; readonly aim?: Card }
  | { readonly kind: 'rearrange'; readonly card: Card; readonly aim: Card };

export interface Hint {
  /** There is none when the game is won, or no useful move is left. */
  readonly move?: Move;
  readonly reason: HintReason;
  /** Of the position. A fair hint does not know it. */
  readonly verdict: Verdict;
  /** To be handed back with the next query about this game. */
  readonly plan?: Plan;
  /** Only on a fair hint: whether another move is nearly as good. */
  readonly fair?: { readonly close: boolean };
}

export interface Outlook {
  /** No useful moves are left. A won game is not stuck. */
  readonly stuck: boolean;
  /** The moves of Finish it, exactly when it is offered. */
  readonly finish?: readonly Move[];
}

export interface Judgement {
  readonly verdict: Verdict;
  /** From the position to the win. Empty unless there is one. */
  readonly line: readonly Move[];
}

export interface GameVerdict extends Judgement {
  /** To be kept with the game, and handed back with the next query about it. */
  readonly plan?: Plan;
}
