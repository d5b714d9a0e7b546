// The network with what it takes to train it: remembered examples, slopes, and steps of RMSProp.
import { Fixed, Shorts } from '../../../../src/solver/fair/assembly/arrays';
import { FEATURES, features, listFeatures } from '../../../../src/solver/fair/assembly/features';
import { MOST_FEATURES, stage } from '../../../../src/solver/fair/assembly/features';
import { BYTES, bytes, ESTIMATES, estimates } from '../../../../src/solver/fair/assembly/layers';
import { first, FIRST_STEP, forward, LAST_AT } from '../../../../src/solver/fair/assembly/layers';
import { LAST_STEP, NARROW, second, SECOND_AT } from '../../../../src/solver/fair/assembly/layers';
import {
  SECOND_STEP,
  SHORTS,
  shorts,
  WIDTH,
  ZERO,
} from '../../../../src/solver/fair/assembly/layers';

export * from '../../../../src/solver/fair/assembly/index';
export { features, LAST_AT, listFeatures, NARROW };

/** How much more an error in the gap between two rivals counts than an error in either. */
const GAP_WEIGHT: f32 = 20;
/** The share of cards up varies less than the win does, so its errors are scaled up. */
const SHARE_WEIGHT: f32 = 4;
/** A slope well under this moves its weight less than the whole rate. */
const SMALL_SLOPE: f32 = 0.6;
/** Each step shrinks a weight by this share of the rate. */
const DECAY: f32 = 0.02;
/** The first layer's slopes are summed as shorts, in this many parts, which halves the work. */
const PARTS: f32 = 4096;
const WEIGHTS = BYTES + SHORTS;

@unmanaged
class Example {
  count!: i32;
  stage!: i32;
  win!: f32;
  worth!: f32;

  get features(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Example>());
  }
}
const EXAMPLE_SIZE = i32(offsetof<Example>()) + 2 * MOST_FEATURES;

/** The weights before rounding, counted in steps. */
export const weights = changetype<Fixed<f32>>(memory.data(4 * WEIGHTS, 16));
const meanSquares = changetype<Fixed<f32>>(memory.data(4 * WEIGHTS, 16));
const firstSlopes = (memory.data(2 * SECOND_AT + 64) + 63) & ~63;
/** The slopes of all later weights, from `SECOND_AT` on. */
const slopes = changetype<Fixed<f32>>(memory.data(4 * (WEIGHTS - SECOND_AT), 16));
const unitSlopes = changetype<Fixed<f32>>(memory.data(4 * WIDTH + 16, 16));
const shortSlopes = changetype<Shorts>(memory.data(2 * WIDTH, 16));
/** The second layer's slopes, each twice, as its weights lie. */
const doubled = changetype<Fixed<f32>>(memory.data(8 * NARROW, 16));
const drift = changetype<Fixed<f32>>(memory.data(4 * WIDTH, 16));
/** How often each feature has come up in this batch. */
const counted = changetype<Fixed<i32>>(memory.data(4 * FEATURES));
const frequencies = changetype<Fixed<f32>>(memory.data(4 * FEATURES));
let examples: usize = 0;
let positions = 0;
let batches = 0;

function addressOf(array: Fixed<f32>, index: i32): usize {
  return changetype<usize>(array) + 4 * index;
}

function exampleAt(slot: i32): Example {
  return changetype<Example>(examples + slot * EXAMPLE_SIZE);
}

/** Makes room to remember so many positions. */
export function reserve(slots: i32): void {
  examples = memory.grow(((slots * EXAMPLE_SIZE) >> 16) + 1) << 16;
  for (let at = 0; at < WEIGHTS; at++) meanSquares[at] = 0.1;
}

/** Remembers the position that is set. */
export function note(slot: i32): void {
  const example = exampleAt(slot);
  example.count = listFeatures();
  example.stage = stage();
  memory.copy(changetype<usize>(example.features), changetype<usize>(features), 2 * example.count);
}

export function forget(slot: i32): void {
  exampleAt(slot).count = 0;
}

export function teach(slot: i32, win: f32, worth: f32): void {
  exampleAt(slot).win = win;
  exampleAt(slot).worth = worth;
}

function addLastSlopes(stage: i32, win: f32, share: f32): void {
  for (let unit = 0, at = LAST_AT + stage * NARROW * 3; unit < NARROW; unit++, at += 3) {
    const isLive = i32(unit < ESTIMATES) | i32(second[unit] > 0);
    const slope = (win * f32(shorts[at + 1]) + share * f32(shorts[at + 2])) * LAST_STEP;
    doubled[2 * unit] = doubled[2 * unit + 1] = slope * f32(isLive);
    slopes[BYTES - SECOND_AT + at] += doubled[2 * unit];
    slopes[BYTES - SECOND_AT + at + 1] += win * second[unit];
    slopes[BYTES - SECOND_AT + at + 2] += share * second[unit];
  }
}

function addSecondSlopes(stage: i32): void {
  for (let unit = 0; unit < WIDTH; unit += 2) {
    const at = (stage * WIDTH + unit) * NARROW;
    const shortPair = v128.load32_splat(changetype<usize>(first) + 2 * unit);
    const pair = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(shortPair));
    const values = f32x4.mul(pair, f32x4.splat(FIRST_STEP));
    let back = f32x4.splat(0);
    for (let to = 0; to < 2 * NARROW; to += 4) {
      const slope = v128.load(addressOf(doubled, to));
      const sum = addressOf(slopes, at + to);
      v128.store(sum, f32x4.add(v128.load(sum), f32x4.mul(values, slope)));
      back = f32x4.add(back, f32x4.mul(slope, v128.load(addressOf(weights, SECOND_AT + at + to))));
    }
    back = f32x4.add(back, i64x2.shuffle(back, back, 1, 0));
    back = v128.and(f32x4.mul(back, f32x4.splat(SECOND_STEP)), f32x4.gt(pair, f32x4.splat(0)));
    v128.store(addressOf(unitSlopes, unit), back);
  }
}

function addFirstSlopes(example: Example): void {
  for (let unit = 0; unit < WIDTH; unit += 4) {
    const slope = v128.load(addressOf(unitSlopes, unit));
    const sum = addressOf(slopes, BYTES - SECOND_AT + unit);
    v128.store(sum, f32x4.add(v128.load(sum), slope));
    const parts = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(slope, f32x4.splat(PARTS))));
    const at = changetype<usize>(shortSlopes) + 2 * unit;
    v128.store64_lane(at, i16x8.narrow_i32x4_s(parts, parts), 0);
  }
  const list = example.features;
  const count = example.count;
  for (let half: usize = 0; half < usize(2 * WIDTH); half += 128) {
    const from = changetype<usize>(shortSlopes) + half;
    const a = v128.load(from, 0);
    const b = v128.load(from, 16);
    const c = v128.load(from, 32);
    const d = v128.load(from, 48);
    const e = v128.load(from, 64);
    const f = v128.load(from, 80);
    const g = v128.load(from, 96);
    const h = v128.load(from, 112);
    for (let i = 0; i < count; i++) {
      const row = firstSlopes + half + 2 * WIDTH * list[i];
      v128.store(row, i16x8.add_sat_s(v128.load(row, 0), a), 0);
      v128.store(row, i16x8.add_sat_s(v128.load(row, 16), b), 16);
      v128.store(row, i16x8.add_sat_s(v128.load(row, 32), c), 32);
      v128.store(row, i16x8.add_sat_s(v128.load(row, 48), d), 48);
      v128.store(row, i16x8.add_sat_s(v128.load(row, 64), e), 64);
      v128.store(row, i16x8.add_sat_s(v128.load(row, 80), f), 80);
      v128.store(row, i16x8.add_sat_s(v128.load(row, 96), g), 96);
      v128.store(row, i16x8.add_sat_s(v128.load(row, 112), h), 112);
    }
  }
  for (let i = 0; i < count; i++) counted[list[i]] += 1;
  positions++;
}

function addSlopes(example: Example, win: f32, share: f32): void {
  addLastSlopes(example.stage, win, share);
  addSecondSlopes(example.stage);
  addFirstSlopes(example);
}

function winError(example: Example): f32 {
  return f32(estimates[0]) - example.win;
}

function shareError(example: Example): f32 {
  return SHARE_WEIGHT * (example.win + (1 - example.win) * f32(estimates[1]) - example.worth);
}

const heldFirst = memory.data(2 * WIDTH, 16);
const heldSecond = memory.data(4 * NARROW, 16);

/** Adds the slopes of a position, and of the rival in the next slot, if there is one. */
export function fit(slot: i32): void {
  const example = exampleAt(slot);
  const rival = exampleAt(slot + 1);
  forward(example.features, example.count, example.stage);
  const win = winError(example);
  const share = shareError(example);
  if (rival.count == 0) return addSlopes(example, win, share);
  memory.copy(heldFirst, changetype<usize>(first), 2 * WIDTH);
  memory.copy(heldSecond, changetype<usize>(second), 4 * NARROW);
  forward(rival.features, rival.count, rival.stage);
  const winPull = GAP_WEIGHT * (win - winError(rival));
  const sharePull = GAP_WEIGHT * (share - shareError(rival));
  addSlopes(rival, winError(rival) - winPull, shareError(rival) - sharePull);
  memory.copy(changetype<usize>(first), heldFirst, 2 * WIDTH);
  memory.copy(changetype<usize>(second), heldSecond, 4 * NARROW);
  addSlopes(example, win + winPull, share + sharePull);
}

/** Moves four weights down their slopes, by about `steps` at most, and gives how far they moved. */
function adjust(at: i32, slope: v128, steps: f32, kept: f32, most: f32): v128 {
  const squares = f32x4.add(f32x4.mul(slope, slope), f32x4.splat(SMALL_SLOPE * SMALL_SLOPE));
  const before = v128.load(addressOf(meanSquares, at));
  const mean = f32x4.add(before, f32x4.mul(f32x4.sub(squares, before), f32x4.splat(0.01)));
  v128.store(addressOf(meanSquares, at), mean);
  const weight = v128.load(addressOf(weights, at));
  const change = f32x4.div(f32x4.mul(slope, f32x4.splat(steps)), f32x4.sqrt(mean));
  const moved = f32x4.sub(f32x4.mul(weight, f32x4.splat(kept)), change);
  const bounded = f32x4.pmin(f32x4.pmax(moved, f32x4.splat(-most)), f32x4.splat(most));
  v128.store(addressOf(weights, at), bounded);
  return f32x4.sub(bounded, weight);
}

/**
 * Each feature is measured from its frequency, and the biases take up the difference. Otherwise all
 * of a unit's weights drift the same way, and it falls silent for good.
 */
function descendFirst(rate: f32): void {
  const novelty = max<f32>(1 / f32(++batches), 0.01);
  memory.fill(changetype<usize>(drift), 0, 4 * WIDTH);
  for (let feature = 0; feature < FEATURES; feature++) {
    const count = counted[feature];
    frequencies[feature] += novelty * (f32(count) / f32(positions) + 1e-9 - frequencies[feature]);
    if (count == 0) continue;
    counted[feature] = 0;
    const frequency = f32x4.splat(frequencies[feature]);
    for (let unit = 0, at = feature * WIDTH; unit < WIDTH; unit += 4, at += 4) {
      const parts = f32x4.convert_i32x4_s(v128.load16x4_s(firstSlopes + 2 * at));
      store<u64>(firstSlopes + 2 * at, 0);
      const usual = f32x4.mul(frequency, v128.load(addressOf(slopes, BYTES - SECOND_AT + unit)));
      const slope = f32x4.sub(f32x4.mul(parts, f32x4.splat(1 / PARTS)), usual);
      const moved = inline.always(adjust(at, slope, rate / FIRST_STEP, 1 - rate * DECAY, 127));
      const sum = addressOf(drift, unit);
      v128.store(sum, f32x4.add(v128.load(sum), f32x4.mul(frequency, moved)));
    }
  }
  for (let unit = 0; unit < WIDTH; unit++) weights[BYTES + unit] -= drift[unit];
}

/** Takes one step against the slopes that have been added, and clears them. */
export function descend(rate: f32): void {
  descendFirst(rate);
  for (let at = SECOND_AT; at < WEIGHTS; at += 4) {
    const slope = v128.load(addressOf(slopes, at - SECOND_AT));
    v128.store(addressOf(slopes, at - SECOND_AT), f32x4.splat(0));
    if (at < BYTES) adjust(at, slope, rate / SECOND_STEP, 1 - rate * DECAY, 127);
    else if (at < BYTES + LAST_AT) adjust(at, slope, (3 * rate) / FIRST_STEP, 1, 8000);
    else adjust(at, slope, rate / LAST_STEP, 1, 8000);
  }
  round();
}

/** Adding this leaves a small number's nearest integer in the low bits. */
const ROUNDER: f32 = 12582912;

function rounded(at: i32): v128 {
  const rounder = f32x4.splat(ROUNDER);
  return i32x4.sub(f32x4.add(v128.load(addressOf(weights, at)), rounder), rounder);
}

/** Gives the network the weights, to the nearest step. */
export function round(): void {
  for (let at = 0; at < BYTES; at += 16) {
    const low = i16x8.narrow_i32x4_s(rounded(at), rounded(at + 4));
    const high = i16x8.narrow_i32x4_s(rounded(at + 8), rounded(at + 12));
    const zero = i8x16.splat(i8(at < SECOND_AT ? ZERO : 0));
    v128.store(changetype<usize>(bytes) + at, i8x16.add(i8x16.narrow_i16x8_s(low, high), zero));
  }
  for (let at = 0; at < SHORTS; at++) shorts[at] = i32(nearest(weights[BYTES + at]));
}
