// The network's arithmetic. Its two large layers are sums of integers, so the vector instructions
// and the plain ones give the same results.
import { Bytes, Fixed, Shorts } from './arrays';
import { FEATURES, STAGES } from './features';

/** Units in the first layer, which all stages share. */
export const WIDTH = 128;
/** Units in each stage's second layer. The first two go straight to the two estimates. */
export const NARROW = 16;
export const ESTIMATES = 2;
/** The size of a step in the first layer's weights, in the second's, and in the rest. */
export const FIRST_STEP: f32 = 1.0 / 256;
export const SECOND_STEP: f32 = 1.0 / 128;
export const LAST_STEP: f32 = 1.0 / 512;

// The weights, in order. First the bytes: a row of the first layer for each feature, then the second
// layers, where the weights from two neighbouring units lie side by side.
export const SECOND_AT = FEATURES * WIDTH;
/** The first layer's bytes are unsigned, and count from this. */
export const ZERO = 128;
export const BYTES = SECOND_AT + STAGES * WIDTH * NARROW;
// Then the shorts: the first layer's biases, then for each stage and each unit of its second layer,
// a bias and a weight for each estimate.
export const LAST_AT = WIDTH;
export const SHORTS = LAST_AT + STAGES * NARROW * (1 + ESTIMATES);

// Each row begins at a cache line.
export const bytes = changetype<Bytes>((memory.data(BYTES + 64) + 63) & ~63);
export const shorts = changetype<Shorts>(memory.data(2 * SHORTS, 16));
export const first = changetype<Shorts>(memory.data(2 * WIDTH, 16));
const sums = changetype<Fixed<i32>>(memory.data(4 * NARROW, 16));
export const second = changetype<Fixed<f32>>(memory.data(4 * NARROW, 16));
/** The chance of a win, and the share of the cards that go up if the game is lost. */
export const estimates = changetype<Fixed<f64>>(memory.data(8 * ESTIMATES, 16));

/** Stores 16 units, from the sums of their weights two to a lane, and of the upper ones alone. */
function storeUnits(unit: usize, both: v128, upper: v128, count: i32): void {
  const lower = i16x8.sub(both, i16x8.shl(upper, 8));
  storeEight(unit, i16x8.shuffle(lower, upper, 0, 8, 1, 9, 2, 10, 3, 11), count);
  storeEight(unit + 8, i16x8.shuffle(lower, upper, 4, 12, 5, 13, 6, 14, 7, 15), count);
}

function storeEight(unit: usize, sums: v128, count: i32): void {
  const biases = v128.load(changetype<usize>(shorts) + 2 * unit);
  const values = i16x8.sub(i16x8.add(sums, biases), i16x8.splat(i16(count * ZERO)));
  v128.store(changetype<usize>(first) + 2 * unit, i16x8.max_s(values, i16x8.splat(0)));
}

/** Sums 64 units of the first layer, which is about as many as the registers hold. */
function sumFirstByVectors(list: Shorts, count: i32, unit: usize): void {
  const rows = changetype<usize>(bytes) + unit;
  const zero = i16x8.splat(0);
  // prettier-ignore
  let a = zero, b = zero, c = zero, d = zero, aUp = zero, bUp = zero, cUp = zero, dUp = zero;
  for (let i = 0; i < count; i++) {
    const row = rows + list[i] * WIDTH;
    const forA = v128.load(row, 0);
    const forB = v128.load(row, 16);
    const forC = v128.load(row, 32);
    const forD = v128.load(row, 48);
    a = i16x8.add(a, forA);
    b = i16x8.add(b, forB);
    c = i16x8.add(c, forC);
    d = i16x8.add(d, forD);
    aUp = i16x8.add(aUp, i16x8.shr_u(forA, 8));
    bUp = i16x8.add(bUp, i16x8.shr_u(forB, 8));
    cUp = i16x8.add(cUp, i16x8.shr_u(forC, 8));
    dUp = i16x8.add(dUp, i16x8.shr_u(forD, 8));
  }
  storeUnits(unit, a, aUp, count);
  storeUnits(unit + 16, b, bUp, count);
  storeUnits(unit + 32, c, cUp, count);
  storeUnits(unit + 48, d, dUp, count);
}

function sumSecondByVectors(from: i32): void {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let unit = 0; unit < WIDTH; unit += 2) {
    const pair = v128.load32_splat(changetype<usize>(first) + 2 * unit);
    const row = changetype<usize>(bytes) + from + unit * NARROW;
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load8x8_s(row, 0)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load8x8_s(row, 8)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load8x8_s(row, 16)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load8x8_s(row, 24)));
  }
  v128.store(changetype<usize>(sums), a, 0);
  v128.store(changetype<usize>(sums), b, 16);
  v128.store(changetype<usize>(sums), c, 32);
  v128.store(changetype<usize>(sums), d, 48);
}

function sumPlainly(list: Shorts, count: i32, from: i32): void {
  memory.fill(changetype<usize>(sums), 0, 4 * NARROW);
  for (let unit = 0; unit < WIDTH; unit += 2) {
    let even = shorts[unit];
    let odd = shorts[unit + 1];
    for (let i = 0; i < count; i++) {
      even += bytes[list[i] * WIDTH + unit] ^ -ZERO;
      odd += bytes[list[i] * WIDTH + unit + 1] ^ -ZERO;
    }
    even = max<i32>(i16(even), 0);
    odd = max<i32>(i16(odd), 0);
    for (let to = 0, at = from + unit * NARROW; to < NARROW; to++, at += 2) {
      sums[to] += even * bytes[at] + odd * bytes[at + 1];
    }
  }
}

/** The logistic curve, nearly, by arithmetic that every machine rounds alike. */
function squash(logit: f64): f64 {
  let power = 1 + abs(logit) / 256;
  for (let i = 0; i < 8; i++) power *= power;
  return select(1.0, power, logit < 0) / (1 + power);
}

/** Fills `estimates` from a list of features. */
export function forward(list: Shorts, count: i32, stage: i32): void {
  const from = SECOND_AT + stage * WIDTH * NARROW;
  if (ASC_FEATURE_SIMD) {
    for (let unit = 0; unit < WIDTH; unit += 64) sumFirstByVectors(list, count, unit);
    sumSecondByVectors(from);
  } else sumPlainly(list, count, from);
  let win: f32 = 0;
  let share: f32 = 0;
  for (let unit = 0, at = LAST_AT + stage * NARROW * 3; unit < NARROW; unit++, at += 3) {
    const sum = sums[unit] + shorts[at] * i32(LAST_STEP / (FIRST_STEP * SECOND_STEP));
    const value = f32(select(sum, max(sum, 0), unit < ESTIMATES)) * (FIRST_STEP * SECOND_STEP);
    second[unit] = value;
    win += value * f32(shorts[at + 1]);
    share += value * f32(shorts[at + 2]);
  }
  estimates[0] = squash(win * LAST_STEP);
  estimates[1] = squash(share * LAST_STEP);
}
