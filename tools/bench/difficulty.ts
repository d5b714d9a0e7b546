// Checks the grades on deals that New game could pick, with two players that took no part in grading.
import { deal } from '../../src/engine/deal.ts';
import { isWon } from '../../src/engine/position.ts';
import { firstStep } from '../../src/engine/record.ts';
import { gradesOffered } from '../../src/solver/deals/order.ts';
import { dealsFor } from '../../src/solver/deals/pick.ts';
import { playAsBeginner } from '../../test/support/beginner.ts';
import { playOut } from '../../src/solver/fair/play-out.ts';
import { RULE_SETS } from '../../test/unit/advice/games.ts';
import {
  cpuTimed,
  figure,
  mean,
  printTable,
  share,
  winRate,
} from '../../test/support/statistics.ts';

const DEALS = { unlimited: 150, 3: 60, 1: 30 };

function check(rules, difficulty) {
  const found = dealsFor({ rules, fair: false, difficulty, seed: 1, exclude: [] });
  const deals = Array.from({ length: DEALS[rules.passes] }, () => {
    const { result, ms } = cpuTimed(() => found.next().value.deal);
    const position = deal(result, rules);
    const beginner = isWon(playAsBeginner(firstStep(position), result).position);
    return { ms, beginner, network: playOut(position).win === 1 };
  });
  const wins = (player) => deals.filter((each) => each[player]).length;
  return {
    Draw: rules.draw,
    Passes: rules.passes,
    Grade: difficulty,
    Deals: deals.length,
    'Beginner wins': winRate(wins('beginner'), deals.length),
    'Network wins': share(wins('network'), deals.length),
    'CPU ms to find one': figure(mean(deals.map(({ ms }) => ms))),
  };
}

printTable(
  'Winnable deals by grade',
  RULE_SETS.flatMap((rules) => gradesOffered(rules).map((grade) => check(rules, grade))),
);
