import { countBits } from './bits.ts';
import type { CardMap } from './card-map.ts';
import { KeySet } from './key-set.ts';
import type { SearchState } from './search-state.ts';
import { cursorCode } from './talon.ts';

/** Marks an open talon, in the place of the recycles left. No game has this many. */
const OPEN = 3;

/**
 * The groups proved lost. Keys are exact, not hashes: 41 bits for the cards that are locked or in
 * the talon, 16 for the foundations' heights, 5 for the cursor and 2 for the recycles left.
 */
export class LostStates {
  private readonly keys = new KeySet();

  constructor(private readonly cardMap: CardMap) {}

  has(state: SearchState, heights: number): boolean {
    return this.keys.size > 0 && this.keys.has(this.low(state), this.high(state, heights));
  }

  add(state: SearchState, heights: number): void {
    this.keys.add(this.low(state), this.high(state, heights));
  }

  private low({ lockCode, places }: SearchState): number {
    return (lockCode << this.cardMap.row.length) | places;
  }

  private high(state: SearchState, heights: number): number {
    const overflow = (state.lockCode >>> 1) >>> (31 - this.cardMap.row.length);
    const talon = state.isOpen
      ? countBits(state.buried) | (OPEN << 5)
      : cursorCode(state, this.cardMap) | (state.recyclesLeft << 5);
    return overflow | (heights << 9) | (talon << 25);
  }
}
