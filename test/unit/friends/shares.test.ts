import { describe, expect, test } from 'vitest';
import { makeLink, MAX_LINK_MOVES } from '../../../src/engine/link.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { talliesOf } from '../../../src/features/friends/matches.ts';
import { linkOfGame, sharesOfGame, stretchesOf } from '../../../src/features/friends/shares.ts';
import { judge } from '../../../src/features/friends/tries.ts';
import { resultOf } from '../../../src/records/result.ts';
import { gameOf } from '../../../src/records/ended-game.ts';
import { describeDecider } from '../../../src/features/friends/words.ts';
import { postText } from '../../../src/features/friends/share-words.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { played } from '../records/samples.ts';

const DEAL = 'deal=26&draw=3&scoring=standard';
const WIN = `${DEAL}&moves=${WON_GAME.moves.join('.')}`;
const won = (facts = {}) => played(WIN, { elapsedMs: 187_900, ...facts });

describe('the links of a game', () => {
  const written = (game) => sharesOfGame(game).map(({ kind, link }) => [kind, makeLink(link)]);

  test.each([
    ['before a move', played(DEAL), []],
    ['under way', played(`${DEAL}&moves=s`), [['position', `${DEAL}&moves=s`]]],
  ])('%s lead with its deal', (_, game, others) =>
    expect(written(game)).toEqual([['deal', DEAL], ...others]),
  );

  test('lead with a win, which claims a time only if its clock saw it all', () => {
    expect(written(won())[0]).toEqual(['challenge', `${WIN}&time=187`]);
    expect(written(won({ kind: { name: 'position' } }))[0]).toEqual(['challenge', WIN]);
    expect(written(won({ startedOn: undefined }))[0]).toEqual(['challenge', WIN]);
  });

  test('are only the deal after too many moves, and none for board text', () => {
    const game = played(`${DEAL}&moves=s`);
    let { step } = game;
    for (let count = 1; count < MAX_LINK_MOVES; count++)
      step = { ...step, last: { ...step.last, from: step } };
    expect(sharesOfGame({ ...game, step })).toHaveLength(2);
    step = { ...step, last: { ...step.last, from: step } };
    expect(written({ ...game, step })).toEqual([['deal', DEAL]]);
    expect(written({ ...won(), start: 'Talon:' })).toEqual([]);
  });

  test('are the same when the game is rebuilt from its result', () => {
    const game = won({ kind: { name: 'daily', date: '2027-03-10' }, aids: ['hint'] });
    const result = resultOf(game, 1, '2027-03-10');
    expect(sharesOfGame(gameOf(result))).toEqual(sharesOfGame(game));
    expect(gameOf({ ...result, line: 'KS-f' })).toBeUndefined();
  });
});

describe('a posted win', () => {
  const post = (game, more) => ({
    link: linkOfGame(game),
    score: 4420,
    stretches: stretchesOf(game.step),
    ...more,
  });

  test('gives the date, draw, time, par, score, help and streak, and names no card', () => {
    const daily = post(won({ kind: { name: 'daily', date: '2027-03-14' } }), {
      par: 80,
      streak: 5,
    });
    expect(postText(daily).split('\n')).toEqual([
      expect.stringMatching(/^Klondike · Daily deal · .*14.*2027 · Draw 3$/),
      `3:07 · ${WON_GAME.moves.length} moves (best known 80) · Score 4,420`,
      'Without help · 5-day streak',
      expect.stringMatching(/^🟨[⬜🟨🟩]{8}🟩$/u),
      'Can you do better?',
    ]);
  });

  test('leaves out what is not known, and owns up to help', () => {
    const lines = postText(post(won({ aids: ['watch'] }))).split('\n');
    expect(lines.slice(0, 3)).toEqual([
      'Klondike · Deal 26 · Draw 3',
      `3:07 · ${WON_GAME.moves.length} moves · Score 4,420`,
      'With help',
    ]);
  });

  test('shows a long search of the stock', () => {
    // Nine turns are one whole pass of the stock, with its recycle.
    const slow = played(`${DEAL}&moves=${'s.'.repeat(9 * 11)}${WON_GAME.moves.join('.')}`);
    expect(stretchesOf(slow.step).slice(0, 5)).toEqual(Array(5).fill('stock'));
  });
});

describe('a challenge', () => {
  const THEIRS = { score: 4000, seconds: 200, moves: 120, isWon: true };

  test.each([
    [{ isWon: false, score: 9000, seconds: 9 }, 'lost', 'Only one first try was won.'],
    [{ score: 4001, seconds: 900, moves: 300 }, 'won', 'On score: 4,001 against 4,000.'],
    [{ score: 3999 }, 'lost', 'On score: 4,000 against 3,999.'],
    [{ seconds: 199, moves: 300 }, 'won', 'On time: 3:19 against 3:20.'],
    [{ moves: 121 }, 'lost', 'On moves: 120 against 121.'],
    [{ seconds: undefined, score: 600, moves: 119 }, 'won', 'On moves: 119 against 120.'],
    [{}, 'tied', 'Nothing separates the two games.'],
  ])('answered with %o is %s, on both devices', (facts, outcome, why) => {
    const mine = { ...THEIRS, ...facts };
    expect(judge(mine, THEIRS).outcome).toBe(outcome);
    expect(judge(THEIRS, mine).outcome).toBe({ won: 'lost', lost: 'won', tied: 'tied' }[outcome]);
    expect(describeDecider(mine, THEIRS, DEFAULT_RULES)).toBe(why);
    expect(describeDecider(THEIRS, mine, DEFAULT_RULES)).toBe(why);
  });

  test('is tallied by name, whatever its capitals', () => {
    const matches = [
      ['__proto__', 'tied'],
      ['ana', 'won'],
      ['ANA', 'lost'],
      ['Ana', 'won'],
    ].map(([name, outcome], at) => ({ friend: { name }, outcome, at }));
    expect(talliesOf(matches)).toEqual([
      { name: 'Ana', won: 2, lost: 1, tied: 0 },
      { name: '__proto__', won: 0, lost: 0, tied: 1 },
    ]);
  });
});
