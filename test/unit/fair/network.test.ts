import { expect, it } from 'vitest';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { PLAIN, WITH_VECTORS } from '../../../src/solver/fair/generated/kernel.ts';
import { WEIGHTS } from '../../../src/solver/fair/generated/weights.ts';
import { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import { kernelFrom, Network } from '../../../src/solver/fair/network.ts';
import { pack, unpack } from '../../../src/solver/fair/packing.ts';
import { sourceDigest } from '../../../tools/generate/fair/kernel-source.ts';
import { SOURCE_DIGEST } from '../../../tools/generate/fair/learner-kernel.ts';
import { Learner, untrained } from '../../../tools/generate/fair/learner.ts';
import { trainee } from '../../../tools/generate/fair/trainee.ts';
import { mean } from '../../support/statistics.ts';
import { dealt, RULE_SETS, wander } from '../advice/games.ts';

const weights = unpack(WEIGHTS);
const positions = RULE_SETS.flatMap((rules) =>
  [1, 2, 3].flatMap((seed) => stepsTo(wander(dealt(seed, rules), 120, seed))),
).map(({ position }) => KnownPosition.of(position));

function estimatesOf(kernel, knowns) {
  const network = new Network(kernelFrom(kernel)).load(weights);
  return knowns.map((known) => {
    network.estimate(known);
    return [network.win, network.share];
  });
}

it('is compiled from the source as it stands: else run `npm run generate fair-kernel`', () => {
  expect(SOURCE_DIGEST).toBe(sourceDigest());
});

it('gives exactly the same estimates with vector instructions and without', () => {
  const estimates = estimatesOf(WITH_VECTORS, positions);
  expect(estimatesOf(PLAIN, positions)).toEqual(estimates);
  expect(new Set(estimates.map(([win]) => win)).size).toBeGreaterThan(positions.length / 4);
});

it('carries nothing over from one estimate to the next', () => {
  expect(estimatesOf(WITH_VECTORS, positions.toReversed()).reverse()).toEqual(
    estimatesOf(WITH_VECTORS, positions),
  );
});

it('refuses weights of another shape', () => {
  expect(() => new Network().load(weights.subarray(1))).toThrow('another network');
});

it('unpacks every number that it packs', () => {
  const numbers = Int16Array.from({ length: 2 ** 16 }, (_, at) => at);
  expect(unpack(pack(numbers)).join()).toBe(numbers.join());
});

it('is trained to the same weights from the same seed', () => {
  const round = { weights: Float32Array.from(weights), games: 100, rate: 0.002 };
  const [before, one, again] = [round, trainee(1)(round), trainee(1)(round)].map((each) =>
    Buffer.from(each.weights.buffer),
  );
  expect([one.equals(again), one.equals(before)]).toEqual([true, false]);
});

it('learns what it is taught, from random weights', () => {
  const learner = new Learner(mersenneTwister(1));
  learner.load(untrained(mersenneTwister(1)));
  const winOf = ({ cursor }) => 0.2 + cursor / 40;
  const error = () =>
    mean(
      positions.map((known) => {
        learner.network.estimate(known);
        return Math.abs(learner.network.win - winOf(known));
      }),
    );
  const before = error();
  for (const known of Array(12).fill(positions).flat()) {
    learner.teach(learner.note(known), winOf(known), (1 + winOf(known)) / 2);
  }
  learner.rehearse(0.002);
  expect(error()).toBeLessThan(before / 3);
});
