import type { Card } from '../engine/cards.ts';

/**
 * A card and where it goes: up to its foundation, or laid on whichever column takes it. A placement
 * leaves out the turns of the stock and the hops between twins that make it possible.
 */
export type Placement = number;

export const laying = (card: Card): Placement => card << 1;
export const sendingUp = (card: Card): Placement => (card << 1) | 1;
export const cardOf = (placement: Placement): Card => placement >> 1;
export const goesUp = (placement: Placement): boolean => (placement & 1) === 1;
