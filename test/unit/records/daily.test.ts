import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { localDate } from '../../../src/platform/calendar.ts';
import { dayThatSaves, longestRun, monthProgress, streakOn } from '../../../src/records/daily.ts';
import { trophiesOf } from '../../../src/features/daily/trophies.ts';
import { toLog } from '../../../src/records/log.ts';
import { summarise } from '../../../src/records/summary.ts';
import { formatDate } from '../../../src/text/format.ts';
import { dailyWin, loss, reset, times } from './samples.ts';

const run = (from, length, facts) => times(length, (day) => dailyWin(addDays(from, day), facts));
const runsOf = (results) => summarise(toLog(results)).dailyRuns;
const daysOf = (results) => summarise(toLog(results)).dailyDays;

afterEach(() => vi.unstubAllEnvs());

describe('the Daily streak', () => {
  test.each([
    ['2028-03-01', 3, undefined],
    ['2028-03-02', 3, undefined],
    ['2028-03-03', 3, '2028-03-02'],
    ['2028-03-04', 0, undefined],
  ])('over a leap day, seen on %s, is %i, and is saved by %s', (today, streak, saving) => {
    const runs = runsOf(run('2028-02-28', 3));
    expect([streakOn(runs, today), dayThatSaves(runs, today)]).toEqual([streak, saving]);
  });

  test.each([
    ['won the next day', { date: '2027-01-01' }, 1],
    ['won two days later', { date: '2027-01-02' }, 0],
    ['begun and won the next day', { startedOn: '2027-01-01', date: '2027-01-01' }, 1],
    ['begun the day before', { startedOn: '2026-12-30' }, 1],
  ])('takes a deal %s as a streak of %i', (_, facts, streak) => {
    const results = [dailyWin('2026-12-31', facts)];
    expect(streakOn(runsOf(results), '2027-01-02')).toBe(streak);
    expect(longestRun(daysOf(results))).toBe(1);
  });

  test('holds all day when today’s deal is won before yesterday’s', () => {
    const today = '2027-03-02';
    const [before, todays] = [run('2027-02-24', 5), dailyWin(today)];
    const yesterdays = dailyWin('2027-03-01', { date: today });
    const seen = [before, [...before, todays], [...before, todays, yesterdays]]
      .map(runsOf)
      .map((runs) => [streakOn(runs, today), dayThatSaves(runs, today)]);
    expect(seen).toEqual([
      [5, '2027-03-01'],
      [5, '2027-03-01'],
      [7, undefined],
    ]);
  });

  test('is not mended by a past day, nor broken by a lost try, a second win or a reset', () => {
    const later = { startedOn: '2027-01-06', date: '2027-01-06' };
    const results = [
      ...run('2027-01-01', 2),
      loss({ daily: '2027-01-04', startedOn: '2027-01-04' }),
      ...run('2027-01-04', 2),
      dailyWin('2027-01-03', later),
      dailyWin('2027-01-04', later),
      reset('statistics'),
    ];
    expect(streakOn(runsOf(results), '2027-01-06')).toBe(2);
    expect(longestRun(daysOf(results))).toBe(5);
  });

  test('joins two runs when the day between them comes from another device', () => {
    const results = [...run('2027-01-01', 2), ...run('2027-01-04', 2), dailyWin('2027-01-03')];
    expect(streakOn(runsOf(results), '2027-01-05')).toBe(5);
  });

  test('takes no notice of days won with the clock far ahead', () =>
    expect(streakOn(runsOf(run('2028-01-01', 9)), '2027-01-05')).toBe(0));

  /** Version 1.0.0 wanted the first move on the deal's date, and a run that reached yesterday. */
  function streakOfVersion1(results, today) {
    const counts = (date) =>
      results.some(
        (win) => win.daily === date && win.startedOn === date && win.date <= addDays(date, 1),
      );
    const from = counts(today) ? today : addDays(today, -1);
    const reach = (step, date) => (counts(date) ? 1 + reach(step, addDays(date, step)) : 0);
    return counts(from) ? reach(-1, from) + reach(1, addDays(from, 1)) : 0;
  }

  test('is never shorter than version 1.0.0 showed', () => {
    const day = fc.integer({ min: 0, max: 9 }).map((days) => addDays('2027-12-27', days));
    const delay = fc.constantFrom(0, 0, 0, 1, 2, -1);
    const result = fc
      .tuple(day, delay, delay)
      .map(([daily, begun, won]) =>
        dailyWin(daily, { startedOn: addDays(daily, begun), date: addDays(daily, won) }),
      );
    fc.assert(
      fc.property(fc.array(result, { maxLength: 25, size: 'max' }), day, (results, today) => {
        const earlier = streakOfVersion1(results, today);
        expect(streakOn(runsOf(results), today)).toBeGreaterThanOrEqual(earlier);
      }),
      { seed: 17, numRuns: 150 },
    );
  });

  test.each([
    ['just after midnight', '2027-03-01', 'Europe/Berlin', '2027-03-02T00:00:05+01:00', 2],
    ['in the last minute', '2027-03-01', 'Europe/Berlin', '2027-03-02T23:59:59+01:00', 2],
    ['a moment too late', '2027-03-01', 'Europe/Berlin', '2027-03-03T00:00:00+01:00', 0],
    ['as a day of 23 hours ends', '2027-03-13', 'America/New_York', '2027-03-14T23:59-04:00', 2],
    ['just after that day', '2027-03-13', 'America/New_York', '2027-03-15T00:00-04:00', 0],
    ['as a day of 25 hours ends', '2027-11-06', 'America/New_York', '2027-11-07T23:59-05:00', 2],
    ['on a day with no midnight', '2027-09-04', 'America/Santiago', '2027-09-05T04:00Z', 2],
    ['after a flight east', '2027-12-31', 'Pacific/Kiritimati', '2028-01-01T23:00+14:00', 2],
    ['after a flight west', '2027-06-10', 'Pacific/Honolulu', '2027-06-09T23:00-10:00', 2],
    ['two dates to the west', '2027-06-10', 'Pacific/Pago_Pago', '2027-06-10T00:30+14:00', 2],
  ])('with a second day won %s', (_, daily, zone, moment, streak) => {
    vi.stubEnv('TZ', zone);
    const date = localDate(Date.parse(moment));
    const results = [dailyWin(addDays(daily, -1)), dailyWin(daily, { date })];
    expect(streakOn(runsOf(results), date)).toBe(streak);
  });
});

describe('a month’s trophy', () => {
  test.each([
    [9, []],
    [10, [['2027-04', 'bronze']]],
    [19, [['2027-04', 'bronze']]],
    [20, [['2027-04', 'silver']]],
    [30, [['2027-04', 'gold']]],
  ])('for %i days is %j', (days, trophies) =>
    expect(trophiesOf(daysOf(run('2027-04-01', days)))).toEqual(trophies),
  );

  test('in gold needs every day, late or not, and a leap day too', () => {
    const short = [...run('2027-12-02', 30), ...run('2028-01-01', 59, { date: '2028-06-01' })];
    expect(trophiesOf(daysOf(short))).toEqual([
      ['2027-12', 'silver'],
      ['2028-01', 'gold'],
      ['2028-02', 'silver'],
    ]);
    expect(monthProgress(daysOf(short), '2028-02')).toEqual({ won: 28, of: 29 });
    const whole = daysOf([...short, dailyWin('2028-02-29'), dailyWin('2027-12-01')]);
    expect(trophiesOf(whole).map(([, metal]) => metal)).toEqual(['gold', 'gold', 'gold']);
  });

  test('counts only the days of its month', () => {
    const days = daysOf([
      ...run('2027-03-30', 4),
      ...run('2027-04-29', 5),
      ...run('2027-07-01', 2),
    ]);
    expect(monthProgress(days, '2027-04')).toEqual({ won: 4, of: 30 });
  });
});

describe('a local date', () => {
  test.each([
    ['Pacific/Kiritimati', '2027-03-09T10:00:00Z', '2027-03-10'],
    ['Pacific/Pago_Pago', '2027-03-11T10:59:00Z', '2027-03-10'],
    ['Asia/Kathmandu', '2027-03-09T18:15:00Z', '2027-03-10'],
    ['America/New_York', '2027-03-15T03:59:00Z', '2027-03-14'],
    ['America/New_York', '2027-11-08T04:59:00Z', '2027-11-07'],
  ])('in %s at %s is %s, and is shown as that', (zone, moment, date) => {
    vi.stubEnv('TZ', zone);
    expect(localDate(Date.parse(moment))).toBe(date);
    expect(formatDate(date, { day: '2-digit' })).toBe(date.slice(8));
  });
});
