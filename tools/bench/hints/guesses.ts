import { allSeeingHint, hint, judgeGame } from '../../../src/solver/advice/hint.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { figure, printTable } from '../../../test/support/statistics.ts';
import { dealt, follow, wander, wins } from '../../../test/unit/advice/games.ts';
import { fault, spread, timing } from './figures.ts';

const STARTS = {
  'The deal': (start) => start,
  'After 1 to 40 random moves': (start, number) => wander(start, 1 + (number % 40), number),
};

/**
 * Asks for one hint from each start. A win that it claims must replay, and where it guesses, "Can
 * this still be won?" must find no win. Following every game would take an hour, so only the hard
 * ones are followed: those that the hint's short searches did not settle. They must be won with no guess.
 */
function check(name, starts) {
  const counts = { winnable: 0, lost: 0, unknown: 0, hard: 0, followed: 0 };
  const times = [];
  for (const [number, start] of starts) {
    let isHard = false;
    const recall = () => ((isHard = true), {});
    const { verdict, plan } = timing(times, () => allSeeingHint(start, recall));
    counts[verdict]++;
    if (verdict === 'unknown' && judgeGame(start).verdict === 'winnable') {
      fault(`${name}, deal ${number}: the hint guesses`);
    }
    if (verdict !== 'winnable') continue;
    if (!wins(stepsTo(start)[0].position, plan)) fault(`${name}, deal ${number}: a false win`);
    if (!isHard) continue;
    counts.hard++;
    const { ending, hints } = follow(start, (step, last) => hint(step, last ?? plan));
    if (ending === 'won' && hints.every((each) => each.verdict === 'winnable')) counts.followed++;
    else fault(`${name}, deal ${number}: hints end ${ending}, or guess on the way`);
  }
  return {
    From: name,
    'Win, lost, guess': [counts.winnable, counts.lost, counts.unknown]
      .map((count) => figure(count))
      .join('; '),
    'Hard wins': counts.hard,
    'Won by hints': counts.followed,
    ...spread(times),
  };
}

export function findGuesses(deals) {
  const rows = [1, 3].flatMap((draw) =>
    Object.entries(STARTS).map(([name, startFrom]) => {
      const starts = deals.map((number) => [number, startFrom(dealt(number, { draw }), number)]);
      const row = check(`${name}, Draw ${draw}`, starts);
      console.error(`Checked: ${row.From}.`);
      return row;
    }),
  );
  printTable(`The first hint in deals ${deals[0]} to ${deals.at(-1)}`, rows);
}
