/**
 * A card is `(rank - 1) * 4 + suit`, with suits in the order of {@link SUITS}. So the lowest bit
 * is its colour, and `card ^ 2` is its twin: the other card of the same rank and colour.
 */
export type Card = number;

/** An index into {@link SUITS}. */
export type Suit = number;

export const RANKS = 'A23456789TJQK';
export const SUITS = 'CHSD';
export const [CLUBS, HEARTS, SPADES, DIAMONDS]: readonly Suit[] = [0, 1, 2, 3];
export const ACE = 1;
export const KING = 13;
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const makeCard = (rank: number, suit: Suit): Card => (rank - 1) * 4 + suit;
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): Suit => card & 3;
export const isRed = (card: Card): boolean => (card & 1) === 1;

/** Whether `card` may lie on `parent` in a column. */
export const buildsOn = (card: Card, parent: Card): boolean =>
  rankOf(card) + 1 === rankOf(parent) && isRed(card) !== isRed(parent);

/** The two-letter code, such as `TH`. */
export const cardCode = (card: Card): string => RANKS[card >> 2] + SUITS[card & 3];

const CARDS_BY_CODE = new Map(DECK.map((card) => [cardCode(card), card]));

export const parseCard = (code: string): Card | undefined => CARDS_BY_CODE.get(code);
