import { makeBoard } from '../../src/engine/board-writer.ts';
import { parseOpening } from '../../src/engine/opening.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { fixture } from '../fixtures/fixtures.ts';
import { stepOf } from '../support/data.ts';
import { ALMOST_WON, openWith, playLastMove, stored, storedResults } from '../support/records.ts';
import { Table } from '../support/table.ts';
import { WON_GAME } from '../support/won-game.ts';
import { expect, test } from './fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const DEAL = 'deal=1&draw=3&scoring=vegas';
const SHARED = `start&${DEAL}&passes=unlimited&foundations=any`;

const linkOf = (table) => table.dialog.getByRole('textbox', { name: 'Link' });
const copied = ({ page }) => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));

/** Gives the page a share sheet, which keeps what it is sent or fails with an error of this name. */
const addShareSheet = (page, error) =>
  page.evaluate((error) => {
    navigator.share = async (data) => {
      window.shared = data;
      if (error) throw new DOMException('Not shared', error);
    };
  }, error);

/** What the page last gave its share sheet, and the part of that link after `#`. */
async function lastShared({ page }) {
  const { text } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  await page.evaluate(() => delete window.shared);
  return { text, link: text.split('#')[1] };
}

const row = (table, name) => table.dialog.getByRole('row', { name }).getByRole('cell');

test('a win goes to a friend, whose answer comes back, and both keep the tally', async ({
  table: ana,
  browser,
}) => {
  const NAME = '<img src=x>Ana';
  await openWith(ana, { ordinary: ALMOST_WON.saved });
  await addShareSheet(ana.page);
  await playLastMove(ana);
  await ana.choice('Share').click();
  await ana.dialog.getByLabel('Your name').fill(NAME);
  await ana.choice('Share result').click();
  const challenge = await lastShared(ana);
  const [{ score, line }] = await storedResults(ana.page);
  expect(challenge.text).toMatch(
    /^Klondike · Deal 502 · Draw 1\n3:2\d · \d+ moves.* · Score [\d,]+\nWithout help\n/,
  );
  expect(challenge.link).toMatch(/^play=[\da-z]{20,144}$/);
  const saving = ana.page.waitForEvent('download');
  await ana.choice('Save picture').click();
  expect((await saving).suggestedFilename()).toBe('klondike-502.jpg');
  await expect(ana.dialog.getByRole('img')).toHaveJSProperty('naturalWidth', 1200);
  await ana.closeSheet();

  const ben = new Table(await browser.newPage(), ana.url);
  await ben.open(challenge.link.slice(0, -5));
  await expect(ben.notice).toContainText('cut off');
  await ben.open(challenge.link);
  await addShareSheet(ben.page);
  await expect(ben.dialog.getByRole('heading')).toContainText(NAME);
  await expect(ben.dialog).toContainText(score.toLocaleString('en-GB'));
  await ben.closeSheet();
  await ben.notice.getByRole('button', { name: 'Friends' }).click();
  await ben.dialog.getByRole('button', { name: 'Deal 502' }).first().click();
  await ben.choice('Play').click();
  await ben.sheetClosed();
  const [first, ...rest] = line.split('.');
  const position = await ben.rush(stepOf('deal=502').position, [first]);
  await ben.open(challenge.link);
  await ben.choice('Continue').click();
  await ben.sheetClosed();
  // A win in 30 seconds or less has no time bonus, so the same moves lose on score.
  await ben.page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await ben.rush(position, rest);
  await expect(ben.dialog).toContainText(/Ana.? beat you.*On score/s);
  await expect(ben.dialog.getByRole('heading')).toHaveCount(1);
  await expect(ben.dialog.locator('.primary')).toHaveCount(1);
  await ben.choice('Share').click();
  await expect(ben.choice('Copy answer')).toBeVisible();
  await ben.dialog.getByLabel('Your name').fill('Ben');
  await ben.choice('Send answer').click();
  const answer = await lastShared(ben);
  await ben.closeSheet();
  await ben.menu('Friends');
  await expect(row(ben, 'Ana')).toHaveText(['0', '1', '0']);
  await ben.page.close();

  await ana.open(answer.link);
  await expect(ana.dialog).toContainText(/You beat .?Ben/);
  await expect(row(ana, 'Score').first()).toHaveText(score.toLocaleString('en-GB'));
  await ana.closeSheet();
  await ana.menu('Friends');
  await expect(row(ana, 'Ben')).toHaveText(['1', '0', '0']);
  await ana.dialog.getByRole('button', { name: /^Remove/ }).click();
  await expect(row(ana, 'Ben')).toHaveCount(0);
  await ana.closeSheet();
  await ana.menu('Friends');
  await expect(ana.dialog).toContainText('Their challenges wait here');

  await ana.closeSheet();
  await ana.open(challenge.link);
  await expect(ana.dialog.getByRole('heading')).toHaveText('Your own win');

  const onlooker = new Table(await browser.newPage(), ana.url);
  await onlooker.open(answer.link);
  await expect(onlooker.dialog).toContainText(/A match between friends.*Ana.? won\./s);
  await expect(onlooker.choice('Watch')).toBeHidden();
  await onlooker.choice('Play').click();
  await onlooker.shows(stepOf('deal=502').position);
  await onlooker.page.close();
});

test('the deal, the position and the board go to the clipboard', async ({ table }) => {
  await table.open(DEAL);
  const position = await table.rush(stepOf(DEAL).position, ['AS-f', 's']);
  await table.menu('Share', 'Copy link');
  await copied(table).toBe(`${table.url}#${SHARED}&end`);
  await table.dialog.getByRole('radio', { name: 'My game so far' }).check();
  await table.choice('Copy link').click();
  await copied(table).toBe(`${table.url}#${SHARED}&moves=AS-f.s&end`);
  await table.choice('Copy the board as text').click();
  await expect(table.dialog).toContainText('This counts as help');
  await copied(table).not.toContain('Talon');
  await table.choice('Copy the board as text').click();
  await copied(table).toBe(`${makeBoard(position)}\n`);
  await expect(table.notice).toContainText('Board copied.');
  await table.sheetClosed();
  await table.saved();
  expect(Object.fromEntries(await stored(table.page, 'klondike')).ordinary.aids).toEqual(['board']);

  await table.menu('Open a deal');
  await table.dialog.getByRole('textbox').fill(makeBoard(position));
  await table.choice('Play').click();
  await table.choice('Open').click();
  await expect(table.stat('moves')).toHaveText('0');
  await table.shows(position);
  await table.sheetClosed();
  await table.menu('Share');
  await expect(table.dialog).toContainText('it has no link');
});

test('a share sheet that is cancelled copies nothing, and one that fails copies', async ({
  table,
  page,
}) => {
  await table.open(DEAL);
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copy = text)));
  await addShareSheet(page, 'AbortError');
  await table.menu('Share', 'Share link');
  expect(await page.evaluate(() => [window.shared.text, window.copy])).toEqual([
    `Try Klondike deal 1.\n${table.url}#${SHARED}&end`,
    undefined,
  ]);
  await addShareSheet(page, 'NotAllowedError');
  await table.choice('Share link').click();
  await expect.poll(() => page.evaluate(() => window.copy)).toBe(`${table.url}#${SHARED}&end`);
});

test('with no clipboard, the link of a past win is selected to copy by hand', async ({
  table,
  page,
}) => {
  const win = fixture('results-1').at(-1);
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openWith(table, { results: [win] });
  await table.menu('Statistics');
  await table.dialog.getByRole('tab', { name: 'History' }).click();
  await table.dialog.getByRole('button', { name: 'Deal 502' }).click();
  await table.choice('Share').click();
  await table.choice('Copy result').click();
  await expect(linkOf(table)).toBeFocused();
  const selected = ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd);
  const { link } = parseOpening(await linkOf(table).evaluate(selected), DEFAULT_RULES).value;
  expect([link.record.moves.join('.'), link.seconds]).toEqual([win.line, 200]);
});

test('the board of a won game is its deal', async ({ table }) => {
  await openWith(table, { ordinary: ALMOST_WON.saved });
  await playLastMove(table);
  await table.choice('Share').click();
  await table.dialog.getByRole('radio', { name: 'The deal' }).check();
  await table.choice('Copy the board as text').click();
  await copied(table).toBe(`${makeBoard(stepOf('deal=502').position)}\n`);
});

test('Play on a challenge’s sheet follows what another tab has done meanwhile', async ({
  table,
  context,
}) => {
  await table.open(`${WON_GAME.link}&moves=${WON_GAME.moves.join('.')}&time=184`);
  await expect(table.choice('Play')).toBeVisible();
  const other = new Table(await context.newPage(), table.url);
  await other.open(DEAL);
  await other.rush(stepOf(DEAL).position, ['s']);
  await expect(table.dialog).toContainText('−$52');
  await table.choice('Play').click();
  await table.shows(WON_GAME.start);
});

test('with no clipboard, a board that the player has agreed to see is shown', async ({ table }) => {
  await table.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await table.open(DEAL);
  await table.menu('Share', 'Copy the board as text');
  await expect(table.dialog).toContainText('This counts as help');
  await table.choice('Copy the board as text').click();
  const field = table.dialog.getByRole('textbox', { name: 'Board text' });
  await expect(field).toHaveValue(makeBoard(stepOf(DEAL).position));
});
