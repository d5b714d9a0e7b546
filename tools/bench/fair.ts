import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.ts';
import { advance, firstStep, stepsTo } from '../../src/engine/record.ts';
import { DEFAULT_RULES, RULE_VALUES } from '../../src/engine/rules.ts';
import { chanceOf } from '../../src/solver/fair/chance.ts';
import { hintWithoutPeeking, playFairly } from '../../src/solver/fair/hint.ts';
import { playOut } from '../../src/solver/fair/play-out.ts';
import { resultsWithoutLuck } from '../generate/fair/luck.ts';
import { keyOf } from '../../test/unit/fair/games.ts';
import { cpuTimed, figure, mean, meanWithin, percentile } from '../../test/support/statistics.ts';
import { printTable, share, winRate } from '../../test/support/statistics.ts';

const USAGE = 'Usage: npm run bench fair -- [FIRST-LAST] [--draw 1|3] [--passes unlimited|3|1]';
const PROGRESS_EVERY = 250;
/** The first games are played hint by hint, to time the hints. The rest go a leg at a time. */
const TIMED_GAMES = 25;
/** Luck is taken out of the first so many, since that adds a third to a game's time. */
const LUCKLESS_GAMES = 4000;
/** The chance is checked at every so many moves. */
const CHANCE_EVERY = 12;
/** A tenth of the range is judged if this many games pass through it. */
const ENOUGH_GAMES = 100;

function refuse(cause) {
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const options = {
    draw: { type: 'string', default: '3' },
    passes: { type: 'string', default: 'unlimited' },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const rule = (name) =>
    RULE_VALUES[name].find((value) => String(value) === values[name]) ??
    refuse(`--${name} cannot be ${values[name]}.`);
  const range = positionals.join(' ') || '1-200';
  const [, first, last] = (/^([1-9]\d{0,8})-(\d{1,9})$/.exec(range) ?? []).map(Number);
  if (!(first <= last)) refuse(`${range} is not a range of deals.`);
  const rules = { ...DEFAULT_RULES, scoring: 'vegas', draw: rule('draw'), passes: rule('passes') };
  return { first, last, rules };
}

function hintTimes(start) {
  const times = [];
  for (let step = start; step;) {
    const { result: hint, ms } = cpuTimed(() => hintWithoutPeeking(step));
    times.push(ms);
    step = hint.move && advance(step, hint.move);
  }
  return times;
}

function lucklessOf(end, number) {
  const results = resultsWithoutLuck(end, 0, number);
  const checked = results.filter(({ step }) => step.count % CHANCE_EVERY === 0);
  return checked.map(({ step, win, worth }) => ({ chance: chanceOf(step), win, worth }));
}

function follow(number, rules, index) {
  const isTimed = index < TIMED_GAMES;
  const start = firstStep(deal(number, rules));
  const times = isTimed ? hintTimes(start) : [];
  const { result, ms } = cpuTimed(() => playFairly(start));
  const { won, score, end } = result;
  const steps = stepsTo(end);
  const quickly = cpuTimed(() => playOut(start.position));
  return {
    won,
    score,
    withoutLuck: index < LUCKLESS_GAMES ? lucklessOf(end, number) : [],
    moves: end.count,
    times,
    ms: isTimed ? [] : ms,
    wonQuickly: quickly.result.win === 1,
    quickMs: quickly.ms,
    repeated: new Set(steps.map(keyOf)).size < steps.length,
  };
}

function tenthRow(games, tenth) {
  const isIn = ({ chance }) => Math.min(Math.floor(chance * 10), 9) === tenth;
  const passing = games.filter(({ withoutLuck }) => withoutLuck.some(isIn));
  const cases = passing.flatMap(({ withoutLuck }) => withoutLuck.filter(isIn));
  const [said, won] = ['chance', 'win'].map((key) => mean(cases.map((each) => each[key])) || 0);
  return {
    Tenth: tenth + 1,
    Games: figure(passing.length),
    Positions: figure(cases.length),
    Chance: share(said, 1),
    Won: share(won, 1),
    'Off by': passing.length < ENOUGH_GAMES ? 'too few' : figure(100 * (won - said), 1),
  };
}

let request;
try {
  request = readArguments();
} catch (error) {
  refuse(error.message);
}
const { first, last, rules } = request;
const games = [];
const count = (key) => games.filter((game) => game[key]).length;
for (let number = first; number <= last; number++) {
  games.push(follow(number, rules, games.length));
  if (games.length % PROGRESS_EVERY === 0) {
    console.error(`${games.length} of ${last - first + 1}: ${winRate(count('won'), games.length)}`);
  }
}

const luckless = games.flatMap(({ withoutLuck }) => withoutLuck.slice(0, 1));
const hints = games.flatMap(({ times }) => times);
printTable(`Deals ${first} to ${last}, Draw ${rules.draw}, passes: ${rules.passes}. CPU time.`, [
  {
    'Won (95% interval)': winRate(count('won'), games.length),
    'Less luck': meanWithin(luckless.map(({ win }) => 100 * win)),
    Vegas: meanWithin(games.map(({ score }) => score)),
    'Vegas, less luck': meanWithin(luckless.map(({ worth }) => 260 * worth - 52)),
    'Median win, moves': percentile(
      games.flatMap(({ won, moves }) => (won ? moves : [])),
      50,
    ),
    'Short search alone': share(count('wonQuickly'), games.length),
    'Its game, ms': figure(mean(games.map(({ quickMs }) => quickMs)), 2),
    'Hint, p95 ms': figure(percentile(hints, 95), 1),
    'Longest ms': figure(percentile(hints, 100)),
    'Game, mean ms': figure(mean(games.flatMap(({ ms }) => ms)) || 0),
    'Repeated a position': count('repeated'),
  },
]);
printTable(
  'The chance, and how often the game was then won, less luck',
  Array.from({ length: 10 }, (_, tenth) => tenthRow(games, tenth)),
);
