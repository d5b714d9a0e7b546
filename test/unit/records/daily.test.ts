import { afterEach, describe, expect, test, vi } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { localDate } from '../../../src/platform/calendar.ts';
import { dailyRecord } from '../../../src/records/daily.ts';
import { formatDate } from '../../../src/text/format.ts';
import { dailyWin, loss, times } from './samples.ts';

const run = (from, length) => times(length, (day) => dailyWin(addDays(from, day)));

describe('the Daily streak', () => {
  test.each([
    ['2028-03-01', 3],
    ['2028-03-02', 3],
    ['2028-03-03', 0],
  ])('over a leap day, seen on %s, is %i', (today, streak) => {
    expect(dailyRecord(run('2028-02-28', 3), today)).toMatchObject({ streak, bestStreak: 3 });
  });

  test.each([
    ['won the next day', { date: '2027-01-01' }, 'on-time'],
    ['won two days later', { date: '2027-01-02' }, 'late'],
    ['begun the next day', { startedOn: '2027-01-01', date: '2027-01-01' }, 'late'],
    ['begun the day before', { startedOn: '2026-12-30' }, 'late'],
    ['won after flying west over the date line', { date: '2026-12-30' }, 'on-time'],
  ])('takes a deal %s', (_, facts, status) => {
    const { days, bestStreak } = dailyRecord([dailyWin('2026-12-31', facts)], '2027-01-01');
    expect([...days]).toEqual([['2026-12-31', status]]);
    expect(bestStreak).toBe(status === 'on-time' ? 1 : 0);
  });

  test('is not mended by a past day, nor broken by a lost try or a second win', () => {
    const later = { startedOn: '2027-01-05', date: '2027-01-05' };
    const results = [
      ...run('2027-01-01', 2),
      loss({ daily: '2027-01-04', startedOn: '2027-01-04' }),
      ...run('2027-01-04', 2),
      dailyWin('2027-01-03', later),
      dailyWin('2027-01-04', later),
    ];
    const { streak, days } = dailyRecord(results, '2027-01-05');
    expect([streak, days.size, days.get('2027-01-04')]).toEqual([2, 5, 'on-time']);
  });

  test('joins two runs when the day between them comes from another device', () => {
    const results = [...run('2027-01-01', 2), ...run('2027-01-04', 2), dailyWin('2027-01-03')];
    expect(dailyRecord(results, '2027-01-05').streak).toBe(5);
  });
});

describe('a local date', () => {
  afterEach(() => vi.unstubAllEnvs());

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
