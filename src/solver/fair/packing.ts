// Weights ship as Rice codes in base64, a quarter smaller than what gzip makes of plain text. Each
// row begins with 0 in unary if it is empty, or else one more than its number of low bits, and then
// a bit that says whether it is given as its difference from the same row of a base network.
import { FEATURES } from './features.ts';
import { OUTPUTS, WIDTH, ZERO, type Weights } from './network.ts';

/** A shipped network's hidden weights are multiples of this. */
export const COMPACT_STEPS = 4;
const HIDDEN = FEATURES * WIDTH;
const LOW_BITS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export interface PackedWeights {
  /** The network that this one was trained from, whose rows are often alike. */
  readonly base?: PackedWeights;
  /** The hidden weights, the biases and the outputs. */
  readonly codes: string;
  readonly calibration: readonly number[];
}

const unary = (count: number): string => `${'1'.repeat(count)}0`;

function riceCode(value: number, lowBits: number): string {
  const folded = value > 0 ? 2 * value - 1 : -2 * value;
  const low = (folded % 2 ** lowBits) + 2 ** lowBits;
  return unary(folded >> lowBits) + low.toString(2).slice(1);
}

/** The shortest way to write a row. */
function rowCode(row: readonly number[], base: Int16Array): string {
  if (row.every((value) => value === 0)) return unary(0);
  return [row, row.map((value, i) => value - base[i])]
    .flatMap((values, isDifference) =>
      LOW_BITS.map(
        (bits) =>
          `${unary(bits + 1)}${isDifference}${values.map((value) => riceCode(value, bits)).join('')}`,
      ),
    )
    .reduce((shortest, code) => (code.length < shortest.length ? code : shortest));
}

function numbersIn(packed?: PackedWeights): Int16Array {
  if (!packed) return new Int16Array(HIDDEN + WIDTH + OUTPUTS);
  const numbers = numbersIn(packed.base);
  const bytes = atob(packed.codes);
  let read = 0;
  const bit = (): number => (bytes.charCodeAt(read >> 3) >> (7 - (read++ & 7))) & 1;
  const readUnary = (): number => {
    let count = 0;
    while (bit() === 1) count++;
    return count;
  };
  for (let row = 0; row < numbers.length; row += WIDTH) {
    const end = Math.min(row + WIDTH, numbers.length);
    const lowBits = readUnary() - 1;
    if (lowBits < 0 || bit() === 0) numbers.fill(0, row, end);
    for (let at = row; lowBits >= 0 && at < end; at++) {
      let folded = readUnary();
      for (let i = 0; i < lowBits; i++) folded = 2 * folded + bit();
      numbers[at] += folded & 1 ? (folded + 1) / 2 : -folded / 2;
    }
  }
  return numbers;
}

export function pack(weights: Weights, base?: PackedWeights): PackedWeights {
  const { hidden, biases, outputs, calibration } = weights;
  const numbers = Array.from(hidden, (text) => (text.charCodeAt(0) - ZERO) / COMPACT_STEPS);
  numbers.push(...biases, ...outputs);
  const known = numbersIn(base);
  let bits = '';
  for (let row = 0; row < numbers.length; row += WIDTH) {
    bits += rowCode(numbers.slice(row, row + WIDTH), known.subarray(row));
  }
  const bytes = (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
  return { base, codes: btoa(String.fromCharCode(...bytes)), calibration };
}

export function unpack(packed: PackedWeights): Weights {
  const numbers = numbersIn(packed);
  const hidden = Array.from(numbers.subarray(0, HIDDEN), (value) =>
    String.fromCharCode(ZERO + value * COMPACT_STEPS),
  );
  return {
    hidden: hidden.join(''),
    biases: [...numbers.subarray(HIDDEN, HIDDEN + WIDTH)],
    outputs: [...numbers.subarray(HIDDEN + WIDTH)],
    calibration: packed.calibration,
  };
}
