import { readFileSync } from 'node:fs';
import { fixture } from '../fixtures/fixtures.ts';
import { expectWhole } from '../support/backups.ts';
import { stepOf } from '../support/data.ts';
import {
  ALMOST_WON,
  expectTotals,
  figureOf,
  openPanel,
  openWith,
  pastResults,
  playLastMove,
  stored,
  storedResults,
} from '../support/records.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

const BACKUP = fixture('backup-1');
const TEXT = JSON.stringify(BACKUP, null, 2);

async function choose(table, text) {
  const chooser = table.page.waitForEvent('filechooser');
  await table.choice('Restore from a backup').click();
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
}

async function restore(table) {
  await table.choice('Restore').click();
  await expect(table.dialog.locator('.remark')).toHaveText('The backup is restored.');
}

async function save(table) {
  const download = table.page.waitForEvent('download');
  await table.choice('Save a backup').click();
  expect((await download).suggestedFilename()).toMatch(/^klondike-backup-[\d-]{10}\.json$/);
  return readFileSync(await (await download).path(), 'utf8');
}

const everything = ({ page }) =>
  Promise.all(
    ['klondike', 'klondike-results', 'klondike-photos'].map((name) => stored(page, name)),
  );

test('a backup restored on a new device, twice, is saved again the same', async ({ table }) => {
  await table.open();
  await table.menu('Statistics', 'Backup and restore');
  await choose(table, `\ufeff${TEXT.replaceAll('\n', '\r\n')}`);
  await expect(table.dialog).toContainText('Backup from 10 March 2027');
  await expect(table.dialog.getByRole('definition')).toHaveText(['4', '4', '2', '1']);
  await restore(table);

  await choose(table, TEXT);
  await expect(figureOf(table, 'Of those, new to this device')).toHaveText('0');
  await expect(table.dialog.locator('restore-form input')).toHaveCount(0);
  await restore(table);
  expectWhole(JSON.parse(await save(table)), BACKUP);
  expect(await stored(table.page, 'klondike-photos')).toEqual([['blue-photo', fixture('photo-1')]]);

  await table.closeSheet();
  await expect(table.page.locator('table-backdrop')).toHaveAttribute('photo');
  await table.reload();
  await table.shows(stepOf('deal=1&moves=s.AS-f.AH-f.s').position);
  await expectTotals(table, 4, 2);
});

for (const [choice, kept] of [
  ['The one on this device', 'deal=7&moves=s'],
  ['The one in the backup', 'deal=1&moves=s.AS-f.AH-f.s'],
]) {
  test(`a second device keeps its results and settings, and “${choice}”`, async ({ table }) => {
    const ordinary = { ...fixture('game-1'), id: 'here', start: 7, done: 's', undone: '' };
    await openWith(table, { ordinary, results: pastResults(3, '2026-03-10') });
    await openPanel(table, 'backup');
    await choose(table, JSON.stringify({ ...BACKUP, games: BACKUP.games.slice(0, 1) }));
    await table.dialog.getByRole('radio', { name: choice }).check();
    await restore(table);
    const { results, settings } = JSON.parse(await save(table));
    expect(results.filter(({ kind }) => kind !== 'reset')).toHaveLength(7);
    expect(settings).toMatchObject({ draw: 1, leftHanded: false });
    await table.closeSheet();
    await table.reload();
    await table.shows(stepOf(kept).position);
    await expect(table.notice).toContainText('Daily deal');
  });
}

test('a restore offers to count the games again that a reset has hidden', async ({ table }) => {
  await openWith(table, { results: pastResults(2, '2026-03-10') });
  await openPanel(table, 'backup');
  const text = await save(table);
  await table.closeSheet();
  await table.menu('Statistics');
  await table.dialog.getByRole('button', { name: 'Reset all statistics' }).click();
  await expect(figureOf(table, 'Played')).toHaveText('0');
  for (const isAsked of [false, true]) {
    await table.choice('Backup and restore').click();
    await choose(table, text);
    const offer = table.dialog.getByRole('switch', { name: /earlier games again.*here: 2/ });
    await expect(offer).not.toBeChecked();
    await offer.setChecked(isAsked);
    await restore(table);
    await table.choice('Back').click();
    await expect(figureOf(table, 'Played')).toHaveText(isAsked ? '2' : '0');
  }
});

test('a download counts as a backup only once the player has found it', async ({ table }) => {
  await table.open();
  await table.menu('Statistics');
  for (const [answer, note] of [
    ['No', /may erase them\. No backup is on record\./],
    ['Yes, it is there', /Last backup: \d/],
  ]) {
    await table.choice('Backup and restore').click();
    await save(table);
    await table.choice(answer).click();
    await table.choice('Back').click();
    await expect(table.choice('Backup and restore')).toContainText(note);
  }
});

test('a bad file, or Cancel, changes nothing', async ({ table }) => {
  await openWith(table, { results: pastResults(3, '2026-03-10') });
  await openPanel(table, 'backup');
  await table.saved();
  await expect.poll(async () => (await storedResults(table.page))[0]).toHaveProperty('order');
  const before = await everything(table);
  for (const [text, cause] of [
    [TEXT.slice(0, 900), 'This backup is damaged or incomplete.'],
    ['<img src="x" onerror="alert(1)">', 'This file is not a backup of this game.'],
    [JSON.stringify({ ...BACKUP, version: 4 }), 'from a newer version'],
    [JSON.stringify({ ...BACKUP, photos: [{}] }), 'Photo 1 in this backup is damaged.'],
  ]) {
    await choose(table, text);
    await expect(table.dialog.locator('.problem')).toContainText(cause);
  }
  await choose(table, TEXT);
  await table.choice('Cancel').click();
  await expect(table.choice('Restore from a backup')).toBeFocused();
  expect(await everything(table)).toEqual(before);
});

test('a restore on a full disk says so, and can be done again', async ({ table, page }) => {
  await table.open();
  await openPanel(table, 'backup');
  await page.evaluate(() => {
    window.isFull = true;
    for (const method of ['add', 'put']) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (value, key) {
        const isRefused = window.isFull && ['vegas-win', 'blue-photo'].includes(value.id);
        if (isRefused) throw new DOMException('Full', 'QuotaExceededError');
        return write.call(this, value, key);
      };
    }
  });
  await choose(table, TEXT);
  await table.choice('Restore').click();
  await expect(table.dialog.locator('.problem')).toContainText('storage is full');
  expect(await storedResults(page)).toEqual([]);
  await page.evaluate(() => (window.isFull = false));
  await choose(table, TEXT);
  await restore(table);
  await table.closeSheet();
  await expectTotals(table, 4, 2);
  await expect(page.locator('table-backdrop')).toHaveAttribute('photo');
});

test('a preview is shown again if another tab has changed the game that it names', async ({
  table,
  context,
}) => {
  const ordinary = { ...fixture('game-1'), id: 'here', start: 7, done: 's', undone: '' };
  await openWith(table, { ordinary });
  await openPanel(table, 'backup');
  await choose(table, TEXT);
  await table.dialog.getByRole('radio', { name: 'The one in the backup' }).check();
  const other = new Table(await context.newPage(), table.url);
  await other.open();
  const position = await other.rush(stepOf('deal=7&moves=s').position, ['s']);
  await table.shows(position);
  await table.choice('Restore').click();
  await expect(table.dialog).toContainText('nothing was restored');
  await expect(table.dialog.getByRole('radio', { name: /this device.*2 moves/ })).toBeVisible();
  expect(await storedResults(table.page)).toEqual([]);
});

test('a win that could not be stored is in the backup, and ends that game elsewhere', async ({
  table,
  page,
  browser,
}) => {
  await openWith(table, { ordinary: ALMOST_WON.saved });
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const won = await playLastMove(table);
  await expect(table.dialog).toContainText('You won!');
  await openPanel(table, 'backup');
  const text = await save(table);

  const other = new Table(await browser.newPage(), table.url);
  await openWith(other, { ordinary: ALMOST_WON.saved });
  await openPanel(other, 'backup');
  await choose(other, text);
  await expect(other.dialog).toContainText('won on the other device');
  await restore(other);
  await other.closeSheet();
  await other.shows(won);
  await expectTotals(other, 1, 1);
  await other.page.close();
});

test('a player with much to lose is reminded of backups once', async ({ table }) => {
  await openWith(table, { ordinary: ALMOST_WON.saved, results: pastResults(49, '2026-03-10') });
  await playLastMove(table);
  await expect(table.dialog).toContainText('You won!');
  await table.closeSheet();
  await table.notice.getByRole('button', { name: 'Backup and restore' }).click();
  await expect(table.choice('Save a backup')).toBeVisible();
  await expect(table.notice).toBeHidden();
});

test.describe('in the installed iOS app', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15' });

  test('a backup goes to the share sheet, by a second tap if the first was too long ago', async ({
    table,
    page,
  }) => {
    await page.addInitScript(() => {
      let taps = 0;
      navigator.standalone = true;
      navigator.share = async ({ files }) => {
        if (taps++ === 0) throw new DOMException('No tap', 'NotAllowedError');
        window.shared = await files[0].text();
      };
    });
    await openWith(table, { results: pastResults(3, '2026-03-10') });
    await openPanel(table, 'backup');
    for (const words of ['The backup is ready.', /^Keep klondike-backup-.* somewhere safe/]) {
      await table.choice('Save a backup').click();
      await expect(table.dialog.locator('.remark')).toContainText(words);
    }
    expect(JSON.parse(await page.evaluate(() => window.shared)).results).toHaveLength(3);
  });
});
