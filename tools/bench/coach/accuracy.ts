import { isWon } from '../../../src/engine/position.ts';
import { foundationTotal } from '../../../src/solver/advice/useful-moves.ts';
import { courseOf } from '../../../src/solver/coach/course.ts';
import { playAsBeginner } from '../../../test/support/beginner.ts';
import { playAsCasual } from '../../../test/support/casual.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { dealt } from '../../../test/unit/advice/games.ts';
import { fault } from '../hints/figures.ts';
import { figure, mean, printTable, share } from '../../../test/support/statistics.ts';

export const RULES = {
  'Draw 1': { draw: 1 },
  'Draw 3': { draw: 3 },
  'Draw 3, 3 passes, Vegas': { draw: 3, passes: 3, scoring: 'vegas' },
};

/** The fair player is far ahead and slow, so it plays only every fifteenth deal. */
const FAIR_EVERY = 15;

function play(end) {
  const { accuracy, chances } = courseOf(end);
  return {
    accuracy,
    start: chances[0],
    won: Number(isWon(end.position)),
    up: foundationTotal(end.position),
  };
}

function centred(values) {
  const middle = mean(values);
  return values.map((value) => value - middle);
}

const meanProduct = (a, b) => mean(a.map((value, index) => value * b[index]));

function correlation(...lists) {
  const [a, b] = lists.map(centred);
  return meanProduct(a, b) / Math.sqrt(meanProduct(a, a) * meanProduct(b, b));
}

/** Half the width of the 95% interval of a mean. */
function marginOf(values) {
  const deviations = centred(values);
  return 1.96 * Math.sqrt(meanProduct(deviations, deviations) / (values.length - 1));
}

const estimate = (values) => `${figure(mean(values), 1)} ± ${figure(marginOf(values), 1)}`;

/**
 * With unlimited passes each player must be clearly above the one before. With a limit, the casual
 * player's patience costs it cards, so the right order is that of the cards that go up.
 */
function isRanked(rules, leads, cardLeads) {
  const sign = rules.passes ? Math.sign(mean(cardLeads)) : 1;
  return sign * mean(leads) > marginOf(leads);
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
      const leadsIn = (field) =>
        games
          .map((game) => game[player]?.[field] - game[players[rank - 1]]?.[field])
          .filter((lead) => !Number.isNaN(lead));
      const [leads, cardLeads] = [leadsIn('accuracy'), leadsIn('up')];
      if (rank > 0 && !isRanked(rules, leads, cardLeads))
        fault(`${name}: accuracy does not put ${player} and ${players[rank - 1]} in order.`);
      return {
        Rules: name,
        Player: player,
        Won: share(all.filter(({ won }) => won).length, all.length),
        'Lead in cards up': rank > 0 ? estimate(cardLeads) : '',
        Rated: `${rated.length} of ${all.length}`,
        Accuracy: estimate(of('accuracy')),
        'Lead in accuracy': rank > 0 ? estimate(leads) : '',
        'r, first chance': figure(correlation(of('accuracy'), of('start')), 2),
        'r, won': figure(correlation(of('accuracy'), of('won')), 2),
      };
    });
  });
  printTable(`Accuracy on deals ${deals[0]} to ${deals.at(-1)}`, rows);
}
