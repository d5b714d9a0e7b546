import type { Card } from '../../engine/cards.ts';
import { COLUMNS } from '../../engine/position.ts';
import { lowestBit, lowestIndex } from './bits.ts';

/**
 * A set of kinds, one bit each. A kind is a rank and a colour, so it has two cards: the twins.
 * Black ranks are bits 0 to 12 and red ranks bits 16 to 28, so a rotation changes the colour.
 *
 * A set of cards is a pair of these, named `A` for clubs and hearts, `B` for spades and diamonds.
 * Then `a | b` is the kinds with at least one card in the set, and `a & b` those with both.
 */
export type Kinds = number;

export const ALL: Kinds = 0x1fff1fff;
export const ACES: Kinds = 0x00010001;
export const KINGS: Kinds = 0x10001000;

export const kindOf = (card: Card): Kinds => 1 << ((card >> 2) | ((card & 1) << 4));
export const inA = (card: Card): Kinds => (card & 2 ? 0 : kindOf(card));
export const inB = (card: Card): Kinds => (card & 2 ? kindOf(card) : 0);

export const holds = (a: Kinds, b: Kinds, card: Card): boolean =>
  ((card & 2 ? b : a) & kindOf(card)) !== 0;

/** A card from the `A` half of a set. Its twin, in `B`, is 2 more. */
export function firstCard(kinds: Kinds): Card {
  const bit = lowestIndex(kinds);
  return ((bit & 15) << 2) | (bit >> 4);
}

/** A card from a set that is not empty. */
export const anyCard = (a: Kinds, b: Kinds): Card => (a !== 0 ? firstCard(a) : firstCard(b) + 2);

/** A card of the lowest rank in a set that is not empty. */
export function lowestCard(a: Kinds, b: Kinds): Card {
  const rank = lowestBit(a | b | ((a | b) >> 16)) * ACES;
  return anyCard(a & rank, b & rank);
}

/** The kinds that these may lie on in a column. */
export const parentsOf = (kinds: Kinds): Kinds => ((kinds << 17) | (kinds >>> 15)) & ALL;

/** The kinds that may lie on these in a column. */
export const childrenOf = (kinds: Kinds): Kinds => ((kinds << 15) | (kinds >>> 17)) & ALL;

/** The cards that two foundations take next, given those on them. */
export const nextOn = (up: Kinds): Kinds => (up + ACES) & ALL;

export const topsOf = (up: Kinds): Kinds => up & ~(up >> 1);

/**
 * The kinds that are safe on a foundation: at most 2 above both foundations of the other colour,
 * and at most 3 above the twin suit's.
 *
 * Sound because whatever could lie on such a card, or on those in turn, is up already or can go up
 * at once. A win that puts any of them in a column is still a win with them sent up instead.
 */
export function safeKinds(up: Kinds, twinsUp: Kinds): Kinds {
  const both = up & twinsUp;
  return ((both << 18) | (both >>> 14) | 0x30003) & ((twinsUp << 3) | 0x70007) & ALL;
}

/**
 * The kinds with more cards face up than there are cards laid on them. Either twin can then be
 * uncovered, because a run may hop from one to the other.
 */
export const openKinds = (faceUpA: Kinds, faceUpB: Kinds, laidA: Kinds, laidB: Kinds): Kinds =>
  ((faceUpA | faceUpB) & ~parentsOf(laidA | laidB)) |
  (faceUpA & faceUpB & ~parentsOf(laidA & laidB));

/** The kinds that some column takes. Each laid King fills a column beside those in use. */
export function fittingKinds(open: Kinds, inUse: number, laidA: Kinds, laidB: Kinds): Kinds {
  const kings = (laidA & KINGS) + (laidB & KINGS);
  const filled = inUse + ((kings >> 12) & 3) + (kings >> 28);
  return childrenOf(open) | (filled < COLUMNS.length ? KINGS : 0);
}
