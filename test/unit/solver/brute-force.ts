import { legalMoves, play } from '../../../src/engine/moves.ts';
import { isWon } from '../../../src/engine/position.ts';

/** The same for positions that differ only in the order of their columns or foundations. */
function keyOf({ columns, stock, waste, recycles, rules }) {
  const piles = columns.map(({ down, up }) => `${down}/${up}`).sort();
  return [...piles, stock, waste, rules.passes === 'unlimited' ? 0 : recycles].join(' ');
}

const workLeft = ({ columns, stock, waste }) =>
  columns.reduce((sum, { down, up }) => sum + 2 * down.length + up.length, 0) +
  2 * (stock.length + waste.length);

/**
 * Tries every legal move of the engine from every position, with no pruning and none of the
 * solver's code. Positions nearer the end go first, which only finds a win sooner.
 */
export function bruteForce(start, maxPositions) {
  const seen = new Set([keyOf(start)]);
  const waiting = Array.from({ length: 105 }, () => []);
  for (let position = start; position; position = waiting.find((all) => all.length > 0)?.pop()) {
    if (isWon(position)) return 'winnable';
    if (seen.size > maxPositions) return 'unknown';
    for (const move of legalMoves(position)) {
      const next = play(position, move).position;
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      waiting[workLeft(next)].push(next);
    }
  }
  return 'lost';
}

const cardsOut = ({ foundations }) => 52 - foundations.flat().length;

/**
 * The fewest moves that win, or `undefined` if too many positions lie on the way. It tries every
 * legal move, and knows only that each card must go up, so it takes the fewest wasted moves first.
 */
export function fewestMoves(start, maxPositions) {
  const seen = new Set();
  const byTotal = [];
  const add = (position, moves) =>
    (byTotal[moves + cardsOut(position)] ??= []).push([position, moves]);
  add(start, 0);
  for (let total = 0; total < byTotal.length; total++) {
    while (byTotal[total]?.length > 0) {
      const [position, moves] = byTotal[total].pop();
      if (isWon(position)) return moves;
      const key = keyOf(position);
      if (seen.has(key)) continue;
      if (seen.add(key).size > maxPositions) return undefined;
      for (const move of legalMoves(position)) add(play(position, move).position, moves + 1);
    }
  }
  return undefined;
}
