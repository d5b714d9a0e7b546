import { describe, expect, test } from 'vitest';
import { makeLink, MAX_LINK_MOVES } from '../../../src/engine/link.ts';
import { resultOf } from '../../../src/records/result.ts';
import { shareOfResult, sharesOfGame } from '../../../src/records/shares.ts';
import { rows } from '../../support/data.ts';
import { played } from './samples.ts';

const [WON] = rows('games');
const DEAL = 'deal=502&draw=1&scoring=standard';
const ended = (game) => resultOf(game, 5, '2027-03-11');
const written = (shares) => shares.map(({ kind, link }) => [kind, makeLink(link)]);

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
    expect(ended(played(WON.game, { practice: true }))).toBeUndefined();
    expect(ended(played('deal=1'))).toBeUndefined();
  });
});

describe('sharing', () => {
  test('offers the deal, then the position, then the win', () => {
    expect(written(sharesOfGame(played(DEAL)))).toEqual([['deal', DEAL]]);
    expect(written(sharesOfGame(played(`${DEAL}&moves=s`)))).toEqual([
      ['deal', DEAL],
      ['position', `${DEAL}&moves=s`],
    ]);
    expect(written(sharesOfGame(played(WON.game, { elapsedMs: 61_500 })))).toEqual([
      ['challenge', `${WON.game}&time=61`],
      ['deal', DEAL],
    ]);
  });

  test('claims no time for a practice win', () => {
    const [challenge] = written(sharesOfGame(played(WON.game, { practice: true })));
    expect(challenge).toEqual(['challenge', WON.game]);
  });

  test('passes on a past win as a challenge, and a loss or an overlong win as its deal', () => {
    const won = ended(played(WON.game, { elapsedMs: 61_500 }));
    const overlong = { ...won, line: 's.'.repeat(MAX_LINK_MOVES) + won.line };
    expect(written([won, { ...won, kind: 'loss' }, overlong].map(shareOfResult))).toEqual([
      ['challenge', `${WON.game}&time=61`],
      ['deal', DEAL],
      ['deal', DEAL],
    ]);
  });
});
