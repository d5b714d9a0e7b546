import { HINT_STATES } from '../../../src/solver/advice/budgets.ts';
import { hint, hintFromRecord } from '../../../src/solver/advice/hint.ts';
import { solve } from '../../../src/solver/solve.ts';
import { rows, stepOf } from '../../../test/support/data.ts';
import { dealt, follow, RULE_SETS } from '../../../test/unit/advice/games.ts';
import { figure, mean, printTable } from '../../../test/support/statistics.ts';
import { fault, spread, timing } from './figures.ts';

/** Follows the app's hints from each start, and those from the record alone where they differ. */
function followAll(name, starts, expected) {
  const times = [];
  const lengths = [];
  let [right, same] = [0, 0];
  for (const [label, start] of starts) {
    let agrees = true;
    const { ending, hints } = follow(start, (step, plan) => {
      const given = timing(times, () => hint(step, plan));
      agrees &&= hintFromRecord(step).move === given.move;
      return given;
    });
    lengths.push(hints.length);
    const alone = agrees ? ending : follow(start, (step) => hintFromRecord(step)).ending;
    if (ending === expected && alone === expected) right++;
    else fault(`${name}, ${label}: ${ending} in the app, ${alone} from the record alone`);
    if (agrees) same++;
  }
  const moves = figure(mean(lengths));
  return {
    From: name,
    Games: starts.length,
    Right: right,
    Same: same,
    Moves: moves,
    ...spread(times),
  };
}

const isProved = ([, { position }]) =>
  solve(position, { maxStates: HINT_STATES }).verdict === 'winnable';
const positions = (verdict) =>
  rows('positions')
    .filter((row) => row.verdict === verdict)
    .map(({ game }) => [game, stepOf(game)]);

export function followHintsFrom(deals) {
  printTable('Following hints', [
    ...RULE_SETS.flatMap((rules) => {
      const starts = deals
        .map((number) => [`deal ${number}`, dealt(number, rules)])
        .filter(isProved);
      if (starts.length === 0) return [];
      return followAll(`Draw ${rules.draw}, passes ${rules.passes}`, starts, 'won');
    }),
    followAll('Winnable positions', positions('winnable'), 'won'),
    followAll('Lost positions', positions('lost'), 'stuck'),
  ]);
}
