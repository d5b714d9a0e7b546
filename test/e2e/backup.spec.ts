import { readFileSync } from 'node:fs';
import { fixture } from '../fixtures/fixtures.ts';
import { stepOf } from '../support/data.ts';
import {
  expectTotals,
  figureOf,
  openWith,
  pastResults,
  stored,
  storedResults,
} from '../support/records.ts';
import { expect, test } from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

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
  await expect(table.dialog.locator('.notice')).toHaveText('The backup is restored.');
}

async function save(table, button = 'Save a backup') {
  const download = table.page.waitForEvent('download');
  await table.choice(button).click();
  expect((await download).suggestedFilename()).toMatch(/^klondike-backup-[\d-]{10}\.json$/);
  return readFileSync(await (await download).path(), 'utf8');
}

const everything = ({ page }) =>
  Promise.all(
    ['klondike', 'klondike-results', 'klondike-photos'].map((name) => stored(page, name)),
  );

test('a backup restored on a new device, twice, is saved again the same', async ({ table }) => {
  await table.open();
  await table.menu('Backup and restore');
  await choose(table, `\ufeff${TEXT.replaceAll('\n', '\r\n')}`);
  await expect(table.dialog).toContainText('Backup from 10 March 2027');
  await expect(table.dialog.getByRole('definition')).toHaveText(['4', '4', '2', '1']);
  await table.dialog.getByRole('switch', { name: 'Use the backup’s settings' }).check();
  await restore(table);

  await choose(table, TEXT);
  await expect(figureOf(table, 'Of those, new to this device')).toHaveText('0');
  await expect(table.dialog.locator('restore-form input')).toHaveCount(0);
  await restore(table);
  expect(JSON.parse(await save(table))).toMatchObject({ ...BACKUP, savedOn: expect.any(String) });
  expect(await stored(table.page, 'klondike-photos')).toEqual([['blue-photo', fixture('photo-1')]]);

  await table.closeSheet();
  await table.reload();
  await expect(table.page.locator('table-backdrop')).toHaveAttribute('photo');
  await expectTotals(table, 4, 2);
});

for (const [choice, kept] of [
  ['The one on this device', 'deal=7&moves=s'],
  ['The one in the backup', 'deal=1&moves=s.AS-f.AH-f.s'],
]) {
  test(`a second device keeps its results and settings, and “${choice}”`, async ({ table }) => {
    const ordinary = { ...fixture('game-1'), id: 'here', start: 7, done: 's', undone: '' };
    await openWith(table, { ordinary, results: pastResults(3, '2026-03-10') });
    await table.menu('Backup and restore');
    await choose(table, JSON.stringify({ ...BACKUP, games: BACKUP.games.slice(0, 1) }));
    await table.dialog.getByRole('radio', { name: choice }).check();
    await restore(table);
    const { results, settings } = JSON.parse(await save(table));
    expect(results.filter(({ kind }) => kind !== 'reset')).toHaveLength(7);
    expect(settings).toMatchObject({ draw: 1, leftHanded: false });
    await table.closeSheet();
    await table.reload();
    await table.shows(stepOf(kept).position);
  });
}

test('a bad file, or Cancel, changes nothing', async ({ table }) => {
  await openWith(table, { results: pastResults(3, '2026-03-10') });
  await table.menu('Backup and restore');
  await table.saved();
  const before = await everything(table);
  for (const [text, cause] of [
    [TEXT.slice(0, 900), 'This backup is damaged or incomplete.'],
    ['<img src="x" onerror="alert(1)">', 'This file is not a backup of this game.'],
    [JSON.stringify({ ...BACKUP, version: 2 }), 'from a newer version'],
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
  await table.menu('Backup and restore');
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.add = function (value, key) {
      const isRefused = window.isFull && value.id === 'vegas-win';
      if (isRefused) throw new DOMException('Full', 'QuotaExceededError');
      return add.call(this, value, key);
    };
  });
  await choose(table, TEXT);
  await table.choice('Restore').click();
  await expect(table.dialog.locator('.problem')).toContainText('storage is full');
  expect(await storedResults(page)).toEqual([]);
  await page.evaluate(() => (window.isFull = false));
  await choose(table, TEXT);
  await restore(table);
  expect(await storedResults(page)).toHaveLength(BACKUP.results.length);
});

test('a reset offers a backup, which can undo it', async ({ table, context }) => {
  await context.clock.setFixedTime('2027-04-01T12:00Z');
  await openWith(table, { results: BACKUP.results });
  await table.menu('Statistics', 'Reset statistics');
  const text = await save(table, 'Save a backup first');
  await table.choice('Reset').click();
  await expect(figureOf(table, 'Played')).toHaveText('0');
  await expect(figureOf(table, 'Vegas bank')).toHaveText('+208');
  await table.choice('Backup and restore').click();
  await choose(table, text);
  await table.dialog.getByRole('switch', { name: 'Undo the reset' }).check();
  await restore(table);
  await table.closeSheet();
  await expectTotals(table, 4, 2);
});
