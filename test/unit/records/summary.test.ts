import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { toLog } from '../../../src/records/log.ts';
import { summarise, winNews } from '../../../src/records/summary.ts';
import { dailyWin, loss, reset, times, vegas, win } from './samples.ts';

const days = (count, from = '2027-01-01') => times(count, (day) => dailyWin(addDays(from, day)));

describe('the news of a win', () => {
  function news(entries) {
    const log = toLog(entries);
    const last = log.find(({ id }) => id === entries.at(-1).id);
    return winNews(summarise(log.filter((entry) => entry !== last)), last);
  }

  test('names the records that fell, and not one that was equalled', () => {
    expect(news([win(), win({ seconds: 399, score: 601 })])).toMatchObject({
      records: ['score', 'seconds'],
      streak: 2,
    });
  });

  test('compares only games with the same rules, since the last reset', () => {
    const earlier = [win(), reset('statistics'), win({ rules: { draw: 3 } }), loss()];
    expect(news([...earlier, win({ seconds: 300 })]).records).toEqual([]);
  });

  test('names no record after a Restart', () => {
    expect(news([win(), loss(), win({ seconds: 5 })]).records).toEqual(['seconds']);
    expect(news([win(), loss(), win({ seconds: 5, aids: ['restart'] })]).records).toEqual([]);
  });

  test('gives the Daily streak, and an achievement that a lost game earned', () => {
    expect(news([...days(1), vegas('loss', 8), dailyWin('2027-01-02')])).toMatchObject({
      dailyStreak: 2,
      achievements: ['vegas-profit'],
    });
  });
});
