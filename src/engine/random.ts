const SIZE = 624;
const SHIFT = 397;

/** MT19937, the 32-bit Mersenne Twister. Each call gives the next unsigned 32-bit integer. */
export function mersenneTwister(seed: number): () => number {
  const state = new Uint32Array(SIZE);
  state[0] = seed;
  for (let i = 1; i < SIZE; i++) {
    state[i] = Math.imul(1812433253, state[i - 1] ^ (state[i - 1] >>> 30)) + i;
  }
  let index = 0;
  return () => {
    const next = (index + 1) % SIZE;
    const mixed = (state[index] & 0x80000000) | (state[next] & 0x7fffffff);
    let word = state[(index + SHIFT) % SIZE] ^ (mixed >>> 1) ^ (mixed & 1 ? 0x9908b0df : 0);
    state[index] = word;
    index = next;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}

/** A shuffled copy. Deal numbers are public and depend on exactly how this uses `next`. */
export function shuffled<Item>(items: readonly Item[], next: () => number): Item[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const bucket = Math.floor(2 ** 32 / (i + 1));
    let j: number;
    do j = Math.floor(next() / bucket);
    while (j > i);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/** The 32-bit FNV-1a hash of a text. Links and stored ids hold these, so it may never change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}
