/** Follows hints through whole games, and times every kind of advice. It fails if any is wrong. */
import { parseArgs } from 'node:util';
import { stepsTo } from '../../src/engine/record.ts';
import { HINT_STATES } from '../../src/solver/advice/budgets.ts';
import { hint, hintFromRecord } from '../../src/solver/advice/hint.ts';
import { outlook } from '../../src/solver/advice/outlook.ts';
import { review } from '../../src/solver/advice/review.ts';
import { solve } from '../../src/solver/solve.ts';
import { rows, stepOf } from '../support/data.ts';
import { dealt, follow, played, RULE_SETS, wins } from '../unit/advice/games.ts';
import { figure, mean, percentile, printTable, timed } from './statistics.ts';

const { values } = parseArgs({
  options: { first: { type: 'string', default: '1' }, deals: { type: 'string', default: '200' } },
});
const deals = Array.from({ length: Number(values.deals) }, (_, i) => Number(values.first) + i);

function fault(text) {
  console.error(text);
  process.exitCode = 1;
}

const spread = (times) => ({
  'ms, median': figure(percentile(times, 50), 1),
  p95: figure(percentile(times, 95), 1),
  most: figure(percentile(times, 100)),
});

/** Runs a function, and adds its time to a list. */
function timing(times, run) {
  const { result, ms } = timed(run);
  times.push(ms);
  return result;
}

/** Follows the app's hints from each start, and compares each with the hint from the record alone. */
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
    if (ending === expected) right++;
    else fault(`${name}, ${label}: ${ending}`);
    if (agrees) same++;
    else fault(`${name}, ${label}: the record alone gives another hint`);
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

printTable('Following hints', [
  ...RULE_SETS.map((rules) => {
    const starts = deals.map((number) => [`deal ${number}`, dealt(number, rules)]).filter(isProved);
    return followAll(`Draw ${rules.draw}, passes ${rules.passes}`, starts, 'won');
  }),
  followAll('Winnable positions', positions('winnable'), 'won'),
  followAll('Lost positions', positions('lost'), 'stuck'),
]);

const times = { 'Notice, after each move': [], 'Finish it': [], Review: [] };
const finishes = [];
const reviews = {};
for (const { game, verdict } of rows('finish')) {
  const step = stepOf(game);
  const { finish } = timing(times['Finish it'], () => outlook(step.position));
  const isRight = verdict === 'winnable' ? finish && wins(step.position, finish) : !finish;
  if (!isRight) fault(`Finish it is wrong for ${game}`);
  if (!finish) continue;
  const recycles = played(step, finish).position.recycles - step.position.recycles;
  finishes.push({ moves: finish.length, recycles });
}
for (const [, step] of positions('lost')) {
  for (const { position } of stepsTo(step)) {
    timing(times['Notice, after each move'], () => outlook(position));
  }
  const { kind } = timing(times.Review, () => review(step));
  reviews[kind] = (reviews[kind] ?? 0) + 1;
}
printTable(
  'Other advice',
  Object.entries(times).map(([name, ms]) => ({
    Advice: name,
    Asked: figure(ms.length),
    ...spread(ms),
  })),
);
const average = (key) => figure(mean(finishes.map((finish) => finish[key])), 2);
console.log(`\nA finish takes ${average('moves')} moves and ${average('recycles')} recycles.`);
console.log('Reviews of the lost positions:', reviews);
