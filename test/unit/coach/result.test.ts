import { describe, expect, it } from 'vitest';
import { TURN } from '../../../src/engine/moves.ts';
import { comparisonRows, describeFeats } from '../../../src/features/result/comparison.ts';
import { resultOf } from '../../../src/records/result.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { dealt, played } from '../advice/games.ts';
import { dealOf, TODAY } from '../controller/app.ts';

const gameAt = (step, more) => dealOf(26, { draw: 3 }, { step, startedOn: TODAY, ...more });
const result = (game) => resultOf(game, 0, TODAY);
const values = (game, comparison) =>
  Object.fromEntries(comparisonRows(game, comparison).map(([, value, stat]) => [stat, value]));
const won = gameAt(WON_GAME.end);
const stopped = WON_GAME.steps[9];

describe('the result card', () => {
  it('has the same rows while it waits, and when nothing could be worked out', () => {
    expect(Object.values(values(won, {}))).toEqual(['…', '…']);
    const failed = { par: null, results: null };
    expect(Object.values(values(won, failed))).toEqual(['–', '–']);
  });

  it('sets a game beside par, in figures alone', () => {
    const comparison = { par: 80, results: [result(won)] };
    expect(values(won, comparison)).toEqual({
      par: '80 moves',
      best: 'Only this game',
    });
  });

  it('takes the best of the other tries under the same rules', () => {
    const losses = [stopped, WON_GAME.steps[1]].map((step) => result(gameAt(step)));
    const wins = [200, 100].map((seconds) =>
      result(gameAt(WON_GAME.end, { elapsedMs: 1000 * seconds })),
    );
    const otherDraw = result(gameAt(played(dealt(26), [TURN])));
    expect(values(won, { results: [otherDraw] }).best).toBe('Only this game');
    expect(values(won, { results: losses }).best).toBe('Lost, 2 cards up');
    expect(values(won, { results: [...losses, ...wins] }).best).toBe('1:40 · 88 moves');
  });

  it('praises only what was done', () => {
    expect(describeFeats(won, { par: 87 })).toEqual([]);
    expect(describeFeats(won, { par: 88 })).toEqual(['You made par']);
    expect(describeFeats(gameAt(stopped), { par: 88 })).toEqual([]);
  });
});
