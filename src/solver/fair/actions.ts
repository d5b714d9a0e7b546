import type { Card } from '../../engine/cards.ts';

/**
 * A card sent to a column or to its foundation, with whatever turning of the stock or hopping
 * between twins that takes; or {@link LOOK}.
 */
export type Action = number;

export const build = (card: Card): Action => card * 2;
export const raise = (card: Card): Action => card * 2 + 1;
export const cardOf = (action: Action): Card => action >> 1;
export const isRaise = (action: Action): boolean => (action & 1) === 1;

/** Turns stock cards that have not been seen yet. */
export const LOOK: Action = build(52);

/** Room for every action at once. */
export const actionList = (): Uint8Array => new Uint8Array(LOOK + 1);
