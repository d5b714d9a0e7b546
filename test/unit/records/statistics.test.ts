import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toLog } from '../../../src/records/log.ts';
import { scoreboard } from '../../../src/records/scoreboard.ts';
import { counted, tallyOf, winningTimes, winRates } from '../../../src/records/statistics.ts';
import { summarise } from '../../../src/records/summary.ts';
import { formatRate } from '../../../src/text/records.ts';
import { loss, reset, times, vegas, win } from './samples.ts';

const statistics = (entries, filter = {}) => tallyOf(counted(toLog(entries), filter));
const bankOf = (log) => summarise(log).bank;

describe('statistics', () => {
  test('count games, streaks, bests and the time of all wins', () => {
    const entries = [
      win({ seconds: 100, moves: 130, score: 900 }),
      win({ seconds: 300, moves: 110, score: 700 }),
      loss({ seconds: 1, moves: 1, score: 9999 }),
      win({ seconds: 203, moves: 120, score: 950 }),
    ];
    expect(statistics(entries)).toMatchObject({
      played: 4,
      won: 3,
      streak: 1,
      bestStreak: 2,
      bests: { seconds: 100, moves: 110, score: 950 },
      seconds: 603,
    });
  });

  test.each([
    ['a restarted game', () => [win({ seconds: 5, aids: ['restart'] })]],
    ['a deal won before', () => [win({ deal: 9e8 }), win({ deal: 9e8, seconds: 5 })]],
    ['a deal lost before', () => [loss({ deal: 9e8 }), win({ deal: 9e8, seconds: 5 })]],
    [
      'a deal played before a reset',
      () => [loss({ deal: 9e8 }), reset('statistics'), win({ deal: 9e8, seconds: 5 })],
    ],
  ])('take no record from %s', (_, make) => {
    expect(statistics([...make(), win()]).bests.seconds).toBe(400);
  });

  test('filter by draw, scoring and passes, each with its own streak', () => {
    const entries = [
      win({ rules: { draw: 3 } }),
      loss(),
      win({ rules: { draw: 3, scoring: 'vegas', passes: 3 } }),
    ];
    expect(statistics(entries, { draw: 3 })).toMatchObject({ played: 2, streak: 2 });
    expect(statistics(entries, { scoring: 'standard' })).toMatchObject({ played: 2, streak: 0 });
    expect(statistics(entries, { draw: 1, passes: 3 }).played).toBe(0);
  });

  test('count a game once, and its win over its loss, in any order', () => {
    const lost = loss();
    const won = win({ id: lost.id, deal: lost.deal });
    const entries = [lost, won, won, { ...won, at: won.at + 1, score: 1 }];
    fc.assert(
      fc.property(fc.shuffledSubarray(entries, { minLength: 4 }), (shuffled) => {
        expect(toLog(shuffled)).toEqual([
          { ...won, replay: false, comeback: false, hiddenFrom: [] },
        ]);
      }),
    );
  });

  test('start afresh at a reset, which leaves the bank alone, and the other way round', () => {
    const before = [vegas('win', 208), vegas('loss', -37), win()];
    const [ofStatistics, ofBank] = [reset('statistics'), reset('bank')];
    const after = vegas('loss', -52);
    expect(statistics([...before, ofStatistics, after]).played).toBe(1);
    expect(bankOf(toLog([...before, ofStatistics, after]))).toBe(119);
    expect(statistics([...before, ofBank, after]).played).toBe(4);
    expect(bankOf(toLog([...before, ofBank, after]))).toBe(-52);
  });
});

describe('charts', () => {
  test('split the games into stretches of five or more, twelve at most', () => {
    const games = [...times(5, () => loss({ date: '2027-01-01' })), ...times(5, () => win())];
    expect(winRates(statistics(games))).toEqual([
      { from: '2027-01-01', to: '2027-01-01', rate: 0 },
      { from: '2027-03-10', to: '2027-03-10', rate: 1 },
    ]);
    expect(winRates(statistics(games.slice(1)))).toHaveLength(1);
    expect(winRates(statistics(times(500, () => win())))).toHaveLength(12);
  });

  test('give a stretch its first and last dates, whatever order they came in', () => {
    const days = [2, 2, 1, 3, 2, 2, 2, 2, 2, 4];
    const games = days.map((day, index) => (index % 5 ? win : loss)({ date: `2027-01-0${day}` }));
    expect(winRates(statistics(games))).toEqual([
      { from: '2027-01-01', to: '2027-01-03', rate: 0.8 },
      { from: '2027-01-02', to: '2027-01-04', rate: 0.8 },
    ]);
  });

  test('put each win in one band of time', () => {
    const wins = [0, 119, 120, 1199, 1200, 99_999].map((seconds) => win({ seconds }));
    expect(winningTimes(statistics([...wins, loss()])).map((band) => band.wins)).toEqual([
      2, 1, 0, 0, 1, 2,
    ]);
  });

  test('round no rate to all or nothing', () => {
    expect([0, 0.001, 0.999, 1].map(formatRate)).toEqual(['0%', '1%', '99%', '100%']);
  });
});

describe('the scoreboard', () => {
  const log = toLog([
    win({ id: 'old', date: '2026-03-10', score: 900, seconds: 300, moves: 140 }),
    win({ id: 'month', date: '2027-03-01', score: 700, seconds: 100, moves: 150, aids: [] }),
    win({ id: 'today', score: 700, seconds: 90, moves: 160 }),
    win({ id: 'replay', score: 999, seconds: 10, moves: 99, aids: ['restart'] }),
    loss({ score: 5000 }),
  ]);

  test.each([
    [{ by: 'score' }, 'old today month replay'],
    [{ by: 'seconds' }, 'today month old replay'],
    [{ by: 'moves' }, 'old month today replay'],
    [{ period: 'month' }, 'today month replay'],
    [{ period: 'today' }, 'today replay'],
    [{ unaidedOnly: true }, 'month'],
  ])('ranks with %o', (choice, order) => {
    const ranking = { by: 'score', period: 'all', unaidedOnly: false, ...choice };
    const rows = scoreboard(log, ranking, '2027-03-10');
    expect(rows.map(({ id }) => id).join(' ')).toBe(order);
  });
});
