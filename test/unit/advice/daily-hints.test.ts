import { expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { hint, hintFromRecord } from '../../../src/solver/advice/hint.ts';
import { dailyDeal } from '../../../src/solver/deals/daily.ts';
import { DAILY_WINS } from '../../../src/solver/deals/daily-wins.ts';
import { unpackMoves } from '../../../src/solver/packed-moves.ts';
import { dealt, follow, played, wins } from './games.ts';

// `npm run bench hints -- dailies` follows them all.
it.each([
  ['2026-04-19', 3],
  ['2026-01-01', 1],
  ['2060-12-31', 3],
])('hints win the Daily of %s in Draw %i, and never guess', (date, draw) => {
  const { ending, hints } = follow(dealt(dailyDeal(date), { draw }), hint);
  expect(ending).toBe('won');
  expect(new Set(hints.map(({ verdict }) => verdict))).toEqual(new Set(['winnable']));
});

it('hints from the record alone are those of the app, in the hardest Daily of all', () => {
  let step = dealt(dailyDeal('2048-03-17'), { draw: 3, scoring: 'vegas', foundations: 'fixed' });
  for (let plan; step.count < 2;) {
    const given = hint(step, plan);
    expect(hintFromRecord(step)).toMatchObject({ move: given.move, verdict: 'winnable' });
    [step, plan] = [played(step, [given.move]), given.plan];
  }
});

it.each([1, 3])('every win that ships for Draw %i wins its deal', (draw) => {
  const shipped = Object.entries(DAILY_WINS[draw]);
  expect(shipped).not.toEqual([]);
  for (const [number, packed] of shipped) {
    const position = deal(Number(number), { ...DEFAULT_RULES, draw });
    expect(wins(position, unpackMoves(position, packed)), number).toBe(true);
  }
});
