import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { toLog } from '../../../src/records/log.ts';
import { summarise, winNews } from '../../../src/records/summary.ts';
import { describeWinNews } from '../../../src/text/records.ts';
import { dailyWin, loss, reset, times, vegas, win } from './samples.ts';

const days = (count, from = '2027-01-01') => times(count, (day) => dailyWin(addDays(from, day)));

describe('the news of a win', () => {
  function news(entries) {
    const log = toLog(entries);
    const last = log.find(({ id }) => id === entries.at(-1).id);
    return describeWinNews(winNews(summarise(log.filter((entry) => entry !== last)), last));
  }

  test('names the records that fell, and not one that was equalled', () => {
    expect(news([win(), win({ seconds: 399, score: 601 })])).toEqual([
      'Your best score in Draw 1 · Standard',
      'Your best time in Draw 1 · Standard',
      '2 wins in a row',
    ]);
  });

  test('compares only games with the same rules, since the last reset', () => {
    const earlier = [win(), reset('statistics'), win({ rules: { draw: 3 } }), loss()];
    expect(news([...earlier, win({ seconds: 300 })])).toEqual([]);
  });

  test('names no record for a Replay', () => {
    expect(news([win(), loss(), win({ seconds: 5 })]).join()).toContain('Your best time');
    expect(news([win(), loss(), win({ seconds: 5, aids: ['restart'] })])).toEqual([]);
  });

  test('gives the Daily streak, and an achievement that a lost game earned', () => {
    expect(news([...days(1), vegas('loss', 8), dailyWin('2027-01-02')])).toEqual([
      'Daily streak: 2',
      'New achievement: In the black',
    ]);
  });
});
