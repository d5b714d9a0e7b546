import { countBits } from './bits.ts';
import type { CardMap } from './card-map.ts';
import type { SearchState } from './search-state.ts';
import { cursorCode } from './talon.ts';

/** An easy deal loses few states or none, and a table this small costs next to nothing to make. */
const FIRST_SLOTS = 2 ** 2;
const MAX_LOAD = 0.75;
/** Growing in big strides keeps the outgrown tables, together, to a third of the new one. */
const GROWTH = 4;

/** A set of 64-bit keys, none of them zero, in an open-addressed table of 8 bytes a slot. */
export class KeySet {
  size = 0;
  private words = new Int32Array(2 * FIRST_SLOTS);

  has(low: number, high: number): boolean {
    const index = this.find(low, high);
    return (this.words[index] | this.words[index + 1]) !== 0;
  }

  add(low: number, high: number): void {
    const index = this.find(low, high);
    if ((this.words[index] | this.words[index + 1]) !== 0) return;
    this.words[index] = low;
    this.words[index + 1] = high;
    if (++this.size > (this.words.length / 2) * MAX_LOAD) this.grow();
  }

  /** Where a key is, or the empty slot where it belongs. */
  private find(low: number, high: number): number {
    const { words } = this;
    const mask = words.length - 2;
    let hash = Math.imul(low, 0x9e3779b1) ^ Math.imul(high ^ (high >>> 15), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
    let index = (hash ^ (hash >>> 15)) & mask;
    while (words[index] !== low || words[index + 1] !== high) {
      if ((words[index] | words[index + 1]) === 0) break;
      index = (index + 2) & mask;
    }
    return index;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(old.length * GROWTH);
    for (let from = 0; from < old.length; from += 2) {
      if ((old[from] | old[from + 1]) === 0) continue;
      const to = this.find(old[from], old[from + 1]);
      this.words[to] = old[from];
      this.words[to + 1] = old[from + 1];
    }
  }
}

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
