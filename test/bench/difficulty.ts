import { deal } from '../../src/engine/deal.ts';
import { mersenneTwister } from '../../src/engine/random.ts';
import { HINT_STATES } from '../../src/solver/advice/budgets.ts';
import { easeOf, gradeDeal } from '../../src/solver/difficulty.ts';
import { solve } from '../../src/solver/solve.ts';
import { RULE_SETS } from '../unit/advice/games.ts';
import { winsEagerly } from './eager-player.ts';
import { winsByPlanning } from './planning-player.ts';
import { cpuTimed, figure, mean, percentile, printTable, share } from './statistics.ts';

// `npm run bench:difficulty` checks the grades. With `-- --calibrate` it finds their bounds instead,
// on other deals.
const CHECK = { from: 1, count: 300 };
const CALIBRATION = { from: 200_001, count: 450 };
const GRADES = ['easy', 'medium', 'hard'];

/** The first deals that the game would accept as winnable. */
function winnableDeals(rules, { from, count }) {
  const numbers = [];
  for (let number = from; numbers.length < count; number++) {
    const { verdict } = solve(deal(number, rules), { maxStates: HINT_STATES });
    if (verdict === 'winnable') numbers.push(number);
  }
  return numbers;
}

function calibrate(rules) {
  const eases = winnableDeals(rules, CALIBRATION).map((number) => easeOf(number, rules));
  const tertile = (which) => figure(percentile(eases, (100 * which) / 3), 3);
  return { 'Medium from': tertile(1), 'Easy from': tertile(2) };
}

function check(rules) {
  const deals = winnableDeals(rules, CHECK).map((number) => {
    const { result: grade, ms } = cpuTimed(() => gradeDeal(number, rules));
    const position = deal(number, rules);
    const beginner = winsEagerly(position, mersenneTwister(number));
    return { grade, ms, beginner, planner: winsByPlanning(position) };
  });
  const groups = GRADES.map((grade) => deals.filter((each) => each.grade === grade));
  const wins = (player) =>
    groups.map((group) => share(group.filter((each) => each[player]).length, group.length));
  return {
    Deals: groups.map((group) => group.length).join(', '),
    'Beginner wins': wins('beginner').join(', '),
    'Planner wins': wins('planner').join(', '),
    'CPU ms a deal': figure(mean(deals.map(({ ms }) => ms))),
  };
}

const calibrating = process.argv.includes('--calibrate');
const rows = RULE_SETS.map((rules) => {
  const { draw, passes } = rules;
  console.error(`Draw ${draw}, passes: ${passes}`);
  return { Draw: draw, Passes: passes, ...(calibrating ? calibrate : check)(rules) };
});
printTable(calibrating ? 'Tertiles of ease' : 'Easy, Medium and Hard, for two other players', rows);
