import { describe, expect, it } from 'vitest';
import { TURN } from '../../src/engine/moves.ts';
import { comparisonRows } from '../../src/features/result/comparison.ts';
import { resultOf } from '../../src/records/result.ts';
import { WON_GAME } from '../support/won-game.ts';
import { dealt, played } from './advice/games.ts';
import { dealOf, TODAY } from './controller/app.ts';

const gameAt = (step, more) => dealOf(26, { draw: 3 }, { step, startedOn: TODAY, ...more });
const result = (game) => resultOf(game, 0, TODAY);
const values = (game, comparison) =>
  Object.fromEntries(comparisonRows(game, comparison).map(([, value, stat]) => [stat, value]));
const won = gameAt(WON_GAME.end);
const stopped = WON_GAME.steps[9];

describe('the result card', () => {
  it('leaves out a row that has nothing to say', () => {
    expect(values(won, {})).toEqual({});
  });

  it('sets a game beside par, in figures alone', () => {
    const comparison = { par: 80, results: [result(won)] };
    expect(values(won, comparison)).toEqual({ par: '80 moves' });
  });

  it('takes the best of the other tries under the same rules', () => {
    const losses = [stopped, WON_GAME.steps[1]].map((step) => result(gameAt(step)));
    const wins = [200, 100].map((seconds) =>
      result(gameAt(WON_GAME.end, { elapsedMs: 1000 * seconds })),
    );
    const otherDraw = result(gameAt(played(dealt(26), [TURN])));
    expect(values(won, { results: [otherDraw] }).best).toBeUndefined();
    expect(values(won, { results: losses }).best).toBe('2 of 52 cards on the foundations');
    expect(values(won, { results: [...losses, ...wins] }).best).toBe('1:40 · 88 moves');
  });

  it('counts the player’s own win among those found, and never a loss', () => {
    expect(values(won, { par: 95 }).par).toBe('88 moves');
    expect(values(gameAt(stopped), { par: 95 }).par).toBe('95 moves');
  });
});
