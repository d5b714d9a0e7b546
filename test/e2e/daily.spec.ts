import { almostWonDaily, dailyOf, savedDailyWin, savedDailyWins } from '../support/dailies.ts';
import { stepOf } from '../support/data.ts';
import { ALMOST_WON, expectTotals, openWith } from '../support/records.ts';
import { expect, test } from './fixtures.ts';

test.use({ timezoneId: 'America/Los_Angeles' });

const offerOf = ({ notice }) => notice.getByRole('button', { name: 'Daily deal' });
const dayOf = ({ dialog }, name) => dialog.getByRole('grid').getByRole('button', { name });

test('today’s win says when yesterday’s deal is still needed, and leads to it', async ({
  table,
  context,
}) => {
  const { saved, link, moves } = almostWonDaily('2027-03-01');
  await context.clock.setFixedTime('2027-03-01T12:00-08:00');
  await openWith(table, { daily: saved, results: savedDailyWins('2027-02-26', 2) });
  await table.rush(stepOf(link).position, moves.slice(-1));
  await expect(table.dialog).toContainText(/You won!.*Your streak ends tonight/s);
  await table.choice('Play yesterday’s deal').click();
  await table.shows(dailyOf('2027-02-28').start);
});

test('yesterday’s deal saves the streak and earns a trophy, and a won day stays won', async ({
  table,
  context,
}) => {
  const { saved, link, moves } = almostWonDaily('2027-02-28');
  const results = [
    ...savedDailyWins('2027-02-01', 27),
    savedDailyWin('2027-03-01', dailyOf('2027-03-01')),
  ];
  await context.clock.setFixedTime('2027-03-01T23:50-08:00');
  await openWith(table, { daily: saved, results });
  await table.menu('Daily deal');
  await expect(table.dialog).toContainText('27-day streak');
  await expect(table.dialog).toContainText('Your streak ends tonight');
  await table.choice('Continue yesterday’s deal').click();
  await table.sheetClosed();
  await table.rush(stepOf(link).position, moves.slice(-1));
  await expect(table.dialog).toContainText('29-day streak');
  await table.closeSheet();

  await table.menu('Daily deal');
  await expect(table.dialog).toContainText(/Won.*3:07.*29-day streak/s);
  await expect(table.dialog.getByRole('list', { name: 'Trophies' })).toHaveText(
    /Gold trophy\s+Feb 2027/,
  );
  await table.choice('Previous month').click();
  await expect(table.dialog).toContainText('28 of 28');
  await dayOf(table, '28 February 2027: Won in time').click();
  await table.choice('Details').click();
  await table.choice('Practice').click();
  await table.shows(dailyOf('2027-02-28').start);
  await table.sheetClosed();
  await table.rush(dailyOf('2027-02-28').start, ['s']);
  await table.action('New game').click();
  await expect(table.stat('moves')).toHaveText('0');
  await expectTotals(table, 29, 29);
});

test('the way in and the calendar follow the date past midnight', async ({ table, context }) => {
  const today = table.dialog.locator('[aria-current="date"]');
  await context.clock.setFixedTime('2027-03-31T23:59-07:00');
  await openWith(table, { ordinary: ALMOST_WON.saved, results: savedDailyWins('2027-03-30', 2) });
  await table.menu('Streak and trophies');
  await expect(today).toHaveAccessibleName(/31 March 2027/);
  await context.clock.setFixedTime('2027-04-01T00:01-07:00');
  await expect(today).toHaveAccessibleName(/ 1 April 2027/);
  await table.closeSheet();
  await table.reload();
  await expect(table.notice).toContainText('2-day streak · The deal for 1 April is ready.');
  await offerOf(table).click();
  await table.shows(dailyOf('2027-04-01').start);

  await table.menu('Daily deal');
  await today.focus();
  for (const key of ['ArrowRight', 'ArrowUp', 'Enter']) await table.page.keyboard.press(key);
  await table.shows(dailyOf('2027-03-25').start);
});

test('a friend’s link to yesterday’s deal is that Daily, and its card tells of the match', async ({
  table,
  context,
}) => {
  const { number, start, moves } = dailyOf('2027-02-28');
  await context.clock.setFixedTime('2027-03-01T12:00-08:00');
  await table.open(`deal=${number}&moves=${moves.join('.')}&time=40`);
  await table.closeSheet();
  await table.open(`deal=${number}`);
  await table.shows(start);
  await table.rush(start, moves);
  await expect(table.dialog).toContainText(/your friend.*On score.*1-day streak/is);
  await expect(table.dialog.getByRole('heading')).toHaveCount(1);
  await expect(table.dialog.locator('.primary')).toHaveText('Share');
  await expect(table.dialog.locator('daily-week .prize')).toHaveCount(1);
});
