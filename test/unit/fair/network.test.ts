import { expect, it } from 'vitest';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { train } from '../../../tools/generate/fair/courses.ts';
import { FEATURES, listFeatures, MOST_FEATURES } from '../../../src/solver/fair/features.ts';
import { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import { MOST_STEPS, Network, squash, STEP, WIDTH } from '../../../src/solver/fair/network.ts';
import { pack, unpack } from '../../../src/solver/fair/packing.ts';
import { weightsFor } from '../../../src/solver/fair/trained.ts';
import { dealt, RULE_SETS, wander } from '../advice/games.ts';

it('sums four weights in a double exactly as it would one by one', () => {
  const random = mersenneTwister(1);
  const steps = Int8Array.from(
    { length: FEATURES * WIDTH },
    () => (random() % (2 * MOST_STEPS + 1)) - MOST_STEPS,
  );
  const biases = Array.from({ length: WIDTH }, (_, unit) => unit - 16);
  const network = new Network().load(steps, biases, []);
  const features = Int16Array.from({ length: MOST_FEATURES }, () => random() % FEATURES);
  network.estimateFrom(features, 0, features.length, 0);
  const sums = biases.map((bias, unit) =>
    features.reduce((sum, feature) => sum + steps[feature * WIDTH + unit], bias),
  );
  expect([...network.hidden]).toEqual(sums.map((sum) => Math.max(sum, 0) * STEP));
});

it('follows the logistic curve', () => {
  for (const logit of [-9, -2, 0, 0.5, 4]) {
    expect(squash(logit)).toBeCloseTo(1 / (1 + Math.exp(-logit)), 2);
  }
});

it.each(RULE_SETS)('lists only known features in Draw $draw with passes $passes', (rules) => {
  const list = new Int16Array(MOST_FEATURES);
  for (const { position } of stepsTo(wander(dealt(1, rules), 100, 1))) {
    const features = list.subarray(0, listFeatures(KnownPosition.of(position), list));
    expect(Math.min(...features)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...features)).toBeLessThan(FEATURES);
  }
});

it('ships weights that unpack to what was packed, alone or against a base', () => {
  const base = weightsFor(RULE_SETS.find(({ draw, passes }) => draw === 1 && passes === 3));
  const weights = unpack(base);
  const changed = {
    ...weights,
    hidden: `S${weights.hidden.slice(1, -1)}K`,
    biases: weights.biases.toReversed(),
  };
  expect(pack(weights).codes).toBe(base.codes);
  expect(unpack(pack(changed, base))).toEqual(changed);
});

it('is trained to the same weights from the same seed', () => {
  const course = { name: 'draw-3-limited', games: 20, rate: 0.005 };
  const learned = train(course, 1);
  expect(train(course, 1)).toEqual(learned);
  expect(train({ ...course, rate: 0 }, 1).hidden).not.toBe(learned.hidden);
});
