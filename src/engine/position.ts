import { CLUBS, DIAMONDS, HEARTS, KING, SPADES, suitOf, type Card, type Suit } from './cards.ts';
import type { Rules } from './rules.ts';

/** Both lists start with their most buried card. */
export interface Column {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

/** All that decides what can happen next. Plain data, never changed in place. */
export interface Position {
  readonly rules: Rules;
  readonly columns: readonly Column[];
  /** The four slots from left to right, each from its Ace up. */
  readonly foundations: readonly (readonly Card[])[];
  /** In the order it is drawn. */
  readonly stock: readonly Card[];
  /** The last card is on top. */
  readonly waste: readonly Card[];
  readonly recycles: number;
}

export const COLUMNS = [
  'column-1',
  'column-2',
  'column-3',
  'column-4',
  'column-5',
  'column-6',
  'column-7',
] as const;
export const FOUNDATIONS = [
  'foundation-1',
  'foundation-2',
  'foundation-3',
  'foundation-4',
] as const;
export const PILES = ['stock', 'waste', ...FOUNDATIONS, ...COLUMNS] as const;

type ColumnId = (typeof COLUMNS)[number];
export type FoundationId = (typeof FOUNDATIONS)[number];
export type PileId = (typeof PILES)[number];
/** A pile that a card can be put on. */
export type Target = ColumnId | FoundationId;

/** The suit of each slot under Suit-Restricted Foundations. */
export const FIXED_SUITS: readonly Suit[] = [SPADES, HEARTS, CLUBS, DIAMONDS];

export const isColumn = (pile: PileId): pile is ColumnId => pile.startsWith('column');
export const isFoundation = (pile: PileId): pile is FoundationId => pile.startsWith('foundation');

/** A column's or foundation's place from the left, counted from 0. */
export const pileIndex = (pile: Target): number => Number(pile.at(-1)) - 1;

/** A pile's cards as they lie on the table, the stock's next card last. */
export function pileOf(position: Position, pile: PileId): Column {
  if (pile === 'stock') return { down: position.stock.toReversed(), up: [] };
  if (pile === 'waste') return { down: [], up: position.waste };
  if (isColumn(pile)) return position.columns[pileIndex(pile)];
  return { down: [], up: position.foundations[pileIndex(pile)] };
}

/** How many cards of a suit are on the foundations. */
export const foundationHeight = (position: Position, suit: Suit): number =>
  position.foundations.find((cards) => cards.length > 0 && suitOf(cards[0]) === suit)?.length ?? 0;

export const isWon = (position: Position): boolean =>
  position.foundations.every((cards) => cards.length === KING);

export const isAllFaceUp = (position: Position): boolean =>
  position.columns.every((column) => column.down.length === 0);

export const hasPassLeft = ({ rules, recycles }: Position): boolean =>
  rules.passes === 'unlimited' || recycles + 1 < rules.passes;
