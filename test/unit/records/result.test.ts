import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../src/records/result.ts';
import { rows } from '../../support/data.ts';
import { played } from './samples.ts';

const [WON] = rows('games');
const ended = (game) => resultOf(game, 5, '2027-03-11');

describe('a result', () => {
  test('of a win has the time bonus', () => {
    expect(ended(played(WON.game, { elapsedMs: 100_999 }))).toMatchObject({
      kind: 'win',
      deal: 502,
      score: Number(WON.score) + 7000,
      seconds: 100,
      moves: Number(WON.moves),
      startedOn: '2027-03-10',
      date: '2027-03-11',
    });
  });

  test('of a loss has none', () => {
    const game = played('deal=1&moves=AS-f', { elapsedMs: 100_000 });
    expect(ended(game)).toMatchObject({ kind: 'loss', score: 15, line: 'AS-f' });
  });

  test('is made for neither practice nor a game with no move', () => {
    expect(ended(played(WON.game, { kind: { name: 'position' } }))).toBeUndefined();
    expect(ended(played('deal=1'))).toBeUndefined();
  });
});
