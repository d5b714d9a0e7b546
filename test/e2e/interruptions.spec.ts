import { fixture } from '../fixtures/fixtures.ts';
import { stored } from '../support/records.ts';
import { expect, test } from './fixtures.ts';

test('during a review, Menu offers no advice that it could not give', async ({ table, page }) => {
  await table.open('deal=2&moves=s');
  await table.menu('Review');
  await expect(page.locator('coach-panel')).toBeVisible();
  await table.menu();
  await expect(table.choice('Statistics')).toBeVisible();
  await expect(table.choice('Can this still be won?')).toHaveCount(0);
});

test('a backup’s settings are restored though the sheet closes at once', async ({
  table,
  page,
}) => {
  const backup = fixture('backup-1');
  await table.open();
  await table.menu('Backup and restore');
  await page.locator('backup-panel input[type="file"]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await table.dialog.getByRole('switch', { name: 'Use the backup’s settings' }).check();
  await table.choice('Restore').evaluate((button) => {
    button.click();
    button.dispatchEvent(new CustomEvent('close-panel', { bubbles: true, composed: true }));
  });
  const settings = async () => Object.fromEntries(await stored(page, 'klondike')).settings;
  await expect.poll(settings).toMatchObject({ ...backup.settings, version: 2 });
});
