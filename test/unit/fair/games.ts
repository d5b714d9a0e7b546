import { makeBoard } from '../../../src/engine/board-writer.ts';
import { advance } from '../../../src/engine/record.ts';
import { hintWithoutPeeking } from '../../../src/solver/fair/hint.ts';

/**
 * The board, and what else tells its visits apart. With unlimited passes only the first is
 * different, because after it the player knows the stock.
 */
export function keyOf({ position }) {
  const { rules, recycles } = position;
  return makeBoard(position) + (rules.passes === 'unlimited' ? Math.min(recycles, 1) : recycles);
}

/** The step at which fair hints run out. It throws if one is illegal or repeats a position. */
export function followToTheEnd(start, told) {
  const seen = new Set();
  for (let step = start; ;) {
    if (seen.has(keyOf(step))) throw new Error(`The hints came back to\n${keyOf(step)}`);
    seen.add(keyOf(step));
    const { move } = hintWithoutPeeking(step, told);
    if (move === undefined) return step;
    step = advance(step, move);
    if (!step) throw new Error(`The hint ${move} is not legal`);
  }
}
