/**
 * npm run bench par -- [--first N] [--deals N]
 *
 * Finds par for a range of deals under each rule set, beside the shortened line of a first win.
 */
import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.ts';
import { findPar } from '../../src/solver/par.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { range, RULE_SETS, wins } from '../../test/unit/solver/positions.ts';
import { cpuTimed, figure, mean, percentile, printTable } from '../../test/support/statistics.ts';

const { values } = parseArgs({
  options: { first: { type: 'string', default: '1' }, deals: { type: 'string', default: '20' } },
});

function measure(position) {
  const { verdict, line } = solve(position, { maxStates: 100_000 });
  if (verdict !== 'winnable') return [];
  const { result, ms } = cpuTimed(() => findPar(position));
  if (!wins(position, result.line)) throw new Error('A line does not win.');
  return { ...result, ms, shortened: shorten(position, line).length };
}

const numbers = range(Number(values.first), Number(values.deals));
const rows = RULE_SETS.flatMap((rules) => {
  const runs = numbers.flatMap((number) => measure(deal(number, rules)));
  if (runs.length === 0) return [];
  const times = runs.map(({ ms }) => ms / 1000);
  return {
    'Draw, passes': `${rules.draw}, ${rules.passes}`,
    Wins: runs.length,
    'Shortened, mean': figure(mean(runs.map(({ shortened }) => shortened)), 1),
    'Par, mean': figure(mean(runs.map(({ line }) => line.length)), 1),
    Proved: runs.filter(({ optimal }) => optimal).length,
    'CPU s: mean; most': `${figure(mean(times), 1)}; ${figure(percentile(times, 100), 1)}`,
  };
});
printTable(`Par of deals ${numbers[0]} to ${numbers.at(-1)}`, rows);
