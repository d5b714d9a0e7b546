import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { solve } from '../../../src/solver/solve.ts';
import { rows, stepOf } from '../../support/data.ts';
import { rulesOf, sized, wins } from './positions.ts';

/** Every case must get its known verdict: giving up fails too. */
function check(cases, positionOf) {
  for (const row of cases) {
    const position = positionOf(row);
    const { verdict, line } = solve(position);
    const name = row.game ?? `deal ${row.deal}`;
    expect(verdict, name).toBe(row.verdict);
    expect(wins(position, line), name).toBe(verdict === 'winnable');
  }
}

/** The first few with a verdict. A plain sample of one-pass deals could hold no win at all. */
function first(count, verdict, table) {
  const cases = table.filter((row) => row.verdict === verdict);
  expect(cases).not.toEqual([]);
  return cases.slice(0, sized(count, Infinity));
}

describe.each([1, 3])('fresh deals in Draw %i', { timeout: sized(120_000, 0) }, (draw) => {
  const unlimited = rows(`deals-draw${draw}`);
  const onePass = rows('one-pass').filter((row) => Number(row.draw) === draw);
  const dealt = (passes) => (row) => deal(Number(row.deal), rulesOf(draw, passes));

  it('agrees with lonelybot', () => {
    check([...first(200, 'winnable', unlimited), ...first(40, 'lost', unlimited)], dealt());
  });

  it('agrees with Solvitaire on one pass', () => {
    check([...first(15, 'winnable', onePass), ...first(15, 'lost', onePass)], dealt(1));
  });

  it('wins in three passes what one wins, and loses what unlimited passes lose', () => {
    check([...first(15, 'winnable', onePass), ...first(15, 'lost', unlimited)], dealt(3));
  });
});

describe('positions from play', () => {
  const played = ({ game }) => stepOf(game).position;

  it('agrees on mid-game positions, those that need a take-back among them', () => {
    const cases = rows('positions').filter(
      ({ needs }, index) => needs === 'take-back' || index % sized(2, 1) === 0,
    );
    check(cases, played);
  });

  it('decides every position with all column cards face up', () => {
    check(rows('finish'), played);
  });
});
