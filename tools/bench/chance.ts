// Checks the chance on positions from people's games: the fair hints play on from each.
// Its one argument is how many positions each player gives for each tenth of the range.
import { deal } from '../../src/engine/deal.ts';
import { firstStep, stepsTo } from '../../src/engine/record.ts';
import { chanceOf } from '../../src/solver/fair/chance.ts';
import { playFairly } from '../../src/solver/fair/hint.ts';
import { playAsBeginner } from '../../test/support/beginner.ts';
import { playAsCasual } from '../../test/support/casual.ts';
import { meanWithin, printTable } from '../../test/support/statistics.ts';
import { resultsWithoutLuck } from '../generate/fair/luck.ts';
import { ROWS } from '../generate/fair/trainee.ts';

const FIRST_DEAL = 870_000_001;
const EACH = Number(process.argv[2] ?? 40);
/** Some tenths are so rare under some rules that the search for them is given up. */
const MOST_DEALS = 40 * EACH;
const LATEST_START = 80;
const EVERY = 5;

/** For each tenth, by how many points the results were better than the chance. */
function errorsOf(play, rules) {
  const errors = Array.from({ length: 10 }, () => []);
  const tenthOf = (step) => errors[Math.min(Math.floor(10 * chanceOf(step)), 9)];
  for (let number = FIRST_DEAL; number < FIRST_DEAL + MOST_DEALS; number++) {
    if (errors.every(({ length }) => length === EACH)) break;
    // The choice of a position depends on nothing that came after it.
    const start = stepsTo(play(firstStep(deal(number, rules)), number))
      .slice(number % LATEST_START)
      .find((step, at) => at % EVERY === 0 && tenthOf(step).length < EACH);
    if (!start) continue;
    const [{ win }] = resultsWithoutLuck(playFairly(start).end, start.count, number);
    tenthOf(start).push(100 * (win - chanceOf(start)));
  }
  return errors;
}

// Draw 3 with one pass is left out: there the chance is hardly ever above a tenth.
for (const { rules } of ROWS.slice(0, -1)) {
  const [beginner, casual] = [playAsBeginner, playAsCasual].map((play) => errorsOf(play, rules));
  printTable(
    `Draw ${rules.draw}, passes: ${rules.passes}. Won less the chance, in points, with 95% intervals`,
    beginner.map((errors, tenth) => ({
      Tenth: tenth + 1,
      Positions: errors.length + casual[tenth].length,
      Beginner: meanWithin(errors),
      Casual: meanWithin(casual[tenth]),
      Both: meanWithin([...errors, ...casual[tenth]]),
    })),
  );
}
