import { describe, expect, test } from 'vitest';
import { hasWon } from '../../../src/engine/game.ts';
import { planRestore } from '../../../src/features/backup/restore-plan.ts';
import { resultOf } from '../../../src/records/result.ts';
import { rows } from '../../support/data.ts';
import { loss, played, reset, win } from './samples.ts';

const holding = (entries, games = [], active = 'ordinary') => ({ entries, games, active });

describe('the plan for a restore', () => {
  test('counts the results that are new, a win over a loss among them', () => {
    const [both, lost] = [win(), loss()];
    const backup = holding([both, win({ id: lost.id }), loss(), reset('bank')]);
    expect(planRestore(backup, holding([both, lost, win()]))).toMatchObject({
      results: 3,
      newResults: 2,
    });
  });

  const game = played('deal=1&moves=s.s', { id: 'theirs' });
  const other = played('deal=2&moves=s', { id: 'ours' });
  const earlier = played('deal=1&moves=s', { id: 'theirs' });

  test.each([
    ['a game with no move', holding([], [played('deal=2')]), [{ game }]],
    [
      'a Daily game',
      holding([], [{ ...other, kind: { name: 'daily', date: '2027-03-10' } }]),
      [{ game }],
    ],
    ['another game', holding([], [other]), [{ game, rival: other }]],
    ['the same game at another move', holding([], [earlier]), [{ game, rival: earlier }]],
    ['the same game', holding([], [{ ...game, elapsedMs: 9 }]), []],
    ['the result of that game', holding([loss({ id: 'theirs' })], [other]), []],
  ])('places a game under way on a device with %s', (_, device, arrivals) => {
    expect(planRestore(holding([], [game]), device).arrivals).toEqual(arrivals);
  });

  const daily = { ...game, id: 'daily', kind: { name: 'daily', date: '2027-03-10' } };

  test.each([
    ['a new device', 'ordinary', [], 'ordinary'],
    ['a new device', 'daily', [played('deal=2')], 'daily'],
    ['a device with a game under way on the table', 'daily', [other], undefined],
  ])('on %s, with the %s game last played, sets the table', (_, active, games, show) => {
    expect(planRestore(holding([], [game, daily], active), holding([], games)).show).toBe(show);
  });

  test('brings a game with no move only where none is under way', () => {
    const backup = holding([], [played('deal=3', { id: 'unmoved' })]);
    expect(planRestore(backup, holding([], [played('deal=2')])).arrivals).toHaveLength(1);
    expect(planRestore(backup, holding([], [other])).arrivals).toEqual([]);
  });

  test('ends a game that was won elsewhere, and not one that was given up', () => {
    const won = played(rows('games').find(({ won }) => won === 'true').game, { id: 'ours' });
    const here = holding([], [{ ...other, start: won.start }]);
    const { finished } = planRestore(holding([resultOf(won, 0, '2027-03-10')]), here);
    expect(finished.map((game) => [game.id, hasWon(game)])).toEqual([['ours', true]]);
    expect(planRestore(holding([loss({ id: 'ours' })]), here).finished).toEqual([]);
  });

  test('counts the games here that a reset elsewhere hides', () => {
    const [shared, theirs, own] = [win(), reset('statistics'), win()];
    expect(planRestore(holding([shared, theirs]), holding([shared, own])).hidden).toBe(1);
  });
});
