import { FEATURES, listFeatures, MOST_FEATURES, stageOf, STAGES } from './features.ts';
import type { KnownPosition } from './known-position.ts';

/** Hidden units. */
export const WIDTH = 32;
/** A feature's weight is a whole number of these, up to {@link MOST_STEPS} either way. */
export const STEP = 1 / 64;
export const MOST_STEPS = 46;
/** For each stage, a weight on each hidden unit and a bias, for each of the two estimates. */
export const STAGE_SIZE = 2 * (WIDTH + 1);
export const OUTPUTS = STAGES * STAGE_SIZE;

// Four units' weights share one double, 13 bits each, so one exact addition sums all four.
const LANE = 2 ** 13;
const WORDS = WIDTH / 4;
const MIDDLE = LANE / 2;
const MIDDLES = MIDDLE * (1 + LANE + LANE ** 2 + LANE ** 3);

/** The logistic curve, nearly. `Math.exp` may differ between browsers, and this cannot. */
export function squash(logit: number): number {
  let power = 1 + Math.abs(logit) / 256;
  for (let i = 0; i < 8; i++) power *= power;
  return (logit < 0 ? 1 : power) / (1 + power);
}

/** A trained network. */
export interface Weights {
  /** A row for each feature, with one character for each weight: its steps from {@link ZERO}. */
  readonly hidden: string;
  /** For each hidden unit, in steps. */
  readonly biases: readonly number[];
  /** In {@link OUTPUT_STEP}s. */
  readonly outputs: readonly number[];
  /** See `calibration.ts`. */
  readonly calibration: readonly number[];
}

export const ZERO = 79;
export const OUTPUT_STEP = 1 / 512;

/** Estimates how a game will end, with one hidden layer. */
export class Network {
  // The last estimate: the chance of a win, and the share of the cards that go up if it is lost.
  win = 0;
  share = 0;
  /** The hidden layer in the last estimate, which training needs. */
  readonly hidden = new Float64Array(WIDTH);
  readonly outputs = new Float64Array(OUTPUTS);
  readonly biases = new Int32Array(WIDTH);
  private readonly words = new Float64Array(FEATURES * WORDS);
  private readonly features = new Int16Array(MOST_FEATURES);

  static from({ hidden, biases, outputs }: Weights): Network {
    const steps = new Int8Array(hidden.length);
    for (let at = 0; at < steps.length; at++) steps[at] = hidden.charCodeAt(at) - ZERO;
    return new Network().load(
      steps,
      biases,
      outputs.map((steps) => steps * OUTPUT_STEP),
    );
  }

  /** `steps` has a row of weights for each feature. */
  load(steps: Int8Array, biases: ArrayLike<number>, outputs: ArrayLike<number>): this {
    for (let word = 0, at = 0; at < steps.length; word++, at += 4) {
      const upper = steps[at + 2] + steps[at + 3] * LANE;
      this.words[word] = steps[at] + (steps[at + 1] + upper * LANE) * LANE;
    }
    this.biases.set(biases);
    this.outputs.set(outputs);
    return this;
  }

  estimate(known: KnownPosition): void {
    this.estimateFrom(this.features, 0, listFeatures(known, this.features), stageOf(known));
  }

  estimateFrom(features: Int16Array, from: number, to: number, stage: number): void {
    const { words, hidden, biases, outputs } = this;
    // prettier-ignore
    let a = MIDDLES, b = MIDDLES, c = MIDDLES, d = MIDDLES, e = MIDDLES, f = MIDDLES, g = MIDDLES, h = MIDDLES;
    for (let i = from; i < to; i++) {
      const at = Math.imul(features[i], WORDS);
      h += words[at | 7];
      g += words[at | 6];
      f += words[at | 5];
      e += words[at | 4];
      d += words[at | 3];
      c += words[at | 2];
      b += words[at | 1];
      a += words[at];
    }
    hidden[0] = a;
    hidden[4] = b;
    hidden[8] = c;
    hidden[12] = d;
    hidden[16] = e;
    hidden[20] = f;
    hidden[24] = g;
    hidden[28] = h;
    for (let unit = 0; unit < WIDTH; unit += 4) {
      const upper = (hidden[unit] / LANE ** 2) | 0;
      const lower = (hidden[unit] - upper * LANE ** 2) | 0;
      hidden[unit] = activate((lower & (LANE - 1)) + biases[unit]);
      hidden[unit + 1] = activate((lower >> 13) + biases[unit + 1]);
      hidden[unit + 2] = activate((upper & (LANE - 1)) + biases[unit + 2]);
      hidden[unit + 3] = activate((upper >> 13) + biases[unit + 3]);
    }
    const row = stage * STAGE_SIZE;
    let win = outputs[row + 2 * WIDTH];
    let share = outputs[row + 2 * WIDTH + 1];
    for (let unit = 0; unit < WIDTH; unit++) {
      win += hidden[unit] * outputs[row + 2 * unit];
      share += hidden[unit] * outputs[row + 2 * unit + 1];
    }
    this.win = squash(win);
    this.share = squash(share);
  }
}

/** A lane's sum if it is positive, or else 0, with no branch to mispredict. */
function activate(lane: number): number {
  const sum = lane - MIDDLE;
  return (sum & ~(sum >> 31)) * STEP;
}
