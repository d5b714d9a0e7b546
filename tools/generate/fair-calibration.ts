/** Fits, for each rule set, the numbers that turn the network's estimate into the hints' chance. */
import { deal } from '../../src/engine/deal.ts';
import { firstStep, stepsTo } from '../../src/engine/record.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { calibrationInputs, chanceFrom } from '../../src/solver/fair/calibration.ts';
import { playFairly } from '../../src/solver/fair/hint.ts';
import { KnownPosition } from '../../src/solver/fair/known-position.ts';
import { fairPlayer } from '../../src/solver/fair/trained.ts';
import { playAsCasual } from '../../test/support/casual.ts';
import { writeGenerated } from '../generated-file.ts';
import { resultsWithoutLuck } from './fair/luck.ts';
import { ROWS } from './fair/trainee.ts';

/** Calibration plays the deals from here up, which neither training nor the benchmarks do. */
const FIRST_DEAL = 900_000_001;
/** Draw 1 with one pass needs more games, as so few are won. */
const gamesFor = ({ draw, passes }: Rules): number => (draw === 1 && passes === 1 ? 2000 : 600);
const LATEST_START = 61;
const EVERY = 4;
const FITTING_STEPS = 150;

interface Example {
  readonly inputs: readonly number[];
  readonly result: number;
}

/** The hints play every other game from the deal, and take over the rest from the casual player. */
function examplesFrom(number: number, rules: Rules): Example[] {
  const { quick } = fairPlayer();
  const dealt = firstStep(deal(number, rules));
  const steps = number % 2 === 0 ? [dealt] : stepsTo(playAsCasual(dealt, number));
  const start = steps.at(number % LATEST_START) ?? dealt;
  return resultsWithoutLuck(playFairly(start).end, start.count, number)
    .filter((_, at) => at % EVERY === 0)
    .flatMap(({ step, win: result }) => {
      const best = quick.search(KnownPosition.of(step.position));
      const win = quick.wins[best];
      return win > 0 && win < 1
        ? { inputs: calibrationInputs(win, quick.positionAt(best)), result }
        : [];
    });
}

/** By Newton's method, on one number at a time. Each is held a little towards no change. */
function fit(examples: readonly Example[]): number[] {
  const unchanged = [1, 0, 0];
  const calibration = [...unchanged];
  for (let step = 0; step < FITTING_STEPS; step++) {
    const which = step % calibration.length;
    let [slope, curve] = [calibration[which] - unchanged[which], 1];
    for (const { inputs, result } of examples) {
      const chance = chanceFrom(inputs, calibration);
      slope += (chance - result) * inputs[which];
      curve += chance * (1 - chance) * inputs[which] ** 2;
    }
    calibration[which] -= slope / curve;
  }
  return calibration.map((value) => Number(value.toFixed(2)));
}

const table: Record<number, Record<string, number[]>> = { 1: {}, 3: {} };
for (const { rules } of ROWS) {
  const games = Array.from({ length: gamesFor(rules) }, (_, game) =>
    examplesFrom(FIRST_DEAL + game, rules),
  );
  table[rules.draw][rules.passes] = fit(games.flat());
  console.log(`Draw ${rules.draw}, passes: ${rules.passes}:`, table[rules.draw][rules.passes]);
}
await writeGenerated(
  new URL('../../src/solver/fair/generated/calibration.ts', import.meta.url),
  'fair-calibration',
  `/** By draw and passes. See \`calibration.ts\`. */
  export const CALIBRATION = ${JSON.stringify(table)};`,
);
