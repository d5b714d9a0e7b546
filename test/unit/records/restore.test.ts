import { describe, expect, test } from 'vitest';
import { hasWon } from '../../../src/engine/game.ts';
import { planRestore } from '../../../src/features/backup/restore-plan.ts';
import { toLog } from '../../../src/records/log.ts';
import { merged } from '../../../src/records/merge.ts';
import { resultOf } from '../../../src/records/result.ts';
import { summarise } from '../../../src/records/summary.ts';
import { rows } from '../../support/data.ts';
import { loss, played, reset, times, vegas, win } from './samples.ts';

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
    expect(planRestore(holding([], [game]), device).arrivals).toMatchObject(arrivals);
  });

  const long = played(`deal=2&moves=${Array(10).fill('s').join('.')}`, { id: 'long' });

  test.each([
    ['one card was turned in each of two games', holding([loss({ moves: 1 })], [other]), true],
    ['a game was won, and one is well under way', holding([win()], [long]), false],
  ])('presets the backup’s game and settings or not where %s', (_, device, isPreset) => {
    expect(planRestore(holding([win()], [game]), device)).toMatchObject({
      isFresh: isPreset,
      arrivals: [{ isPreferred: isPreset }],
    });
  });

  const daily = { ...game, id: 'daily', kind: { name: 'daily', date: '2027-03-10' } };

  test.each([
    ['a new device', 'ordinary', [], 'ordinary'],
    ['a new device', 'daily', [played('deal=2')], 'daily'],
    ['a device that has only been tried', 'daily', [other], 'daily'],
    ['a device with a game well under way on the table', 'daily', [long], undefined],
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
    expect(planRestore(holding([loss({ id: 'ours' })]), here)).toMatchObject({
      finished: [],
      entries: [],
    });
  });

  test('counts the games that the backup shows and a reset hides here', () => {
    const [shared, own, ours] = [win(), win(), reset('statistics')];
    expect(planRestore(holding([shared]), holding([shared, own, ours])).hidden).toBe(1);
    expect(planRestore(holding([shared, ours]), holding([shared, own, ours])).hidden).toBe(0);
  });
});

describe('a restore', () => {
  const after = (...logs) => summarise(toLog(merged(...logs)));

  test('leaves the bank and the statistics that another device has reset', () => {
    const here = [vegas('win', 208), ...times(6, () => win())];
    const there = [...here, reset('bank'), reset('statistics')];
    expect(after(here, there)).toEqual(summarise(toLog(here)));
  });

  test('leaves a reset that another device has undone, unless the player asks', () => {
    const games = [vegas('win', 208), win()];
    const here = [...games, reset('bank'), reset('statistics')];
    expect(after(here, games)).toMatchObject({ tally: { played: 0 }, bank: 0 });
    expect(after(here, games, true)).toEqual(summarise(toLog(games)));
  });

  test('brings a new game hidden or shown as the backup had it', () => {
    const there = [win(), reset('statistics'), loss()];
    expect(after([], there)).toEqual(summarise(toLog(there)));
    expect(after([win({ id: 'own', at: 0 })], there).tally).toMatchObject({ played: 2, won: 1 });
  });

  test('keeps this device’s result of a game that both have won', () => {
    const [theirs, ours] = [win({ id: 'same', seconds: 900 }), win({ id: 'same', seconds: 90 })];
    expect(after([ours], [theirs]).tally.bests.seconds).toBe(90);
  });

  test('takes away no record, streak or achievement with games that fall in between', () => {
    const [earlier, first, second] = [win({ deal: 9e8 }), loss({ deal: 9e8 }), win()];
    const [between, third, fourth] = [loss(), win({ deal: 9e8, seconds: 90 }), win()];
    const fast = win({ deal: between.deal, seconds: 50 });
    const log = merged([first, second, third, fourth, fast], [earlier, between]);
    // The same holds on a new device that is set up from this one.
    for (const { tally, achieved } of [summarise(toLog(log)), after([], log)]) {
      expect(tally).toMatchObject({ played: 7, streak: 4, bestStreak: 4, bests: { seconds: 50 } });
      expect(achieved.comeback.earnedOn && achieved.quick.earnedOn).toBe('2027-03-10');
    }
    expect(after([first, third], [earlier]).achieved.comeback.earnedOn).toBe('2027-03-10');
  });
});
