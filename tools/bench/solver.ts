/**
 * npm run bench solver -- [--first N] [--deals N] [--cpu] [--against FOLDER]
 *
 * Solves a range of deals under each rule set, and stops at a wrong verdict or a line that does not
 * win. `--cpu` counts the process's CPU time and not the clock's, for a busy machine. `--against`
 * names a checkout of another commit, whose solver takes each deal too, for a ratio of the medians.
 */
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { rows } from '../../test/support/data.ts';
import { range, rulesOf, wins } from '../../test/unit/solver/positions.ts';
import { figure, mean, percentile, printTable, share, sum } from '../../test/support/statistics.ts';

const TIME_LIMIT_MS = 1000;
const LIMITED_DEALS = 200;
const WARM_UP = range(900_001, 100);

const { values: flags } = parseArgs({
  options: {
    first: { type: 'string', default: '1' },
    deals: { type: 'string', default: '1000' },
    cpu: { type: 'boolean', default: false },
    against: { type: 'string' },
  },
});
if (![flags.first, flags.deals].every((text) => /^[1-9]\d*$/.test(text))) {
  throw new Error('--first and --deals take a whole number from 1.');
}
const numbers = range(Number(flags.first), Number(flags.deals));
const other = flags.against && (await import(resolve(flags.against, 'src/solver/solve.ts')));
const solvers = other ? [solve, other.solve] : [solve];

const now = flags.cpu
  ? () => sum(Object.values(process.cpuUsage())) / 1000
  : () => performance.now();

/** The reference rows for these rules, by deal number. */
function referenceFor({ draw, passes }) {
  const onePass = rows('one-pass').filter((row) => Number(row.draw) === draw);
  const table = { unlimited: rows(`deals-draw${draw}`), 1: onePass, 3: [] }[passes];
  return new Map(table.map((row) => [Number(row.deal), row]));
}

function measure(solver, number, rules, known = 'unknown') {
  const position = deal(number, rules);
  const start = now();
  const { verdict, line, states } = solver(position, {
    shouldStop: () => now() - start > TIME_LIMIT_MS,
  });
  const ms = now() - start;
  if (verdict !== 'unknown' && known !== 'unknown' && verdict !== known) {
    throw new Error(`Deal ${number} is ${known}, not ${verdict}.`);
  }
  return { number, position, verdict, line, states, ms };
}

/** Each solver's run on a deal. They take turns to go first, and must agree. */
function measureAll(number, rules, known) {
  const runs = new Map();
  for (const solver of number % 2 ? solvers : solvers.toReversed()) {
    const run = measure(solver, number, rules, known);
    if (run.verdict !== 'unknown') known = run.verdict;
    runs.set(solver, run);
  }
  return solvers.map((solver) => runs.get(solver));
}

const medianMs = (runs) =>
  percentile(
    runs.map(({ ms }) => ms),
    50,
  );

function measureShortening({ number, position, line }) {
  const start = now();
  const short = shorten(position, line);
  const ms = now() - start;
  if (!wins(position, line) || !wins(position, short))
    throw new Error(`Deal ${number}'s line does not win.`);
  return { before: line.length, after: short.length, ms };
}

const spread = (runs, key, decimals) =>
  [50, 90, 99]
    .map((percent) =>
      figure(
        percentile(
          runs.map((run) => Number(run[key])),
          percent,
        ),
        decimals,
      ),
    )
    .join('; ');

function summary(title, solver, runs) {
  const count = (verdict) => runs.filter((run) => run.verdict === verdict).length;
  const inTime = runs.filter(({ verdict, ms }) => verdict !== 'unknown' && ms <= TIME_LIMIT_MS);
  return {
    Rules: title,
    Solver: solver,
    'Winnable, lost, unknown': ['winnable', 'lost', 'unknown'].map(count).join(', '),
    'In 1 s': share(inTime.length, runs.length),
    'States: median; p90; p99': spread(runs, 'states', 0),
    'ms: median; p90; p99': spread(runs, 'ms', 2),
    'Total s': figure(sum(runs.map(({ ms }) => Number(ms))) / 1000, 1),
  };
}

for (const number of WARM_UP) {
  for (const solver of solvers)
    solver(deal(number, rulesOf(number % 2 ? 1 : 3)), { maxStates: 5000 });
}

const solving = [];
const shortening = [];
for (const passes of ['unlimited', 3, 1]) {
  for (const draw of [1, 3]) {
    const rules = rulesOf(draw, passes);
    const title = `Draw ${draw}, ${passes} ${passes === 1 ? 'pass' : 'passes'}`;
    const reference = referenceFor(rules);
    const deals = passes === 'unlimited' ? numbers : numbers.slice(0, LIMITED_DEALS);
    const all = deals.map((number) => measureAll(number, rules, reference.get(number)?.verdict));
    const [runs, otherRuns] = solvers.map((_, index) => all.map((each) => each[index]));
    solving.push(summary(title, 'this one', runs));
    if (otherRuns) {
      const ratio = figure(medianMs(runs) / medianMs(otherRuns), 2);
      solving.push(summary(`median ratio ${ratio}`, 'the other', otherRuns));
    }
    if (passes === 'unlimited' && deals.every((number) => reference.has(number))) {
      solving.push(
        summary(
          '',
          'lonelybot',
          deals.map((number) => reference.get(number)),
        ),
      );
    }

    const lines = runs.filter(({ verdict }) => verdict === 'winnable').map(measureShortening);
    if (lines.length === 0) continue;
    shortening.push({
      Rules: title,
      'Mean moves before': figure(mean(lines.map(({ before }) => before)), 1),
      'Mean moves after': figure(mean(lines.map(({ after }) => after)), 1),
      'ms: median; p90; p99': spread(lines, 'ms', 1),
    });
  }
}

const clock = flags.cpu ? 'CPU time' : 'wall time';
printTable(
  `Deals ${numbers[0]} to ${numbers.at(-1)}, at most ${LIMITED_DEALS} with limited passes; ${clock}`,
  solving,
);
if (shortening.length > 0) printTable('Shortening', shortening);
