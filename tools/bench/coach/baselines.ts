// The judge on play that it must not blame, and Statistics' comparison on silly and on good play.
import { legalMoves } from '../../../src/engine/moves.ts';
import { isWon } from '../../../src/engine/position.ts';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { advance, advanceAll } from '../../../src/engine/record.ts';
import { followHints } from '../../../src/solver/advice/hint.ts';
import { casualWins } from '../../../src/solver/coach/casual-wins.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { numberedPuzzle } from '../../../src/solver/puzzles/numbered.ts';
import { momentsIn } from '../../../test/support/lessons.ts';
import { printTable } from '../../../test/support/statistics.ts';
import { dealt } from '../../../test/unit/advice/games.ts';
import { PLAYERS, rulesInTurn } from './games.ts';

const byHints = (start) => advanceAll(start, followHints(start).moves).value;

/** The judge is not told which moves were hinted, as it is not for a link. */
export function judgeHints(deals) {
  const starts = deals.map((deal) => dealt(deal, rulesInTurn(deal)));
  const puzzles = deals.map(
    (_, at) => numberedPuzzle(1 + Math.floor((at * 300) / deals.length)).step,
  );
  const games = {
    'Fair hints': starts.map((start) => momentsIn(playFairly(start).end)),
    'Hints that peek': starts.map((start) => momentsIn(byHints(start))),
    "Puzzles' solutions": puzzles.map((step) =>
      momentsIn(byHints(step), { isOpen: true, from: step.count }),
    ),
  };
  printTable(
    'Mistakes where there must be none',
    Object.entries(games).map(([name, all]) => ({
      Play: name,
      Games: all.length,
      Mistakes: all.flat().filter(({ kind }) => kind === 'mistake').length,
    })),
  );
}

function playAtRandom(step, seed) {
  const random = mersenneTwister(seed);
  for (let moves; step.count < 300 && (moves = legalMoves(step.position)).length > 0;)
    step = advance(step, moves[random() % moves.length]);
  return step;
}

export function compareWithCasual(deals) {
  const players = {
    'Random moves': playAtRandom,
    ...PLAYERS,
    'Fair hints': (start) => playFairly(start).end,
  };
  const rows = [1, 3].map((draw) => {
    const starts = deals.map((deal) => dealt(deal, { draw }));
    const wins = (player) =>
      starts.filter((start, at) => isWon(player(start, at + 1).position)).length;
    return {
      Draw: draw,
      'Statistics compares with': casualWins(
        deals.map((deal) => ({ deal, rules: starts[0].position.rules })),
      ),
      ...Object.fromEntries(Object.entries(players).map(([name, player]) => [name, wins(player)])),
    };
  });
  printTable(`Wins in ${deals.length} deals`, rows);
}
