import { fixture } from '../fixtures/fixtures.ts';
import { stepOf } from '../support/data.ts';
import {
  ALMOST_WON,
  expectTotals,
  figureOf,
  openBlank,
  openWith,
  pastResults,
  playLastMove,
  stored,
  storedResults,
} from '../support/records.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

const RESULTS = fixture('results-1');
const WIN = RESULTS.at(-1);
const DEAL_1 = stepOf('deal=1').position;

const tab = (table, name) => table.dialog.getByRole('tab', { name }).click();
const pick = (table, group, name) =>
  table.dialog.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check();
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
    expect(await table.page.locator('[pile^="foundation"] [data-card]').count()).toBeLessThan(52);
    await openBlank(table);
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

test('Statistics filters, ranks and lists games, which can be played again or reviewed', async ({
  table,
}) => {
  await openWith(table, { results: RESULTS });
  await table.menu('Statistics');
  await expect(table.dialog.locator('[data-stat="daily-streak"]')).toHaveText('0');
  await expect(figureOf(table, 'Win rate')).toHaveText('50%');
  await expect(table.dialog).toContainText('On average, a win takes you 3:45.');
  await expect(table.dialog.getByRole('radio')).toHaveCount(0);
  await expect(figureOf(table, 'Best score')).toHaveText('3,675');
  await table.choice('Filter').click();
  await pick(table, 'Scoring', 'Vegas');
  await expect(figureOf(table, 'Best score')).toHaveText('$208');
  await expect(table.dialog.getByRole('button', { name: /^Reset all/ })).toContainText(
    'the scoreboard and the history',
  );
  await pick(table, 'Scoring', 'All');

  await tab(table, 'Scoreboard');
  await expect(rowsOf(table)).toHaveText([/3,675 points/, /\$208/]);
  await table.dialog.getByRole('switch', { name: 'Only wins without help' }).check();
  await expect(rowsOf(table)).toHaveText([/Deal 502/]);
  await rowsOf(table).getByRole('button').click();
  await table.choice('Play this deal').click();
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
  await expect(table.page.locator('coach-panel')).toBeVisible();
  await expect(table.stat('deal')).toHaveText('42');
});

test('a win after Restart says that it sets no record', async ({ table }) => {
  await openWith(table, { ordinary: { ...ALMOST_WON.saved, aids: ['restart'] } });
  await playLastMove(table);
  await table.choice('Details').click();
  await expect(table.dialog).toContainText('this win sets no record');
});

test('a win after Restart counts, and sets no record', async ({ table }) => {
  await openWith(table, { results: [{ ...WIN, aids: ['restart'] }] });
  await table.menu('Statistics');
  await expect(figureOf(table, 'Won')).toHaveText('1');
  await expect(figureOf(table, 'Best time')).toHaveText('–');
  await tab(table, 'History');
  await expect(rowsOf(table)).toHaveText([/Not the first try/]);
});

test('a long history comes a page at a time, and has its charts in words', async ({ table }) => {
  await openWith(table, { results: pastResults(70, '2026-03-10') });
  await table.menu('Statistics');
  await expect(table.dialog.getByText(/^From .* to .*: \d+%$/)).toHaveCount(12);
  await tab(table, 'History');
  await expect(rowsOf(table)).toHaveCount(20);
  for (const count of [40, 60, 70]) {
    await table.choice('Show more').click();
    await expect(rowsOf(table)).toHaveCount(count);
  }
  await expect(rowsOf(table).nth(60).getByRole('button')).toBeFocused();
  await expect(table.choice('Show more')).toBeHidden();
});

test('History is at the same place after Share and Back, and Statistics opens afresh', async ({
  table,
}) => {
  const results = Array.from({ length: 25 }, (_, at) => ({ ...WIN, id: `win-${at}`, at }));
  await openWith(table, { results });
  await table.menu('Statistics');
  await expect(table.dialog.locator('[data-stat="played"]')).toHaveText('25');
  await expect(table.dialog).not.toContainText('bank');
  await tab(table, 'History');
  await table.choice('Filter').click();
  await pick(table, 'Draw', 'Draw 1');
  await table.choice('Show more').click();
  await rowsOf(table).nth(22).getByRole('button').click();
  await table.choice('Share').scrollIntoViewIfNeeded();
  const place = await table.choice('Share').boundingBox();
  await table.choice('Share').click();
  await expect(rowsOf(table)).toHaveCount(0);
  await table.choice('Back').click();
  await expect(table.choice('Share')).toBeFocused();
  expect(await table.choice('Share').boundingBox()).toEqual(place);
  await expect(table.dialog.getByRole('radio', { name: 'Draw 1' })).toBeChecked();
  await table.closeSheet();
  await table.menu('Statistics');
  await expect(table.dialog.locator('[data-stat="played"]')).toHaveText('25');
});

test('an achievement’s notice opens Achievements, where an earlier Sharp eye stays', async ({
  table,
  page,
}) => {
  const facts = [
    { kind: 'solved-puzzle', id: '1', value: { date: '2026-03-10' } },
    { kind: 'report', id: 'sharp', value: { accuracy: 96, mistakes: [], won: true } },
  ];
  await openBlank(table);
  await stored(
    page,
    'klondike-facts',
    facts.map((fact) => [[fact.kind, fact.id], fact]),
  );
  const won = { ...ALMOST_WON.saved, done: `${ALMOST_WON.saved.done}.${ALMOST_WON.last}` };
  await openWith(table, { ordinary: won });
  await table.act('New game');
  await table.notice.getByRole('button', { name: 'Achievements' }).click();
  await expect(table.dialog.locator('.medal b')).toHaveText(['Sharp eye', 'Puzzled no more']);
});

test('a game given up is lost, and its Vegas score goes to the bank until a reset, which can be undone', async ({
  table,
}) => {
  await table.open('deal=1&scoring=vegas');
  await table.set({ showBank: true, scoring: 'vegas' });
  await table.rush(stepOf('deal=1&scoring=vegas').position, ['AS-f']);
  await table.action('New game').click();
  await table.choice('New game').click();
  await expect(table.stat('bank')).toHaveText('−$47');
  await table.sheetClosed();
  await table.menu('Statistics');
  await table.dialog.getByRole('button', { name: 'Reset the bank' }).dblclick();
  await expect(figureOf(table, 'Vegas bank')).toHaveText('$0');
  await table.closeSheet();
  await expect(table.stat('bank')).toHaveText('$0');
  await table.reload();
  await table.menu('Statistics', 'Undo');
  await expect(figureOf(table, 'Vegas bank')).toHaveText('−$47');
  await expect(figureOf(table, 'Played')).toHaveText('1');
  await expect(table.choice('Undo')).toBeHidden();
});

test('“Today” on the scoreboard moves on at midnight', async ({ table, context }) => {
  await context.clock.install({ time: new Date(2027, 2, 10, 23, 50) });
  await openWith(table, { results: [WIN] });
  await table.menu('Statistics');
  await tab(table, 'Scoreboard');
  await table.choice('Filter').click();
  await pick(table, 'Period', 'Today');
  await expect(rowsOf(table)).toHaveCount(1);
  await context.clock.fastForward('11:00');
  await expect(table.dialog).toContainText('No wins here yet.');
});
