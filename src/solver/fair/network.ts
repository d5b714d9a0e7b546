import { FEATURES, listFeatures, MOST_FEATURES } from './features.ts';
import type { Table } from './table.ts';

/** The hidden layer is summed this many units at a time, which keeps the sums in registers. */
const GROUP = 8;

/**
 * Estimates the chance of a win with one hidden layer. Its weights are a row for each feature, and
 * then a row for the output.
 */
export class Network {
  readonly width: number;
  /** The hidden layer's sums in the last estimate, which training needs. */
  readonly sums: Float64Array;
  private readonly features = new Int16Array(MOST_FEATURES);

  constructor(readonly weights: Float64Array) {
    this.width = weights.length / (FEATURES + 1);
    this.sums = new Float64Array(this.width);
  }

  /** For a table that is won or awaits a card. */
  chanceAt(table: Table): number {
    return table.isWon ? 1 : this.chanceFrom(this.features, listFeatures(table, this.features));
  }

  chanceFrom(features: Int16Array, count: number): number {
    const { weights, sums, width } = this;
    for (let unit = 0; unit < width; unit += GROUP) this.sumGroup(features, count, unit);
    let logit = 0;
    for (let unit = 0; unit < width; unit++) {
      logit += Math.max(sums[unit], 0) * weights[FEATURES * width + unit];
    }
    return 1 / (1 + Math.exp(-logit));
  }

  private sumGroup(features: Int16Array, count: number, unit: number): void {
    const { weights, sums, width } = this;
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let i = 0; i < count; i++) {
      const at = features[i] * width + unit;
      a += weights[at];
      b += weights[at + 1];
      c += weights[at + 2];
      d += weights[at + 3];
      e += weights[at + 4];
      f += weights[at + 5];
      g += weights[at + 6];
      h += weights[at + 7];
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    sums[unit + 4] = e;
    sums[unit + 5] = f;
    sums[unit + 6] = g;
    sums[unit + 7] = h;
  }
}
