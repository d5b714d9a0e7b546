import {
  FEATURES,
  listFeatures,
  MOST_FEATURES,
  stageOf,
} from '../../../src/solver/fair/features.ts';
import type { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import {
  MOST_STEPS,
  Network,
  OUTPUT_STEP,
  OUTPUTS,
  STAGE_SIZE,
  STEP,
  WIDTH,
  ZERO,
  type Weights,
} from '../../../src/solver/fair/network.ts';
import { COMPACT_STEPS } from '../../../src/solver/fair/packing.ts';

/** How many examples are remembered. */
const MEMORY = 50_000;
const BATCH = 512;
/** How much more an error in the gap between two rivals counts than an error in either. */
const GAP_WEIGHT = 6;
/** The share of cards up varies less than the win does, so its errors are scaled up. */
const SHARE_WEIGHT = 4;
/** A compact network has no weights for a feature this rare. */
const RARE = 0.003;
const DECAY = 0.02;
// The weights are the hidden layer's, then the outputs', then the hidden biases.
const HIDDEN = FEATURES * WIDTH;
const BIASES = HIDDEN + OUTPUTS;
const WEIGHTS = BIASES + WIDTH;

const UNCALIBRATED = [1, 0, 0];

/** Small random weights to begin from. */
export const untrained = (random: () => number): Weights => ({
  hidden: Array.from({ length: HIDDEN }, () => String.fromCharCode(ZERO - 1 + (random() % 3))).join(
    '',
  ),
  biases: Array<number>(WIDTH).fill(0),
  // Half of the units begin as good signs, and half as bad.
  outputs: Array.from(
    { length: OUTPUTS },
    (_, at) => ((at % STAGE_SIZE) & 2 ? -1 : 1) * (at & 1 ? 25 : 75),
  ),
  calibration: UNCALIBRATED,
});

/**
 * Remembers recent positions with their outcomes, and fits a network to them by Adam. An example is
 * a position, or two rivals that were shown the same cards, so that luck cancels in their gap.
 */
export class Learner {
  readonly network: Network;
  /** The network's own rounded copy of the hidden layer's weights. */
  private readonly steps = new Int8Array(HIDDEN);
  private readonly weights = new Float32Array(WEIGHTS);
  private readonly slopes = new Float32Array(WEIGHTS);
  private readonly means = new Float32Array(WEIGHTS);
  private readonly meanSquares = new Float32Array(WEIGHTS).fill(1);
  /** How often each feature has come up in this batch, and in what share of recent positions. */
  private readonly counted = new Int32Array(FEATURES);
  private readonly frequencies = new Float64Array(FEATURES);
  private positions = 0;
  private batches = 0;
  // Each example has two slots. The second has no features if there is no rival.
  private readonly features = new Int16Array(2 * MEMORY * MOST_FEATURES);
  private readonly counts = new Uint8Array(2 * MEMORY);
  private readonly stages = new Uint8Array(2 * MEMORY);
  private readonly wins = new Float32Array(2 * MEMORY);
  private readonly worths = new Float32Array(2 * MEMORY);
  private readonly firstHidden = new Float64Array(WIDTH);
  private readonly liveUnits = new Int32Array(WIDTH);
  private readonly liveSlopes = new Float64Array(WIDTH);
  private readonly list = new Int16Array(MOST_FEATURES);
  private noted = 0;
  private rehearsed = 0;

  constructor(
    start: Weights,
    private readonly random: () => number,
    /** Whether to make the weights small to ship: in coarser steps, and none for rare features. */
    private readonly isCompact = false,
  ) {
    const { weights, steps } = this;
    this.network = Network.from(start);
    for (let at = 0; at < HIDDEN; at++) {
      steps[at] = start.hidden.charCodeAt(at) - ZERO;
      weights[at] = steps[at] * STEP;
    }
    weights.set(this.network.outputs, HIDDEN);
  }

  /** The network as it is shipped. A feature that never came up has no weights. */
  get learned(): Weights {
    const { steps, frequencies, network } = this;
    const characters = Array.from(steps, (step, at) =>
      String.fromCharCode(ZERO + (frequencies[Math.floor(at / WIDTH)] > 0 ? step : 0)),
    );
    return {
      hidden: characters.join(''),
      biases: [...network.biases],
      outputs: Array.from(network.outputs, (weight) => Math.round(weight / OUTPUT_STEP)),
      calibration: UNCALIBRATED,
    };
  }

  /** Gives the slot to pass to {@link teach} once the outcome is known. A rival's is the next. */
  note(known: KnownPosition, rival?: KnownPosition): number {
    const slot = 2 * (this.noted++ % MEMORY);
    this.store(slot, known);
    if (rival) this.store(slot + 1, rival);
    else this.counts[slot + 1] = 0;
    return slot;
  }

  teach(slot: number, win: number, worth: number): void {
    this.wins[slot] = win;
    this.worths[slot] = worth;
  }

  /** Learns from remembered examples, until each has had so many turns on average. */
  rehearse(turns: number, rate: number): void {
    while (this.rehearsed + BATCH <= turns * this.noted) {
      for (let i = 0; i < BATCH; i++) this.fit(2 * (this.random() % Math.min(this.noted, MEMORY)));
      this.rehearsed += BATCH;
      this.descend(rate);
    }
  }

  private store(slot: number, known: KnownPosition): void {
    const count = listFeatures(known, this.list);
    this.features.set(this.list, slot * MOST_FEATURES);
    this.counts[slot] = count;
    this.stages[slot] = stageOf(known);
  }

  private estimate(slot: number): void {
    const from = slot * MOST_FEATURES;
    this.network.estimateFrom(this.features, from, from + this.counts[slot], this.stages[slot]);
  }

  private winError(slot: number): number {
    return this.network.win - this.wins[slot];
  }

  private shareError(slot: number): number {
    const win = this.wins[slot];
    return SHARE_WEIGHT * (win + (1 - win) * this.network.share - this.worths[slot]);
  }

  private fit(slot: number): void {
    const { hidden } = this.network;
    this.estimate(slot);
    const win = this.winError(slot);
    const share = this.shareError(slot);
    if (this.counts[slot + 1] === 0) return this.addSlopes(slot, hidden, win, share);
    this.firstHidden.set(hidden);
    this.estimate(slot + 1);
    const winGap = win - this.winError(slot + 1);
    const shareGap = share - this.shareError(slot + 1);
    const winPull = GAP_WEIGHT * winGap;
    const sharePull = GAP_WEIGHT * shareGap;
    this.addSlopes(slot, this.firstHidden, win + winPull, share + sharePull);
    this.addSlopes(slot + 1, hidden, win - winGap - winPull, share - shareGap - sharePull);
  }

  private addSlopes(slot: number, hidden: Float64Array, win: number, share: number): void {
    const { weights, slopes, features, counted, liveUnits, liveSlopes } = this;
    const row = HIDDEN + this.stages[slot] * STAGE_SIZE;
    slopes[row + 2 * WIDTH] += win;
    slopes[row + 2 * WIDTH + 1] += share;
    let live = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      if (hidden[unit] === 0) continue;
      const at = row + 2 * unit;
      slopes[at] += win * hidden[unit];
      slopes[at + 1] += share * hidden[unit];
      liveSlopes[live] = win * weights[at] + share * weights[at + 1];
      slopes[BIASES + unit] += liveSlopes[live];
      liveUnits[live++] = unit;
    }
    const from = slot * MOST_FEATURES;
    const to = from + this.counts[slot];
    this.positions++;
    for (let i = from; i < to; i++) counted[features[i]]++;
    // Four units at a time keep their slopes in registers.
    for (let i = live; i % 4 > 0; i++) liveSlopes[i] = 0;
    for (let j = 0; j < live; j += 4) {
      // prettier-ignore
      const a = liveUnits[j], b = liveUnits[j + 1], c = liveUnits[j + 2], d = liveUnits[j + 3];
      // prettier-ignore
      const da = liveSlopes[j], db = liveSlopes[j + 1], dc = liveSlopes[j + 2], dd = liveSlopes[j + 3];
      for (let i = from; i < to; i++) {
        const at = features[i] * WIDTH;
        slopes[at + a] += da;
        slopes[at + b] += db;
        slopes[at + c] += dc;
        slopes[at + d] += dd;
      }
    }
  }

  /** One step of Adam for one weight. */
  private adjust(at: number, slope: number, rate: number): number {
    const { weights, slopes, means, meanSquares } = this;
    slopes[at] = 0;
    // The small terms keep the figures of a rare feature from fading into slow, subnormal numbers.
    const mean = (means[at] = 0.8 * means[at] + 0.2 * slope + 1e-20);
    const square = (meanSquares[at] = 0.995 * meanSquares[at] + 0.005 * slope * slope + 1e-4);
    return (weights[at] -= (rate * mean) / Math.sqrt(square));
  }

  /**
   * Each feature is measured from its frequency, and the biases take up the difference. Otherwise
   * all of a unit's weights drift the same way, and it falls silent for good.
   */
  private descend(rate: number): void {
    const { weights, slopes, steps, counted, frequencies } = this;
    const stride = this.isCompact ? COMPACT_STEPS : 1;
    const most = (MOST_STEPS - (MOST_STEPS % stride)) * STEP;
    const usual = new Float64Array(WIDTH);
    const novelty = Math.max(1 / ++this.batches, 0.01);
    for (let feature = 0; feature < FEATURES; feature++) {
      frequencies[feature] += novelty * (counted[feature] / this.positions - frequencies[feature]);
      const frequency = frequencies[feature];
      counted[feature] = 0;
      if (frequency === 0) continue;
      const isDropped = this.isCompact && frequency < RARE;
      for (let unit = 0, at = feature * WIDTH; unit < WIDTH; unit++, at++) {
        const slope = slopes[at] - frequency * slopes[BIASES + unit];
        const weight = this.adjust(at, slope, rate) * (1 - rate * DECAY);
        weights[at] = weight > most ? most : weight < -most ? -most : weight;
        steps[at] = isDropped ? 0 : stride * (((weights[at] / (stride * STEP) + 128.5) | 0) - 128);
        usual[unit] += frequency * steps[at];
      }
    }
    this.positions = 0;
    // Every stage learns from the others too.
    for (let first = HIDDEN; first < HIDDEN + STAGE_SIZE; first++) {
      let shared = 0;
      for (let at = first; at < BIASES; at += STAGE_SIZE) shared += slopes[at];
      for (let at = first; at < BIASES; at += STAGE_SIZE) {
        this.adjust(at, slopes[at] + shared / 4, rate);
      }
    }
    if (this.batches === 1) {
      usual.forEach(
        (sum, unit) => (weights[BIASES + unit] = (this.network.biases[unit] + sum) * STEP),
      );
    }
    const biases = usual.map((sum, unit) =>
      Math.round(this.adjust(BIASES + unit, slopes[BIASES + unit], 3 * rate) / STEP - sum),
    );
    this.network.load(steps, biases, weights.subarray(HIDDEN, BIASES));
  }
}
