import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { staticFiles } from '../../src/cli/static-files.ts';
import { stepOf } from '../support/data.ts';
import { SHEETS } from '../support/scenes.ts';
import { APP_DIR, serve } from '../support/server.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow' });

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
  await expect(table.dialog).toContainText('More');
});

test('on iOS a link that opens in the browser can be copied for the installed game', async ({
  context,
  page,
  table,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone Safari/605' }),
  );
  await table.open('deal=1&draw=3');
  await expect(table.notice).toContainText('Open a deal');
  await table.notice.getByRole('button', { name: 'Copy link' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${table.url}#deal=1&draw=3`);
});

test.describe('on a failing network', () => {
  test.use({ expectedErrors: /fetch|Failed to load|ERR_|bad HTTP response/i });

  /** Serves the build, but breaks off the files that `server.cut` matches. */
  async function serveCutting(cut) {
    const files = staticFiles(APP_DIR);
    const server = await serve((request, response) => {
      if (!server.cut?.test(request.url)) return files(request, response);
      server.hasCut = true;
      response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Length': 9999 });
      response.write('export', () => request.socket.destroy());
    });
    return Object.assign(server, { cut });
  }

  /** Shows the page again, which makes it check, until the worker has the whole game. */
  const mended = (page) =>
    expect(async () => {
      await show(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 2000 });
    }).toPass();

  for (const cut of ['sw.js', 'icon-192.png']) {
    test(`an install that fails at ${cut} mends itself in that page`, async ({ page }) => {
      const server = await serveCutting(new RegExp(`/${cut}`));
      const table = new Table(page, server.url);
      await table.open('deal=1');
      await expect.poll(() => server.hasCut).toBe(true);
      await expect
        .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
        .toBe(true);
      server.cut = undefined;
      await mended(page);
      await table.saved();
      server.close();
      await table.reload();
      await table.shows(START);
    });
  }

  for (const [cause, recover] of Object.entries({
    'the next press': (table) => table.action('Menu').click(),
    'coming online': ({ page }) => page.evaluate(() => dispatchEvent(new Event('online'))),
  })) {
    test(`a first visit that is cut off plays on, and recovers on ${cause}`, async ({ page }) => {
      const server = await serveCutting(/later-|court-images/);
      const table = new Table(page, server.url);
      await table.open();
      await expect(table.notice).toContainText('has not arrived yet');
      await table.pile('stock').click();
      await expect(table.stat('moves')).toHaveText('1');
      const cards = await table.cards();

      server.cut = undefined;
      await Promise.all([page.waitForEvent('load'), recover(table)]);
      await table.ready();
      expect(await table.cards()).toEqual(cards);
      await SHEETS.statistics(table);
      server.close();
    });
  }

  test('tries at a worker that never comes leave no listeners behind', async ({ page }) => {
    const server = await serveCutting(/sw\.js/);
    await page.addInitScript(() => {
      const container = navigator.serviceWorker;
      const { addEventListener, register } = container;
      Object.assign(window, { listeners: new Set(), tries: 0 });
      container.addEventListener = (name, listener) => {
        window.listeners.add(listener);
        addEventListener.call(container, name, listener);
      };
      container.register = (...given) =>
        register.apply(container, given).finally(() => window.tries++);
    });
    const table = new Table(page, server.url);
    await table.open();
    const counts = [];
    for (let tries = 1; tries <= 3; tries++) {
      await page.waitForFunction((tries) => window.tries >= tries, tries);
      counts.push(await page.evaluate(() => window.listeners.size));
      await show(page);
    }
    expect(counts).toEqual(Array(3).fill(counts[0]));
    await table.act('Install');
    await expect(table.dialog).toContainText('needs a connection');
    server.close();
  });

  test('another project at the same local address shows, and the records stay', async ({
    page,
  }) => {
    let answer = staticFiles(APP_DIR);
    const server = await serve((request, response) => answer(request, response));
    const table = new Table(page, server.url);
    await table.open('deal=1');
    const position = await table.tap(START, ['AS-f']);
    await controlled(page);
    await table.act('Install');
    await expect(table.dialog).toContainText('plays without a connection');
    await table.closeSheet();
    await table.saved();

    answer = (_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Another project</h1>');
    await page.reload({ waitUntil: 'commit' });
    await expect(page.getByText('Another project')).toBeVisible();
    answer = staticFiles(APP_DIR);
    await table.reload();
    await table.shows(position);
    server.close();
  });
});

const renamed = (file) => file.replace(/\.\w+$/, '.new$&');

/** A copy of the build in which every asset has another name, as after a release. */
function nextVersion(folder) {
  cpSync(APP_DIR, folder, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
  const assets = readdirSync(join(folder, 'assets'));
  for (const name of ['index.html', 'sw.js', ...assets.map((each) => `assets/${each}`)]) {
    const path = join(folder, name);
    const text = assets
      .reduce((rest, asset) => rest.replaceAll(asset, renamed(asset)), readFileSync(path, 'latin1'))
      .replace('"index.html",revision:"', '$&new-');
    rmSync(path);
    writeFileSync(name.startsWith('assets/') ? renamed(path) : path, text, 'latin1');
  }
  return folder;
}

test.describe('a new version', () => {
  let files, server;
  test.beforeEach(async () => {
    files = staticFiles(APP_DIR);
    server = await serve((request, response) => files(request, response));
  });
  test.afterEach(() => server.close());

  const release = () => (files = staticFiles(nextVersion(test.info().outputPath('next'))));
  async function download(page) {
    await show(page);
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true);
  }

  /** The versions of the files that a tab has loaded. */
  const versionsIn = ({ page }) =>
    page
      .evaluate(() => {
        const names = performance.getEntriesByType('resource').map(({ name }) => name);
        const assets = names.filter((name) => name.includes('/assets/'));
        return [...new Set(assets.map((name) => (name.includes('.new.') ? 'new' : 'old')))].join();
      })
      .catch(String);

  /** A tab under the worker, with a move made in it. */
  async function playing(page) {
    const table = new Table(page, server.url);
    await table.open('deal=1');
    await controlled(page);
    await table.tap(START, ['AS-f']);
    await table.saved();
    return table;
  }

  test('waits for play to end, but not for a tab left on Statistics, and is never mixed', async ({
    context,
    page,
  }) => {
    const tabs = [await playing(page), new Table(await context.newPage(), server.url)];
    const versions = () => Promise.all(tabs.map(versionsIn));
    await tabs[0].set({ back: 'waves' });
    await tabs[1].open();
    release();
    await download(page);
    // The old files have left the server, yet the old version is whole.
    await SHEETS.statistics(tabs[1]);
    expect(await versions()).toEqual(['old', 'old']);

    await tabs[0].action('New game').click();
    await tabs[0].choice('New game').click();
    await expect.poll(versions).toEqual(['new', 'new']);
    for (const tab of tabs) {
      await tab.ready();
      await SHEETS.statistics(tab);
      await expect(tab.page.locator('[data-stat="played"]')).toHaveText('1');
    }
    expect(await tabs[1].cards()).toEqual(await tabs[0].cards());
    expect(await versions()).toEqual(['new', 'new']);
    expect(await page.locator('klondike-app').evaluate((app) => app.appearance.settings.back)).toBe(
      'waves',
    );
  });

  test('is taken by a reload in mid-game', async ({ page }) => {
    const table = await playing(page);
    release();
    await download(page);
    await page.reload({ waitUntil: 'commit' });
    await expect.poll(() => versionsIn(table)).toBe('new');
    await table.ready();
    await table.shows(stepOf('deal=1&moves=AS-f').position);
  });

  test('still waits for a game that has come back from Safari’s page cache', async ({ page }) => {
    await page.addInitScript(() => {
      const { request } = navigator.locks;
      window.holds = 0;
      navigator.locks.request = (name, options, use) => {
        if (options.mode === 'shared') window.holds++;
        return request.call(navigator.locks, name, options, use);
      };
    });
    await playing(page);
    await page.waitForFunction(() => window.holds === 1);
    await page.evaluate(() =>
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
    );
    expect(await page.evaluate(() => window.holds)).toBe(2);
  });

  test.describe('after a hard reload', () => {
    test.use({ expectedErrors: /fetch|Failed to load/i });

    test('a tab that finds its parts gone recovers', async ({ context, page }) => {
      const table = await playing(page);
      const whole = files;
      files = (request, response) =>
        request.url.includes('later-') ? response.writeHead(404).end() : whole(request, response);
      const session = await context.newCDPSession(page);
      await session.send('Network.clearBrowserCache');
      let loads = 0;
      page.on('framenavigated', () => loads++);
      await session.send('Page.reload', { ignoreCache: true });
      await expect.poll(() => loads).toBe(2);
      await table.ready();
      await table.shows(stepOf('deal=1&moves=AS-f').position);
      await SHEETS.statistics(table);
    });
  });
});
