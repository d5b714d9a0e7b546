import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { solve } from '../../../src/solver/solve.ts';
import { rows, stepOf } from '../../support/data.ts';
import { rulesOf, sized, wins } from './positions.ts';

const BUDGET = { maxStates: sized(10_000, 3_000_000) };

/** Checks each case against its known verdict, and gives the share that the solver decided. */
function check(cases) {
  const decided = cases.filter(({ name, position, known }) => {
    const { verdict, line } = solve(position, BUDGET);
    if (verdict !== 'unknown' && known !== 'unknown') expect(verdict, name).toBe(known);
    expect(wins(position, line), name).toBe(verdict === 'winnable');
    return verdict !== 'unknown';
  });
  return decided.length / cases.length;
}

const dealt = (rules) => (row) => ({
  name: `deal ${row.deal}`,
  position: deal(Number(row.deal), rules),
  known: row.verdict,
});

const played = ({ game, verdict }) => ({
  name: game,
  position: stepOf(game).position,
  known: verdict,
});

describe.each([1, 3])('fresh deals in Draw %i', (draw) => {
  const unlimited = rows(`deals-draw${draw}`);
  const onePass = rows('one-pass').filter((row) => Number(row.draw) === draw);

  it('agrees with lonelybot', () => {
    expect(check(unlimited.slice(0, sized(300, 1000)).map(dealt(rulesOf(draw))))).toBeGreaterThan(
      0.93,
    );
  });

  it('agrees with Solvitaire on one pass', () => {
    expect(check(onePass.slice(0, sized(50, 200)).map(dealt(rulesOf(draw, 1))))).toBeGreaterThan(
      0.6,
    );
  });

  it('wins in three passes what one wins, and loses what unlimited passes lose', () => {
    const bounds = [
      ...onePass.filter(({ verdict }) => verdict === 'winnable').slice(0, sized(15, 200)),
      ...unlimited.filter(({ verdict }) => verdict === 'lost').slice(0, sized(15, 1000)),
    ];
    expect(check(bounds.map(dealt(rulesOf(draw, 3))))).toBeGreaterThan(0.6);
  });
});

describe('positions from play', () => {
  it('agrees on mid-game positions, those that need a take-back among them', () => {
    const cases = rows('positions').filter(
      ({ needs }, index) => needs === 'take-back' || index % sized(2, 1) === 0,
    );
    expect(check(cases.map(played))).toBeGreaterThan(0.97);
  });

  it('decides every position with all column cards face up', () => {
    expect(check(rows('finish').map(played))).toBe(1);
  });
});
