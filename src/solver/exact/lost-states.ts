import { countBits } from './bits.ts';
import type { Layout } from './layout.ts';
import { StateSet } from './state-set.ts';
import type { State } from './state.ts';
import { cursorCode } from './talon.ts';

/** Marks an open talon, in the place of the recycles left. No game has this many. */
const OPEN = 3;

/**
 * The families proved lost. Keys are exact, not hashes: 41 bits for the cards that are locked or in
 * the talon, 16 for the foundations' heights, 5 for the cursor and 2 for the recycles left.
 */
export class LostStates {
  private readonly keys = new StateSet();

  constructor(private readonly layout: Layout) {}

  has(state: State, heights: number): boolean {
    return this.keys.has(this.low(state), this.high(state, heights));
  }

  add(state: State, heights: number): void {
    this.keys.add(this.low(state), this.high(state, heights));
  }

  private low({ lockCode, places }: State): number {
    return (lockCode << this.layout.row.length) | places;
  }

  private high(state: State, heights: number): number {
    const overflow = (state.lockCode >>> 1) >>> (31 - this.layout.row.length);
    const talon = state.isOpen
      ? countBits(state.buried) | (OPEN << 5)
      : cursorCode(state, this.layout) | (state.recyclesLeft << 5);
    return overflow | (heights << 9) | (talon << 25);
  }
}
