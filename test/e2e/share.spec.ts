import { makeBoard } from '../../src/engine/board-writer.ts';
import { fixture } from '../fixtures/fixtures.ts';
import { recordOf, stepOf } from '../support/data.ts';
import { ALMOST_WON, openWith, playLastMove, storedResults } from '../support/records.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

const DEAL = 'deal=1&draw=3&scoring=vegas';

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

test('a win goes to a friend as a challenge, and both results are shown', async ({
  table,
  page,
  browser,
}) => {
  await openWith(table, { ordinary: ALMOST_WON.saved });
  await addShareSheet(page);
  await playLastMove(table);
  await table.choice('Share').click();
  await table.choice('Share link').click();
  const { url, text } = await page.evaluate(() => window.shared);
  const [{ score, seconds, line }] = await storedResults(page);
  expect(text).toBe('I won Klondike deal 502. Can you do better?');
  expect(url).toBe(`${table.url}#deal=502&draw=1&scoring=standard&moves=${line}&time=${seconds}`);

  const friend = new Table(await browser.newPage(), table.url);
  await friend.open(url.split('#')[1]);
  await expect(friend.dialog).toContainText(score.toLocaleString('en-GB'));
  await friend.choice('Play').click();
  await friend.sheetClosed();
  await friend.rush(stepOf('deal=502').position, recordOf(url).moves);
  const scores = friend.dialog.getByRole('row', { name: 'Score' }).getByRole('cell');
  await expect(scores.last()).toHaveText(score.toLocaleString('en-GB'));
  await expect(friend.dialog).toContainText('Challenge accepted');
  expect(await storedResults(friend.page)).toMatchObject([{ kind: 'win', challenge: { score } }]);
  await friend.page.close();
});

test('the deal, the position and the board go to the clipboard', async ({ table }) => {
  await table.open(DEAL);
  const position = await table.rush(stepOf(DEAL).position, ['AS-f', 's']);
  await table.menu('Share', 'Copy link');
  await copied(table).toBe(`${table.url}#${DEAL}`);
  await table.dialog.getByRole('radio', { name: 'This position' }).check();
  await table.choice('Copy link').click();
  await copied(table).toBe(`${table.url}#${DEAL}&moves=AS-f.s`);
  await table.choice('Copy the board as text').click();
  await copied(table).toBe(`${makeBoard(position)}\n`);
  await table.closeSheet();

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
  expect(await page.evaluate(() => [window.shared.url, window.copy])).toEqual([
    `${table.url}#${DEAL}`,
    undefined,
  ]);
  await addShareSheet(page, 'NotAllowedError');
  await table.choice('Share link').click();
  await expect.poll(() => page.evaluate(() => window.copy)).toBe(`${table.url}#${DEAL}`);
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
  await expect(linkOf(table)).toBeFocused();
  const selected = ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd);
  expect(await linkOf(table).evaluate(selected)).toBe(
    `${table.url}#deal=502&draw=1&scoring=standard&moves=${win.line}&time=200`,
  );
});
