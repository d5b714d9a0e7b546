import { expect, it } from 'vitest';
import { TURN } from '../../../src/engine/moves.ts';
import { hint } from '../../../src/solver/advice/hint.ts';
import { readPlan } from '../../../src/solver/advice/plan.ts';
import { dealt, played, wins } from './games.ts';

const start = dealt(2);
const roundTheStock = Array(25).fill(TURN);

it("a hint's plan runs from the start of the game to the win", () => {
  const { plan, move } = hint(played(start, [TURN]));
  expect(plan.slice(0, 2)).toEqual([TURN, move]);
  expect(wins(start.position, plan)).toBe(true);
});

it("after Undo, a plan skips the player's own circles", () => {
  const { plan } = hint(played(start, roundTheStock));
  expect(readPlan(start, plan)(start.position)).toEqual(plan.slice(roundTheStock.length));
});

it('a plan of another game knows nothing', () => {
  expect(readPlan(dealt(3), hint(start).plan)(dealt(3).position)).toBeUndefined();
});
