/**
 * How many states each kind of advice may search. Counting states and not time makes advice the
 * same on every device.
 */

/** For a hint's first search of its own position, and to prove a new deal. */
export const HINT_STATES = 40_000;

/** For each natural move that a hint tries first. */
export const NATURAL_MOVE_STATES = 1000;

/** For each try at a finish with fewer recycles. */
export const FEWER_PASSES_STATES = 20_000;

/** For a position with every column card face up. */
export const FINISH_STATES = 750_000;

/** The longest search: the most states that fit a table of 32 MiB. */
export const MAX_APP_STATES = 3_000_000;
