import type { Card } from '../../engine/cards.ts';

/**
 * A set of kinds, one bit each. A kind is a rank and a colour, so it has two cards: the twins.
 * A set of cards is a pair of these, named `a` for clubs and hearts, `b` for spades and diamonds.
 * Then `a | b` is the kinds with at least one card in the set, and `a & b` those with both.
 */
export type Kinds = number;

export const ALL: Kinds = 0x3ffffff;
export const KINGS: Kinds = 0x3000000;
const ACES: Kinds = 0b11;
const BLACK: Kinds = 0x1555555;
const RED: Kinds = 0x2aaaaaa;

export const kindOf = (card: Card): Kinds => 1 << (((card >> 2) << 1) | (card & 1));
export const inA = (card: Card): Kinds => (card & 2 ? 0 : kindOf(card));
export const inB = (card: Card): Kinds => (card & 2 ? kindOf(card) : 0);

/** The lowest card in the `a` half of a set. Its twin, in `b`, is 2 more. */
export function lowestCard(kinds: Kinds): Card {
  const bit = 31 - Math.clz32(kinds & -kinds);
  return ((bit >> 1) << 2) | (bit & 1);
}

const otherColour = (kinds: Kinds): Kinds => ((kinds & BLACK) << 1) | ((kinds & RED) >> 1);

/** The kinds that these may lie on in a column. */
export const parentsOf = (kinds: Kinds): Kinds => otherColour(kinds << 2);

/** The kinds that may lie on these in a column. */
export const childrenOf = (kinds: Kinds): Kinds => otherColour(kinds >> 2);

/** The cards that two foundations take next, given those on them. */
export const nextOn = (up: Kinds): Kinds => ((up << 2) | ACES) & ~up & ALL;

export const topsOf = (up: Kinds): Kinds => up & ~(up >> 2);

/**
 * The kinds that are safe on a foundation: at most 2 above both foundations of the other colour,
 * and at most 3 above the twin suit's.
 */
export const safeKinds = (up: Kinds, twinsUp: Kinds): Kinds =>
  ((otherColour(up & twinsUp) << 4) | 0b1111) & (((twinsUp & 0xfffff) << 6) | 0b111111);

/**
 * The kinds with more cards face up than there are cards lying on them. Either twin can then be
 * uncovered, because a run may hop from one to the other.
 */
export const openKinds = (faceUpA: Kinds, faceUpB: Kinds, laidA: Kinds, laidB: Kinds): Kinds =>
  ((faceUpA | faceUpB) & ~parentsOf(laidA | laidB)) |
  (faceUpA & faceUpB & ~parentsOf(laidA & laidB));

/** How many Kings a set of cards holds. */
export const countKings = (a: Kinds, b: Kinds): number =>
  ((a >> 24) & 1) + (a >> 25) + ((b >> 24) & 1) + (b >> 25);
