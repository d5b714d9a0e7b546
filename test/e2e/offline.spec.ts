import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { staticFiles } from '../../src/cli/static-files.ts';
import { stepOf } from '../support/data.ts';
import { SHEETS } from '../support/scenes.ts';
import { APP_DIR, serve } from '../support/server.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

const START = stepOf('deal=1').position;
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const show = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('from any folder, it starts cold with the network off and has every part', async ({
  context,
  page,
}) => {
  const files = staticFiles(APP_DIR);
  const server = await serve((request, response) => {
    if (!request.url.startsWith('/games/cards/')) return response.writeHead(404).end();
    files(Object.assign(request, { url: request.url.slice('/games/cards'.length) }), response);
  });
  const url = `${server.url}games/cards/`;
  const first = new Table(page, url);
  await first.open('deal=1');
  const position = await first.tap(START, ['AS-f', 's']);
  await controlled(page);
  await first.saved();
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  await page.close();
  server.close();
  await context.setOffline(true);

  const table = new Table(await context.newPage(), `${url}?from=home-screen`);
  await table.open();
  await table.shows(position);
  await table.action('Hint').click();
  await expect(table.notice).toContainText(/ of |stock/);
  for (const open of Object.values(SHEETS)) {
    await open(table);
    await table.closeSheet();
  }
});

test('Install shows the browser’s prompt, or else the steps', async ({ page, table }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone Safari/605' }),
  );
  await table.open();
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await table.menu('Install');
  await table.sheetClosed();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await table.menu('Install');
  await expect(table.dialog).toContainText('Add to Home Screen');
});

test.describe('on a failing network', () => {
  test.use({ expectedErrors: /fetch|Failed to load|ERR_/i });

  test('a first visit that is cut off in mid-download plays on, and recovers', async ({
    context,
    page,
  }) => {
    const files = staticFiles(APP_DIR);
    let isCut = true;
    const server = await serve((request, response) => {
      if (!isCut || !/statistics|courts/.test(request.url)) return files(request, response);
      response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Length': 9999 });
      response.write('export', () => request.socket.destroy());
    });
    const table = new Table(page, server.url);
    await table.open('deal=1');
    const position = await table.tap(START, ['AS-f']);
    await table.menu('Statistics');
    await expect(table.notice).toContainText('has not been downloaded yet');
    await table.sheetClosed();
    await table.saved();

    isCut = false;
    await expect(async () => {
      await table.reload();
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 5000 });
    }).toPass();
    server.close();
    await context.setOffline(true);
    await table.reload();
    await table.shows(position);
    await SHEETS.statistics(table);
  });
});

/** A second real build, in which every script differs from the first one's. */
async function buildAgain() {
  const outDir = mkdtempSync(join(tmpdir(), 'klondike-'));
  const mark = {
    name: 'mark',
    transform: (code, id) => (id.endsWith('src/main.ts') ? `${code};window.isNew=true` : null),
  };
  await build({ logLevel: 'error', plugins: [mark], build: { outDir } });
  return outDir;
}

test('a new version waits for the game to end in every tab, keeps all data, and is never mixed', async ({
  context,
  page,
}) => {
  const newFolder = await buildAgain();
  let files = staticFiles(APP_DIR);
  const server = await serve((request, response) => files(request, response));
  const tabs = [new Table(page, server.url), new Table(await context.newPage(), server.url)];
  const isNew = () =>
    Promise.all(tabs.map((tab) => tab.page.evaluate(() => window.isNew === true).catch(String)));
  await tabs[0].open('deal=1');
  await tabs[0].set({ back: 'waves' });
  await tabs[0].tap(START, ['AS-f']);
  await controlled(page);
  await tabs[1].open();

  files = staticFiles(newFolder);
  await show(page);
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  await tabs[0].reload();
  // The old files have left the server, yet the old version is whole.
  await SHEETS.themes(tabs[1]);
  await tabs[0].action('New game').click();
  await tabs[0].choice('New game').click();
  await expect(tabs[1].stat('moves')).toHaveText('0');
  await tabs[0].saved();
  expect(await isNew()).toEqual([false, false]);

  const deal = await tabs[0].stat('deal').textContent();
  await tabs[1].page.keyboard.press('Escape');
  await expect.poll(isNew).toEqual([true, true]);
  for (const tab of tabs) {
    await expect(tab.stat('deal')).toHaveText(deal);
    await SHEETS.statistics(tab);
    await expect(tab.page.locator('[data-stat="played"]')).toHaveText('1');
    const loaded = await tab.page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const assets = loaded.flatMap((name) => name.split('/assets/')[1] ?? []);
    expect(assets.length).toBeGreaterThan(3);
    expect(readdirSync(join(newFolder, 'assets'))).toEqual(expect.arrayContaining(assets));
  }
  expect(await page.locator('klondike-app').evaluate((app) => app.appearance.settings.back)).toBe(
    'waves',
  );
  server.close();
  rmSync(newFolder, { recursive: true });
});
