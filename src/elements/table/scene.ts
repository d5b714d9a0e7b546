import type { Card } from '../../engine/cards.ts';
import { pileOf, PILES, type PileId, type Position } from '../../engine/position.ts';
import type { CardLook } from '../cards/look.ts';
import type { TableView } from '../view.ts';
import type { CardPile } from './card-pile.ts';
import type { Layout, Point } from './layout.ts';

/** A card deeper than this in a squared pile is never seen, even while those above it move. */
export const SEEN_DEPTH = 3;

/** Where a card lies. */
export interface Spot extends Point {
  readonly pile: PileId;
  /** From the bottom of the pile. */
  readonly index: number;
  /** How many cards lie on it. */
  readonly depth: number;
  readonly faceUp: boolean;
  /** Set when this is where a drag let it go. */
  readonly dropped?: boolean;
}

/** The table as it is drawn, for dragging, keys and motion to work on. */
export interface Scene {
  readonly view: TableView;
  readonly layout: Layout;
  readonly look: CardLook;
  readonly spots: ReadonlyMap<Card, Spot>;
  readonly reducedMotion: boolean;
  pile(id: PileId): CardPile;
}

export function spotsOf(position: Position, layout: Layout): Map<Card, Spot> {
  const spots = new Map<Card, Spot>();
  for (const pile of PILES) {
    const { down, up } = pileOf(position, pile);
    [...down, ...up].forEach((card, index, cards) => {
      const [depth, faceUp] = [cards.length - 1 - index, index >= down.length];
      spots.set(card, { ...layout.piles[pile].cards[index], pile, index, depth, faceUp });
    });
  }
  return spots;
}
