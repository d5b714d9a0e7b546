import { legalMoves, play } from '../../../src/engine/moves.ts';
import { isAllFaceUp } from '../../../src/engine/position.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { ruleOfThumb } from '../../../src/solver/advice/natural-lines.ts';
import { dealt, follow, wander } from './games.ts';

const total = (position) => position.foundations.flat().length;

/** Which cards are on the foundations follows from where the others are. */
const keyOf = ({ columns, waste, rules, recycles }) =>
  [
    ...columns.map(({ up }) => up.join()).sort(),
    waste.length,
    rules.passes === 'unlimited' ? '' : recycles,
  ].join('/');

/**
 * The definition of a useful move, searched over the engine's own moves. It gives `undefined` after
 * `limit` positions, as cards that can come down and hop about make millions.
 */
export function usefulByBruteForce(start, limit) {
  const queue = [start];
  const seen = new Set([keyOf(start)]);
  for (const from of queue) {
    if (seen.size > limit) return undefined;
    for (const move of legalMoves(from)) {
      const { effect, position } = play(from, move);
      if (effect.from === 'waste' || effect.revealed !== undefined) return true;
      if (total(position) > total(start)) return true;
      if (!seen.has(keyOf(position))) queue.push(position);
      seen.add(keyOf(position));
    }
  }
  return false;
}

const isAsGoodAsWon = (position) =>
  isAllFaceUp(position) && position.stock.length + position.waste.length === 0;

/** Positions on both sides of the point where a careless game runs out of useful moves. */
export function nearTheEnd(rules, seed) {
  const start = wander(dealt(seed, rules), 30, seed);
  const { ending, end } = follow(start, ({ position }) => ({
    move: isAsGoodAsWon(position) ? undefined : ruleOfThumb(position)[0],
  }));
  if (ending === 'circled') throw new Error(`The rule of thumb circles in deal ${seed}`);
  const lastCardMoves = stepsTo(end)
    .filter(({ last }) => last?.effect.kind === 'card')
    .slice(-4);
  return [...lastCardMoves, wander(end, 5, seed)].map(({ position }) => position);
}
