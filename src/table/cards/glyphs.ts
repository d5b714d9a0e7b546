import { rankOf, suitOf, type Card, type Suit } from '../../engine/cards.ts';
import type { Shape } from './shapes.ts';

/** The centre lines of the ranks, from the Ace up, each 60 high with its corner at the origin. */
const RANK_PATHS = [
  'M0 60 21 0h4l21 60M7 42h32',
  'M2 15C3 6 10 0 20 0s18 6 18 16c0 9-6 14-13 21L3 60h37',
  'M3 11Q7 0 20 0c10 0 17 6 17 14S30 29 18 29c13 0 21 6 21 15s-8 16-19 16Q5 60 1 48',
  'M32 60V0h-3L0 44h43',
  'M36 0H7L4 30q7-8 17-8c10 0 18 8 18 19S31 60 20 60Q6 60 2 49',
  'M1 41a19 19 0 0 0 39 0 19 19 0 0 0-39 0V31C1 12 9 0 22 0q9 0 14 7',
  'M1 0h38Q17 28 14 60',
  'M20 28a17 14 0 0 1 0-28 17 14 0 0 1 0 28 20 16 0 0 0 0 32 20 16 0 0 0 0-32',
  'M40 19a19 19 0 0 0-39 0 19 19 0 0 0 39 0v10c0 19-8 31-21 31q-9 0-14-7',
  'M-1 7 8 0v60M44 0C33 0 29 11 29 30s4 30 15 30 15-11 15-30S55 0 44 0',
  'M17 0h17v42c0 12-6 18-17 18Q3 60 1 46',
  'M23 0C8 0 0 12 0 30s8 30 23 30 23-12 23-30S38 0 23 0M27 42l19 20',
  'M2 0v60M40 0 2 40m14-14 26 34',
];

const SUIT_PATHS = [
  'M-4 19A23 23 0 1 1-18-11 23 23 0 1 1 18-11 23 23 0 1 1 4 19Q5 40 17 50H-17Q-5 40-4 19',
  'M0 48C-12 28-48 8-48-20c0-16 11-26 24-26Q-6-46 0-28 6-46 24-46c13 0 24 10 24 26C48 8 12 28 0 48',
  'M0-50C12-30 45-13 45 12c0 14-10 22-21 22Q11 34 4 23 5 41 17 50H-17Q-5 41-4 23-11 34-24 34c-11 0-21-8-21-22C-45-13-12-30 0-50',
  'M0-51Q18-22 41 0 18 22 0 51-18 22-41 0-18-22 0-51',
];

export const rankPath = (rank: number): string => RANK_PATHS[rank - 1];

/** The outline of a suit, centred on the origin, for the view box `-51 -51 102 102`. */
export const suitPath = (suit: Suit): string => SUIT_PATHS[suit];

/** A rank whose ink starts at `x`, `y` and is `height` high. It is narrowed to keep within `widest`. */
export function rankGlyph(
  card: Card,
  x: number,
  y: number,
  height: number,
  widest = height,
): Shape {
  const down = height / 72;
  const across = Math.min(down, widest / (rankOf(card) === 10 ? 72 : 58));
  return `<path transform="translate(${x} ${y})scale(${across} ${down})translate(6 6)" d="${rankPath(rankOf(card))}" fill="none" stroke="currentColor" stroke-width="12"/>`;
}

/** A suit centred on `x`, `y`. A negative size turns it upside down. */
export const suitGlyph = (card: Card, x: number, y: number, size: number): Shape =>
  `<path transform="translate(${x} ${y})scale(${size / 100})" d="${suitPath(suitOf(card))}"/>`;

/** A face in three parts. Under another card, only the rank and the suit are drawn. */
export interface Face {
  readonly rank: Shape;
  /** At the top right, or under the rank in a fan. */
  readonly suit: Shape;
  readonly body: Shape;
}
