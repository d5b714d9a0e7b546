/**
 * Tunes the weights that order the beam search, for par and for shortening. Each round nudges them all at random, both ways,
 * runs a narrow beam on a few new deals with each, and moves towards the side that won sooner.
 */
import { deal } from '../../src/engine/deal.ts';
import { mersenneTwister } from '../../src/engine/random.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { CardMap } from '../../src/solver/exact/card-map.ts';
import { BeamSearch, sameCards } from '../../src/solver/shortening/beam-search.ts';
import type { Weights } from '../../src/solver/shortening/estimate.ts';
import { Path } from '../../src/solver/shortening/path.ts';
import { solve } from '../../src/solver/solve.ts';
import { writeGenerated } from '../generated-file.ts';

const FIRST_DEAL = 700_000_001;
const ROUNDS = 600;
const DEALS_PER_ROUND = 3;
const BEAM = { width: 60, likeness: sameCards, mostAlike: 2 };
const NUDGE = 0.12;
const RATE = 0.004;
/** A beam that finds no win is charged this. One deal counts for at most `MOST_GAIN` moves. */
const NO_WIN = { placements: [], cost: 130 };
const MOST_GAIN = 8;

const UNTUNED: Weights = {
  locked: 0.5,
  lockedRank: 0,
  lockedDepth: 0,
  lockedBlocks: 0,
  lockedOutranks: 0,
  waste: 0.5,
  wasteRank: 0,
  wasteBlocks: 0,
  wasteOutranks: 0,
  stock: 0.5,
  stockRank: 0,
  stockBlocks: 0,
  up: 0,
  column: 0,
};

const named = (values: readonly number[]): Weights =>
  Object.keys(UNTUNED).reduce((all, name, index) => ({ ...all, [name]: values[index] }), UNTUNED);

function tune(draw: 1 | 3): Weights {
  const random = mersenneTwister(draw);
  let values: number[] = Object.values(UNTUNED);
  let number = FIRST_DEAL;
  for (let round = 0; round < ROUNDS; round++) {
    const signs = values.map(() => (random() & 1 ? 1 : -1));
    const moved = (by: number): number[] => values.map((value, at) => value + by * signs[at]);
    let gain = 0;
    for (let count = 0; count < DEALS_PER_ROUND; count++) {
      const position = deal(number++, { ...DEFAULT_RULES, draw });
      if (solve(position, { maxStates: 2000 }).verdict !== 'winnable') continue;
      const cardMap = new CardMap(position);
      const start = Path.from(position, cardMap);
      const cost = (by: number): number =>
        new BeamSearch(start, cardMap, NO_WIN, BEAM, named(moved(by))).run().win.cost;
      gain += Math.max(-MOST_GAIN, Math.min(MOST_GAIN, cost(-NUDGE) - cost(NUDGE)));
    }
    values = moved(RATE * (1 - round / ROUNDS) * gain);
  }
  return named(values.map((value) => Number(value.toFixed(2))));
}

await writeGenerated(
  new URL('../../src/solver/shortening/weights.ts', import.meta.url),
  'par',
  `import type { Weights } from './estimate.ts';

  /** By draw. */
  export const WEIGHTS: Record<1 | 3, Weights> = ${JSON.stringify({ 1: tune(1), 3: tune(3) })};`,
);
