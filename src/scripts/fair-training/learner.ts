import { FEATURES, listFeatures, MOST_FEATURES } from '../../solver/fair/features.ts';
import type { Network } from '../../solver/fair/network.ts';
import type { Table } from '../../solver/fair/table.ts';

const MEMORY = 200_000;
/** How fast a row's typical gradient is forgotten. */
const FORGETTING = 0.001;

/** Remembers recent tables with their outcomes, and fits a network to them by RMSProp. */
export class Learner {
  private readonly features = new Int16Array(MEMORY * MOST_FEATURES);
  private readonly counts = new Uint8Array(MEMORY);
  private readonly targets = new Float32Array(MEMORY);
  private readonly meanSquares = new Float64Array(FEATURES).fill(0.01);
  private readonly slopes: Float64Array;
  private readonly liveUnits: Int32Array;
  private noted = 0;

  constructor(
    private readonly network: Network,
    private readonly random: () => number,
  ) {
    this.slopes = new Float64Array(network.width);
    this.liveUnits = new Int32Array(network.width);
  }

  /** Gives the slot to pass to {@link teach} once the outcome is known. */
  note(table: Table): number {
    const slot = this.noted++ % MEMORY;
    this.counts[slot] = listFeatures(table, this.featuresAt(slot));
    return slot;
  }

  teach(slot: number, target: number): void {
    this.targets[slot] = target;
  }

  rehearse(times: number, rate: number): void {
    for (let i = 0; i < times; i++) this.fit(this.random() % Math.min(this.noted, MEMORY), rate);
  }

  private featuresAt(slot: number): Int16Array {
    return this.features.subarray(slot * MOST_FEATURES, (slot + 1) * MOST_FEATURES);
  }

  private fit(slot: number, rate: number): void {
    const { network, slopes, liveUnits, meanSquares } = this;
    const { weights, sums, width } = network;
    const features = this.featuresAt(slot);
    const count = this.counts[slot];
    const error = network.chanceFrom(features, count) - this.targets[slot];
    let live = 0;
    for (let unit = 0; unit < width; unit++) {
      if (sums[unit] <= 0) continue;
      const output = FEATURES * width + unit;
      slopes[live] = error * weights[output];
      liveUnits[live++] = unit;
      weights[output] -= rate * error * sums[unit];
    }
    for (let i = 0; i < count; i++) {
      const feature = features[i];
      meanSquares[feature] += FORGETTING * (error * error - meanSquares[feature]);
      const stride = rate / Math.sqrt(meanSquares[feature] + 1e-4);
      for (let j = 0; j < live; j++) weights[feature * width + liveUnits[j]] -= stride * slopes[j];
    }
  }
}
