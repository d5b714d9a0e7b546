import { PLAIN, WITH_VECTORS } from './generated/kernel.ts';
import type { KnownPosition } from './known-position.ts';
import { CELLS } from './layout.ts';

/** What `assembly/index.ts` exports. Each global is a count, or the address of an array. */
export type Kernel = Record<
  'BYTES' | 'SHORTS' | 'SECOND_AT' | 'ZERO' | 'bytes' | 'shorts' | 'cells' | 'counts' | 'estimates',
  WebAssembly.Global
> & { memory: WebAssembly.Memory; estimate(): void };

const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

export const kernelFrom = (base64: string): Kernel =>
  new WebAssembly.Instance(new WebAssembly.Module(bytesOf(base64))).exports as Kernel;

/** Safari before 16.4 has no vector instructions. Both builds give the same estimates. */
const fastestKernel = (): Kernel =>
  kernelFrom(WebAssembly.validate(bytesOf(WITH_VECTORS)) ? WITH_VECTORS : PLAIN);

/** Estimates how a game will end. The features and the sums are in `assembly`. */
export class Network {
  private readonly bytes: Int8Array;
  private readonly shorts: Int16Array;
  private readonly cells: Int8Array;
  private readonly counts: Int32Array;
  private readonly estimates: Float64Array;
  private readonly run: () => void;

  constructor(private readonly kernel = fastestKernel()) {
    const { buffer } = kernel.memory;
    this.bytes = new Int8Array(buffer, kernel.bytes.value, kernel.BYTES.value);
    this.shorts = new Int16Array(buffer, kernel.shorts.value, kernel.SHORTS.value);
    this.cells = new Int8Array(buffer, kernel.cells.value, CELLS);
    this.counts = new Int32Array(buffer, kernel.counts.value, 7);
    this.estimates = new Float64Array(buffer, kernel.estimates.value, 2);
    this.run = kernel.estimate;
  }

  /** The chance of a win, in the last estimate. */
  get win(): number {
    return this.estimates[0];
  }

  /** The share of the cards that go up if the game is lost, in the last estimate. */
  get share(): number {
    return this.estimates[1];
  }

  /** `weights` are in the order that `assembly/layers.ts` gives. */
  load(weights: Int16Array): this {
    const { bytes, shorts } = this;
    if (weights.length !== bytes.length + shorts.length) {
      throw new Error('The weights were trained for another network');
    }
    bytes.set(weights.subarray(0, bytes.length));
    const [end, zero] = [this.kernel.SECOND_AT.value, this.kernel.ZERO.value];
    for (let at = 0; at < end; at++) bytes[at] += zero;
    shorts.set(weights.subarray(bytes.length));
    return this;
  }

  /** Hands a position to the kernel. */
  set(known: KnownPosition): void {
    const { counts } = this;
    this.cells.set(known.cells);
    counts[0] = known.talonSize;
    counts[1] = known.cursor;
    counts[2] = known.unturned;
    counts[3] = known.faceDown;
    counts[4] = known.recyclesLeft;
    counts[5] = known.draw;
    counts[6] = known.awaited;
  }

  estimate(known: KnownPosition): void {
    this.set(known);
    this.run();
  }
}
