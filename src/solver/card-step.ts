import type { Card } from '../engine/cards.ts';

/**
 * A card and where it goes: up to its foundation, or to whichever column takes it. A step leaves
 * out the turns of the stock and the hops between twins that make it possible.
 */
export type CardStep = number;

export const stepToColumn = (card: Card): CardStep => card << 1;
export const stepUp = (card: Card): CardStep => (card << 1) | 1;
export const cardOf = (step: CardStep): Card => step >> 1;
export const goesUp = (step: CardStep): boolean => (step & 1) === 1;
