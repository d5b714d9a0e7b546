import { addDays } from '../../src/engine/dates.ts';
import { dailyDeal } from '../../src/solver/deals/daily.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { fixture } from '../fixtures/fixtures.ts';
import { stepOf } from '../support/data.ts';
import {
  ALMOST_WON,
  expectTotals,
  figureOf,
  openWith,
  pastResults,
  playLastMove,
  storedResults,
} from '../support/records.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

const RESULTS = fixture('results-1');
const WIN = RESULTS.at(-1);
const DEAL_1 = stepOf('deal=1').position;

const tab = (table, name) => table.dialog.getByRole('tab', { name }).click();
const rowsOf = (table) => table.dialog.locator('result-list li');

test('a win is recorded once, through Undo, a reload and a second tab', async ({
  table,
  context,
}) => {
  const slower = { ...WIN, deal: 7, at: 1, seconds: 900, score: 950 };
  await openWith(table, { ordinary: ALMOST_WON.saved, results: [slower] });
  const won = await playLastMove(table);
  await expect(table.dialog).toContainText('Your best time in Draw 1 · Standard');
  await expect(table.dialog).toContainText('2 wins in a row');
  await table.closeSheet();
  await table.page.keyboard.press('Control+z');
  await expect(table.action('Undo')).toBeDisabled();
  await table.saved();
  await table.reload();
  await table.shows(won);

  const second = new Table(await context.newPage(), table.url);
  await second.open();
  await second.action('New game').click();
  await expect(second.stat('moves')).toHaveText('0');
  await expectTotals(second, 2, 2);
  expect(await storedResults(table.page)).toHaveLength(2);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('closing the app during Finish it is a win', async ({ table, context }) => {
    const done = ALMOST_WON.saved.done.split('.').slice(0, -12).join('.');
    await openWith(table, { ordinary: { ...ALMOST_WON.saved, done } });
    // With the timers stopped, the show never gets past its first card.
    await context.clock.install();
    await table.page.getByRole('button', { name: 'Finish it' }).waitFor();
    await context.clock.pauseAt(Date.now() + 600_000);
    await table.page.getByRole('button', { name: 'Finish it' }).click();
    await expect.poll(() => storedResults(table.page)).toMatchObject([{ kind: 'win' }]);
    expect(await table.page.locator('[pile^="foundation"] [data-card]').count()).toBeLessThan(52);
    await table.page.close();
    await context.clock.resume();

    const again = new Table(await context.newPage(), table.url);
    await again.open();
    await expectTotals(again, 1, 1);
  });
});

test('a game killed under a sheet is the same next week, and no time passed', async ({
  table,
  context,
}) => {
  await context.clock.install({ time: '2027-03-10T12:00Z' });
  await table.open('deal=1');
  await context.clock.pauseAt('2027-03-10T13:00Z');
  const first = await table.rush(DEAL_1, ['AS-f']);
  const second = await table.rush(first, ['s']);
  await context.clock.fastForward(65_000);
  await table.menu('Settings');
  await context.clock.fastForward(600_000);
  // The table cannot be played while its clock is stopped.
  await table.pile('stock').dispatchEvent('click');
  await table.saved();
  await table.page.close();

  await context.clock.setSystemTime('2027-03-17T12:00Z');
  const again = new Table(await context.newPage(), table.url);
  await again.page.goto(table.url);
  await again.shows(second);
  await expect(again.stat('time')).toHaveText('1:05');
  await again.action('Undo').click();
  await again.shows(first);
  expect(await storedResults(again.page)).toEqual([]);
});

const NIGHTS = {
  'as the clocks go forward': {
    date: '2027-03-13',
    begun: ['America/New_York', '2027-03-13T23:58-05:00'],
    won: ['America/New_York', '2027-03-14T03:03-04:00'],
    shown: '14 Mar 2027',
  },
  'at 00:03, far east of UTC': {
    date: '2027-12-31',
    begun: ['Pacific/Kiritimati', '2027-12-31T23:58+14:00'],
    won: ['Pacific/Kiritimati', '2028-01-01T00:03+14:00'],
    shown: '1 Jan 2028',
  },
  'after a flight to far west of UTC': {
    date: '2027-06-10',
    begun: ['Asia/Tokyo', '2027-06-10T00:30+09:00'],
    won: ['Pacific/Honolulu', '2027-06-09T23:00-10:00'],
    shown: '9 Jun 2027',
  },
};

for (const [name, { date, begun, won, shown }] of Object.entries(NIGHTS)) {
  test(`a Daily deal won ${name} counts for its own date`, async ({ table, context, page }) => {
    const session = await context.newCDPSession(page);
    const travel = async ([timezoneId, time]) => {
      await session.send('Emulation.setTimezoneOverride', { timezoneId });
      await context.clock.setFixedTime(time);
    };
    const eve = addDays(date, -1);
    const start = stepOf(`deal=${dailyDeal(date)}`).position;
    const [first, ...rest] = shorten(start, solve(start).line);
    await travel(begun);
    await openWith(table, { results: [{ ...WIN, at: 1, daily: eve, startedOn: eve, date: eve }] });
    await table.menu('Daily deal');
    await table.shows(start);
    const position = await table.rush(start, [first]);
    await travel(won);
    await table.rush(position, rest);
    await expect(table.dialog).toContainText('Daily streak: 2');
    await table.closeSheet();

    await table.menu('Daily calendar');
    await expect(figureOf(table, 'Streak')).toHaveText('2');
    await table.closeSheet();
    await table.menu('Statistics');
    await tab(table, 'History');
    await expect(rowsOf(table).first().getByText(shown, { exact: true })).toBeVisible();
  });
}

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('the calendar and Daily deal follow the date past midnight', async ({ table, context }) => {
    const today = table.dialog.locator('[aria-current="date"]');
    await context.clock.setFixedTime('2027-03-31T23:59-07:00');
    await table.open();
    await table.menu('Daily calendar');
    await expect(today).toHaveAccessibleName(/31 March 2027/);
    await context.clock.setFixedTime('2027-04-01T00:01-07:00');
    await expect(today).toHaveAccessibleName(/ 1 April 2027/);
    await table.closeSheet();
    await table.menu('Daily deal');
    await table.shows(stepOf(`deal=${dailyDeal('2027-04-01')}`).position);
    await table.sheetClosed();

    await table.menu('Daily calendar');
    await today.focus();
    for (const key of ['ArrowRight', 'ArrowUp', 'Enter']) await table.page.keyboard.press(key);
    await table.shows(stepOf(`deal=${dailyDeal('2027-03-25')}`).position);
  });
});

test('Statistics filters, ranks and lists games, which can be played again or reviewed', async ({
  table,
}) => {
  await openWith(table, { results: RESULTS });
  await table.menu('Statistics');
  await expect(figureOf(table, 'Win rate')).toHaveText('50%');
  await expect(figureOf(table, 'Average time')).toHaveText('3:45');
  await expect(figureOf(table, 'Best score')).toHaveText('3,675');
  await table.dialog.getByLabel('Scoring').selectOption('Vegas');
  await expect(figureOf(table, 'Best score')).toHaveText('208');
  await table.dialog.getByLabel('Scoring').selectOption('All');

  await tab(table, 'Scoreboard');
  await expect(rowsOf(table)).toHaveText([/3,675 points/, /208 points/]);
  await table.dialog.getByRole('switch', { name: 'Unaided wins only' }).check();
  await expect(rowsOf(table)).toHaveText([/Deal 502/]);
  await rowsOf(table).getByRole('button').click();
  await table.choice('Play again').click();
  await table.shows(stepOf('deal=502').position);
  await table.sheetClosed();

  await table.menu('Statistics');
  await tab(table, 'Achievements');
  await expect(table.dialog.getByRole('listitem').filter({ hasText: 'Old hand' })).toContainText(
    '2 of 100',
  );
  await tab(table, 'History');
  await expect(rowsOf(table)).toHaveText([/Won/, /Won/, /Lost/, /Lost/]);
  await rowsOf(table).nth(1).getByRole('button').click();
  await table.choice('Review').click();
  await expect(table.page.locator('playback-bar')).toBeVisible();
  await expect(table.stat('deal')).toHaveText('42');
});

test('a long history comes a page at a time, and has its charts in words', async ({ table }) => {
  await openWith(table, { results: pastResults(30, '2026-03-10') });
  await table.menu('Statistics');
  await expect(table.dialog.getByText(/^From .* to .*: \d+%$/)).toHaveCount(6);
  await tab(table, 'History');
  await expect(rowsOf(table)).toHaveCount(20);
  await table.choice('Show more').click();
  await expect(rowsOf(table)).toHaveCount(30);
  await expect(rowsOf(table).nth(20).getByRole('button')).toBeFocused();
});

test('a game given up is lost, and its Vegas score goes to the bank until a reset', async ({
  table,
}) => {
  await table.open('deal=1&scoring=vegas');
  await table.set({ showBank: true, scoring: 'vegas' });
  await table.rush(stepOf('deal=1&scoring=vegas').position, ['AS-f']);
  await table.action('New game').click();
  await table.choice('New game').click();
  await expect(table.stat('bank')).toHaveText('-47');
  await table.sheetClosed();
  await table.menu('Statistics', 'Reset the bank', 'Cancel');
  await expect(figureOf(table, 'Vegas bank')).toHaveText('-47');
  await table.choice('Reset the bank').click();
  await table.choice('Reset').click();
  await expect(figureOf(table, 'Vegas bank')).toHaveText('0');
  await table.closeSheet();
  await expect(table.stat('bank')).toHaveText('0');
  await expectTotals(table, 1, 0);
});
