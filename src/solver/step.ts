import type { Card } from '../engine/cards.ts';

/**
 * A card and where it goes: up to its foundation, or to whichever column takes it. A step leaves
 * out the turns of the stock and the hops between twins that make it possible.
 */
export type Step = number;

export const stepToColumn = (card: Card): Step => card << 1;
export const stepUp = (card: Card): Step => (card << 1) | 1;
export const cardOf = (step: Step): Card => step >> 1;
export const goesUp = (step: Step): boolean => (step & 1) === 1;
