import { deal } from '../../../src/engine/deal.ts';
import { mersenneTwister, shuffled } from '../../../src/engine/random.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { calibrationInputs, chanceFrom } from '../../../src/solver/fair/calibration.ts';
import { KnownPosition, NONE } from '../../../src/solver/fair/known-position.ts';
import type { Player } from '../../../src/solver/fair/player.ts';

/** Calibration plays the deals from here up, which neither training nor the benchmarks do. */
const FIRST_DEAL = 900_000_001;
const FITTING_STEPS = 150;

interface Example {
  readonly inputs: readonly number[];
  target: number;
}

/** The network's chance of a win from a position, with no closer look. */
const estimate = ({ quick }: Player, known: KnownPosition): number =>
  quick.wins[quick.search(known)];

/** How much better than usual a goal's real card was. Over many games it comes to nothing. */
function luckOf(
  player: Player,
  goal: KnownPosition,
  shown: KnownPosition,
  random: () => number,
): number {
  const cards = shuffled(goal.unseenCards, random);
  const tried = new KnownPosition();
  const total = cards.reduce(
    (sum, _, first) => sum + estimate(player, tried.copy(goal).showFrom(cards, first)),
    0,
  );
  return estimate(player, shown) - total / cards.length;
}

/**
 * Plays a game as the hints do. Each position's target is the result less the luck that came after
 * it, which has the same mean as the result and far less noise.
 */
function examplesFrom(player: Player, number: number, rules: Rules): Example[] {
  const truth = deal(number, rules);
  const known = KnownPosition.of(truth);
  const goal = new KnownPosition();
  const random = mersenneTwister(number + 1);
  const examples: Example[] = [];
  while (!known.isWon) {
    const best = player.quick.search(known);
    const win = player.quick.wins[best];
    if (win > 0 && win < 1) {
      examples.push({ inputs: calibrationInputs(win, player.quick.positionAt(best)), target: 0 });
    }
    const { line, hasGoal } = player.choose(known);
    if (!hasGoal) break;
    for (const action of line) known.apply(action).settle();
    if (known.awaited === NONE) continue;
    const luck = luckOf(player, goal.copy(known), known.showAsIn(truth), random);
    for (const example of examples) example.target -= luck;
  }
  for (const example of examples) example.target += Number(known.isWon);
  return examples;
}

/** Fits the three numbers that turn a network's estimate into the hints' chance. */
export function calibrate(player: Player, rules: Rules, games: number): number[] {
  const examples = Array.from({ length: games }, (_, game) =>
    examplesFrom(player, FIRST_DEAL + game, rules),
  ).flat();
  const calibration = [1, 0, 0];
  // Newton's method, on one number at a time.
  for (let step = 0; step < FITTING_STEPS; step++) {
    const which = step % calibration.length;
    let [slope, curve] = [0, 1];
    for (const { inputs, target } of examples) {
      const chance = chanceFrom(inputs, calibration);
      slope += (chance - target) * inputs[which];
      curve += chance * (1 - chance) * inputs[which] ** 2;
    }
    calibration[which] -= slope / curve;
  }
  return calibration.map((value) => Number(value.toFixed(2)));
}
