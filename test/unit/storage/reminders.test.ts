import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../src/engine/dates.ts';
import {
  claimBackupReminder,
  isFirstTime,
  noteBackup,
} from '../../../src/features/backup/reminders.ts';

test('something is the first time only once', async () => {
  expect(await Promise.all([isFirstTime('x'), isFirstTime('x')])).toEqual([true, false]);
});

test('a reminder needs 50 games and 60 days since the last one, or since a backup', async () => {
  const isDue = (results, day) => claimBackupReminder({ results, at: day * DAY_MS });
  expect([await isDue(49, 0), await isDue(50, 0)]).toEqual([false, true]);
  expect([await isDue(500, 59), await isDue(99, 500)]).toEqual([false, false]);
  await noteBackup({ results: 60, at: 900 * DAY_MS }, '1972-06-19');
  expect([await isDue(500, 901), await isDue(109, 60)]).toEqual([false, false]);
  // That backup was made with the clock far ahead.
  expect(await isDue(110, 60)).toBe(true);
});
