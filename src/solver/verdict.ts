import type { Move } from '../engine/moves.ts';

/** How much a search may spend before it answers `unknown`. */
export interface Budget {
  /** States entered, pruned ones too. With this limit alone, a search is deterministic. */
  readonly maxStates?: number;
  /** Asked every millisecond or so, for time limits and cancelling. */
  readonly shouldStop?: () => boolean;
}

export type Verdict = 'winnable' | 'lost' | 'unknown';

export interface Solved {
  readonly verdict: Verdict;
  /** Real moves from the position to the win. Empty unless it is `winnable`. */
  readonly line: readonly Move[];
  readonly states: number;
}
