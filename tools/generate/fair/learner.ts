import type { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import { kernelFrom, Network, type Kernel } from '../../../src/solver/fair/network.ts';
import { LEARNER } from './learner-kernel.ts';

/** How many examples are remembered. */
const MEMORY = 100_000;
const BATCH = 512;
/** How often each example is learned from, on average. */
const REHEARSALS = 3;

/** What `assembly/index.ts` exports. */
type LearnerKernel = Kernel &
  Record<'weights' | 'LAST_AT' | 'NARROW', WebAssembly.Global> & {
    reserve(slots: number): void;
    note(slot: number): void;
    forget(slot: number): void;
    teach(slot: number, win: number, worth: number): void;
    fit(slot: number): void;
    descend(rate: number): void;
    round(): void;
  };

/** Small random weights to begin from. */
export function untrained(random: () => number): Float32Array {
  const { BYTES, SHORTS, SECOND_AT, LAST_AT, NARROW } = kernelFrom(LEARNER) as LearnerKernel;
  const within = (most: number): number => (random() % (2 * most + 1)) - most;
  return Float32Array.from({ length: BYTES.value + SHORTS.value }, (_, at) => {
    if (at < BYTES.value) return within(at < SECOND_AT.value ? 5 : 14);
    const last = at - BYTES.value - LAST_AT.value;
    if (last < 0) return 0;
    const [unit, part] = [Math.floor(last / 3) % NARROW.value, last % 3];
    // The first two units begin as the two estimates. Half of the rest are good signs, half bad.
    if (unit < 2) return part === unit + 1 ? 512 / part : 0;
    return part === 0 ? 100 : ((unit & 1 ? 1 : -1) * 256) / part ** 2;
  });
}

/**
 * Remembers recent positions with their outcomes, and fits a network to them. An example is a
 * position, or two rivals that were shown the same cards, so that luck cancels in their gap.
 */
export class Learner {
  readonly network: Network;
  /** Before rounding. */
  readonly weights: Float32Array;
  private readonly kernel = kernelFrom(LEARNER) as LearnerKernel;
  private noted = 0;
  private rehearsed = 0;

  constructor(private readonly random: () => number) {
    const { kernel } = this;
    kernel.reserve(2 * MEMORY);
    this.network = new Network(kernel);
    const count = kernel.BYTES.value + kernel.SHORTS.value;
    this.weights = new Float32Array(kernel.memory.buffer, kernel.weights.value, count);
  }

  load(weights: Float32Array): void {
    this.weights.set(weights);
    this.kernel.round();
  }

  /** Gives the slot to pass to {@link teach} once the outcome is known. A rival's is the next. */
  note(known: KnownPosition, rival?: KnownPosition): number {
    const { network, kernel } = this;
    const slot = 2 * (this.noted++ % MEMORY);
    network.set(known);
    kernel.note(slot);
    if (rival) {
      network.set(rival);
      kernel.note(slot + 1);
    } else kernel.forget(slot + 1);
    return slot;
  }

  teach(slot: number, win: number, worth: number): void {
    this.kernel.teach(slot, win, worth);
  }

  /** Learns from remembered examples, until each has had its turns on average. */
  rehearse(rate: number): void {
    const { kernel } = this;
    // A nearly empty memory would be learned by heart.
    const turns = REHEARSALS * Math.min(this.noted / (MEMORY / 5), 1);
    for (; this.rehearsed + BATCH <= turns * this.noted; this.rehearsed += BATCH) {
      const remembered = Math.min(this.noted, MEMORY);
      for (let i = 0; i < BATCH; i++) kernel.fit(2 * (this.random() % remembered));
      kernel.descend(rate);
    }
  }
}
