import { isWon } from '../../../src/engine/position.ts';
import { foundationTotal } from '../../../src/solver/advice/useful-moves.ts';
import { courseOf } from '../../../src/solver/coach/course.ts';
import { playAsBeginner } from '../../../src/solver/fair/beginner.ts';
import { playAsCasual } from '../../../src/solver/fair/casual-player.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { dealt } from '../../unit/advice/games.ts';
import { fault } from '../advice/figures.ts';
import { figure, mean, printTable, share } from '../statistics.ts';

export const RULES = {
  'Draw 1': { draw: 1 },
  'Draw 3': { draw: 3 },
  'Draw 3, 3 passes, Vegas': { draw: 3, passes: 3, scoring: 'vegas' },
};

/** The fair player is far ahead and slow, so it plays only every third deal. */
const FAIR_EVERY = 3;

function play(end) {
  const { accuracy, chances } = courseOf(end);
  return {
    accuracy,
    start: chances[0],
    won: Number(isWon(end.position)),
    up: foundationTotal(end.position),
  };
}

const centred = (values) => values.map((value) => value - mean(values));
const meanProduct = (a, b) => mean(a.map((value, index) => value * b[index]));

function correlation(...lists) {
  const [a, b] = lists.map(centred);
  return meanProduct(a, b) / Math.sqrt(meanProduct(a, a) * meanProduct(b, b));
}

/** A mean, with half the width of its 95% interval. */
function estimate(values) {
  const deviations = centred(values);
  const margin = 1.96 * Math.sqrt(meanProduct(deviations, deviations) / (values.length - 1));
  return `${figure(mean(values), 1)} ± ${figure(margin, 1)}`;
}

export function rankPlayers(deals) {
  const rows = Object.entries(RULES).flatMap(([name, rules]) => {
    const games = deals.map((number, index) => {
      const start = dealt(number, rules);
      return {
        Beginner: play(playAsBeginner(start, number)),
        Casual: play(playAsCasual(start, number)),
        Fair: index % FAIR_EVERY === 0 ? play(playFairly(start).end) : undefined,
      };
    });
    return Object.keys(games[0]).map((player, rank, players) => {
      const all = games.flatMap((game) => game[player] ?? []);
      const rated = all.filter(({ accuracy }) => accuracy !== undefined);
      const of = (field) => rated.map((game) => game[field]);
      const leads = games
        .map((game) => game[player]?.accuracy - game[players[rank - 1]]?.accuracy)
        .filter((lead) => !Number.isNaN(lead));
      if (rank > 0 && !(mean(leads) > 0))
        fault(`${name}: ${player} is not above ${players[rank - 1]}.`);
      return {
        Rules: name,
        Player: player,
        Won: share(all.filter(({ won }) => won).length, all.length),
        'Cards up': estimate(all.map(({ up }) => up)),
        Rated: `${rated.length} of ${all.length}`,
        Accuracy: estimate(of('accuracy')),
        'Lead on the same deals': rank > 0 ? estimate(leads) : '',
        'r, first chance': figure(correlation(of('accuracy'), of('start')), 2),
        'r, won': figure(correlation(of('accuracy'), of('won')), 2),
      };
    });
  });
  printTable(`Accuracy on deals ${deals[0]} to ${deals.at(-1)}`, rows);
}
