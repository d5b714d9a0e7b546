import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.ts';
import { isWon } from '../../src/engine/position.ts';
import { advance, firstStep } from '../../src/engine/record.ts';
import { DEFAULT_RULES, RULE_VALUES } from '../../src/engine/rules.ts';
import { hasUsefulMove } from '../../src/solver/advice/useful-moves.ts';
import { fairHint } from '../../src/solver/fair/fair-hint.ts';
import { knowledgeOf } from '../../src/solver/fair/knowledge.ts';
import { keyOf } from '../unit/fair/games.ts';
import { winRate } from './fair-figures.ts';
import { cpuTimed, figure, mean, percentile, printTable, sum } from './statistics.ts';

const USAGE = 'Usage: npm run bench:fair -- [FIRST-LAST] [--draw 1|3] [--passes unlimited|3|1]';
const PROGRESS_EVERY = 50;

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
  return { first, last, rules: { ...DEFAULT_RULES, draw: rule('draw'), passes: rule('passes') } };
}

/** Follows fair hints to the end or to a position that comes twice, with no Undo. */
function playOut(number, rules) {
  const times = [];
  const seen = new Set();
  for (let step = firstStep(deal(number, rules)); ;) {
    const { result: hint, ms } = cpuTimed(() => fairHint(knowledgeOf(step)));
    times.push(ms);
    seen.add(keyOf(step));
    const repeated = seen.size < times.length;
    if (!hint.move || repeated) {
      return { won: isWon(step.position), times, repeated, gaveUp: hasUsefulMove(step.position) };
    }
    step = advance(step, hint.move);
  }
}

let request;
try {
  request = readArguments();
} catch (error) {
  refuse(error.message);
}
const { first, last, rules } = request;
const games = [];
const wins = () => games.filter(({ won }) => won).length;
for (let number = first; number <= last; number++) {
  games.push(playOut(number, rules));
  if (games.length % PROGRESS_EVERY === 0) {
    console.error(`${games.length} of ${last - first + 1}: ${winRate(wins(), games.length)}`);
  }
}

const hints = games.flatMap(({ times }) => times);
printTable(`Deals ${first} to ${last}, Draw ${rules.draw}, passes: ${rules.passes}. CPU time.`, [
  {
    Won: `${figure(wins())} of ${figure(games.length)}`,
    'Rate (95% interval)': winRate(wins(), games.length),
    'Hint, mean ms': figure(mean(hints), 1),
    'p95 ms': figure(percentile(hints, 95), 1),
    'p99 ms': figure(percentile(hints, 99), 1),
    'Longest ms': figure(percentile(hints, 100)),
    'Game, mean s': figure(sum(hints) / games.length / 1000, 2),
    'Repeated a position': games.filter(({ repeated }) => repeated).length,
    'Stopped too soon': games.filter(({ gaveUp }) => gaveUp).length,
  },
]);
