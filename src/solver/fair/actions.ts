import { stepToColumn, type Step } from '../step.ts';

export { cardOf, goesUp as isRaise, stepToColumn as build, stepUp as raise } from '../step.ts';

/**
 * A card sent to a column or to its foundation, with whatever turning of the stock or hopping
 * between twins that takes; or {@link LOOK}.
 */
export type Action = Step;

/** Turns stock cards that have not been seen yet. */
export const LOOK: Action = stepToColumn(52);

/** Room for every action at once. */
export const actionList = (): Uint8Array => new Uint8Array(LOOK + 1);
