import { describe, expect, it } from 'vitest';
import { TURN } from '../../../src/engine/moves.ts';
import { comparisonRows, describeFeats } from '../../../src/features/result/comparison.ts';
import { commonestMistake, runningMeans } from '../../../src/features/statistics/accuracy-trend.ts';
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
    expect(Object.values(values(won, {}))).toEqual(['…', '…', '…', '…']);
    const failed = { fair: null, par: null, accuracy: null, results: null };
    expect(Object.values(values(won, failed))).toEqual(['–', '–', '–', '–']);
  });

  it('sets a game beside the computer and par, in figures alone', () => {
    const comparison = { fair: WON_GAME.end, par: 80, accuracy: 91, results: [result(won)] };
    expect(values(won, comparison)).toEqual({
      computer: 'Won in 88 moves',
      par: '80 moves',
      best: 'Only this game',
      accuracy: '91%',
    });
    expect(values(won, { fair: stopped }).computer).toBe('Lost, 2 cards up');
  });

  it('gives Vegas as money', () => {
    const fair = played(dealt(26, { draw: 3, scoring: 'vegas' }), ['AS-f']);
    expect(values(gameAt(fair), { fair }).computer).toBe('−$47');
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
    expect(describeFeats(won, { fair: WON_GAME.end, par: 87 })).toEqual([]);
    expect(describeFeats(won, { fair: stopped, par: 88 })).toEqual([
      'You won a deal that the computer lost',
      'You made par',
    ]);
    expect(describeFeats(gameAt(stopped), { fair: WON_GAME.steps[1], par: 88 })).toEqual([
      'You got further than the computer',
    ]);
  });
});

describe('the trend of accuracy', () => {
  it('is a mean of the last ten games', () => {
    const means = runningMeans([0, ...Array(10).fill(80)].map((accuracy) => ({ accuracy })));
    expect([means[0], means[1], means[10]]).toEqual([0, 40, 80]);
  });

  it('names the most common mistake that it knows, if any came twice', () => {
    const games = (...lists) => lists.map((mistakes) => ({ mistakes }));
    expect(commonestMistake(games(['covered'], ['up-early']))).toBeUndefined();
    expect(
      commonestMistake(
        games(
          ['up-early', 'covered', 'new', 'new'],
          ['covered', 'up-early', 'covered', 'new', 'new'],
        ),
      ),
    ).toBe('covered');
  });
});
