import { countBits } from '../exact/bits.ts';
import { heightsOf } from '../exact/equivalent-states.ts';
import type { Path } from './path.ts';

const WORDS = 6;

/** The cheapest way yet found to each state. It forgets an old state to make room for a new one. */
export class Visited {
  private readonly words: Int32Array;

  constructor(private readonly slots: number) {
    this.words = new Int32Array(slots * WORDS);
  }

  /** Remembers a path, unless an earlier one is at least as good. Keys are exact, not hashes. */
  add(path: Path): boolean {
    const { words } = this;
    const { state } = path;
    const talon = state.places | (countBits(state.waste) << 24) | (state.recyclesLeft << 29);
    const heights = heightsOf(state);
    let hash = Math.imul(talon, 0x9e3779b1) ^ Math.imul(state.lockCode, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15) ^ heights, 0xc2b2ae35);
    const at = (((hash ^ (hash >>> 16)) >>> 1) % this.slots) * WORDS;
    const isKnown =
      words[at] === talon && words[at + 1] === state.lockCode && words[at + 2] === heights;
    if (isKnown && words[at + 3] + path.hopsToMatch(words[at + 4], words[at + 5]) <= path.cost) {
      return false;
    }
    words[at] = talon;
    words[at + 1] = state.lockCode;
    words[at + 2] = heights;
    words[at + 3] = path.cost;
    words[at + 4] = path.settled;
    words[at + 5] = path.crossed;
    return true;
  }
}
