import { chromium } from '@playwright/test';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { staticFiles } from '../../src/cli/static-files.ts';
import { launchOptions } from '../../tools/chromium.js';
import { expectWhole } from '../support/backups.ts';
import { stepOf } from '../support/data.ts';
import { stored } from '../support/records.ts';
import { serve } from '../support/server.ts';
import { playInOld, reset } from './old-play.ts';
import { expect, OPTIONS, plain, Player } from './player.ts';

const DATABASES = ['klondike', 'klondike-results', 'klondike-facts', 'klondike-photos'];
const FIGURES = ['Played', 'Won', 'Winning streak', 'Best time', 'Best score', 'Vegas bank'];

/** tsx wraps named functions in a helper, which the page must have to run those sent to it. */
const NAME_HELPER = 'window.__name = (each) => each';

const isFirstRelease = (dist) =>
  JSON.parse(readFileSync(join(dist, '../package.json'), 'utf8')).version === '1.0.0';

async function databasesOf({ page }) {
  const all = await Promise.all(DATABASES.map((name) => stored(page, name)));
  return Object.fromEntries(DATABASES.map((name, index) => [name, all[index]]));
}

async function figuresOf(player) {
  const shown = await player.statistics();
  return FIGURES.map((label) => [label, plain(shown[label])]);
}

/** The ordinary game, its redo list, the photo and the figures. It is left as it was found. */
async function lookAround(player) {
  await expect(player.stat('moves')).toHaveText('3');
  const ordinary = await player.table();
  await player.press('Redo');
  await expect(player.stat('moves')).toHaveText('4');
  await player.closed();
  const redone = await player.table();
  await player.press('Undo');
  await expect(player.page.locator('table-backdrop').first()).toHaveAttribute('photo');
  return { ordinary, redone, figures: await figuresOf(player) };
}

/** Every game, result, fact, setting and photo of the old backup is in a new one. Clocks run on. */
async function expectAllOf(player, backup) {
  const games = backup.games.map((game) => ({ ...game, elapsedMs: undefined }));
  const again = await player.backUp();
  const timeless = again.games.map((game) => ({ ...game, elapsedMs: undefined }));
  expectWhole({ ...again, games: timeless }, { ...backup, games });
  return again;
}

/** Plays in the old build, lets its service worker bring the new one, and gives what each saved. */
export async function upgradeProfile(oldDist, newDist) {
  let files = staticFiles(join(oldDist, 'app'));
  const server = await serve((request, response) => files(request, response));
  const profile = mkdtempSync(join(tmpdir(), 'klondike-'));
  const errors = [];
  /** Starts the browser on the one profile, as a player does on each visit. */
  async function visit(act, offline = false) {
    const options = { ...launchOptions(), ...OPTIONS, offline };
    const context = await chromium.launchPersistentContext(profile, options);
    await context.addInitScript(NAME_HELPER);
    context.on('weberror', (event) => errors.push(event.error()));
    try {
      const player = new Player(context.pages()[0], server.url);
      await player.open();
      return await act(player);
    } finally {
      await context.close();
    }
  }
  async function runsNew({ page }) {
    const source = await page
      .locator('script[src]')
      .getAttribute('src')
      .catch(() => '');
    return readdirSync(join(newDist, 'app/assets')).includes(source.split('/').at(-1));
  }

  try {
    const [before, device] = await visit(async (player) => {
      await playInOld(player, isFirstRelease(oldDist));
      await player.page.waitForFunction(() => navigator.serviceWorker.controller);
      const seen = await lookAround(player);
      const [shown, backup] = [await player.statistics(), await player.backUp()];
      return [seen, { now: Date.now(), shown, backup, databases: await databasesOf(player) }];
    });
    expect(Object.fromEntries(before.figures)).toMatchObject({ Played: '2', 'Vegas bank': '-47' });
    expect(device.backup.games).toHaveLength(isFirstRelease(oldDist) ? 2 : 4);

    files = staticFiles(join(newDist, 'app'));
    await visit(async (player) => {
      const isWaiting = () =>
        player.page
          .evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)
          .catch(() => false);
      await expect.poll(async () => (await isWaiting()) || runsNew(player)).toBe(true);
    });
    async function lookAtNew(player) {
      await expect.poll(() => runsNew(player)).toBe(true);
      expect(await lookAround(player)).toEqual(before);
      return expectAllOf(player, device.backup);
    }
    await visit(lookAtNew);
    server.close();
    const backup = await visit(lookAtNew, true);
    expect(errors).toEqual([]);
    console.log('The games, records, facts, settings and photo are all there, offline too.');
    return { before, device, backup };
  } finally {
    server.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
}

/** Runs `act` with a function that opens a tab of either build, all on one new profile. */
async function withTabs(newDist, act) {
  const server = await serve(staticFiles(join(newDist, 'app')));
  const browser = await chromium.launch(launchOptions());
  const context = await browser.newContext({ ...OPTIONS, serviceWorkers: 'block' });
  await context.addInitScript(NAME_HELPER);
  async function tabOf(dist) {
    const page = await context.newPage();
    await page.route(`${server.url}**`, (route) => {
      const path = new URL(route.request().url()).pathname.replace(/\/$/, '/index.html');
      return route.fulfill({ path: join(dist, 'app', path) });
    });
    const player = new Player(page, server.url);
    await player.open();
    return player;
  }
  try {
    await act(tabOf);
  } finally {
    await browser.close();
    server.close();
  }
}

async function restore(player, backup, isOld = false) {
  await player.choose(backup);
  await player.button('Restore').waitFor();
  const settings = player.dialog.getByRole('switch', { name: /settings/ });
  // Release 1.0.0 does not preset it.
  if (isOld && (await settings.isVisible())) await settings.check();
  await player.button('Restore').click();
  await expect(player.dialog).toContainText(/is restored|Not all/);
  await player.close();
}

export const restoreOldBackup = (newDist, { before, device }) =>
  withTabs(newDist, async (tabOf) => {
    const player = await tabOf(newDist);
    await restore(player, device.backup);
    expect(await lookAround(player)).toEqual(before);
    await expectAllOf(player, device.backup);
    console.log('The old backup is restored whole on a new device.');
  });

/** A tab of the old build stays open beside the new one, and tries every kind of write. */
export const playInOldTab = (oldDist, newDist, { before, device, backup }) =>
  withTabs(newDist, async (tabOf) => {
    const old = await tabOf(oldDist);
    await restore(old, device.backup, true);
    // That release's backup does not say which game was on the table.
    if (isFirstRelease(oldDist)) await old.press('Back to your other game');
    await expect(old.stat('moves')).toHaveText('3');
    const current = await tabOf(newDist);
    expect(await figuresOf(current)).toEqual(before.figures);
    const { url, page } = current;
    await page.goto(`${url}licences.txt`);
    const migrated = await databasesOf(current);

    await old.page.bringToFront();
    await old.play(stepOf('deal=1&scoring=vegas&moves=AS-f.s.AH-f').position, ['s']);
    await expect(old.page.getByText(/newer version/).first()).toBeAttached();
    await old.set({ draw: 1, back: 'stars' });
    await old.button('New game').click();
    await old.dialog.getByRole('button', { name: 'New game', exact: true }).click();
    await old.closed();
    await restore(old, { ...device.backup, games: device.backup.games.slice(0, 1) }, true);
    await reset(old, isFirstRelease(oldDist));
    await old.choose(backup);
    await expect(old.dialog).toContainText('from a newer version');

    const after = await databasesOf(old);
    await old.page.close();
    // The old tab may add entries, which are never read, and note a backup or the slot on show.
    const isKept = ([key]) => key !== 'backup-reminder' && key !== 'active';
    for (const name of DATABASES) {
      expect(after[name], name).toEqual(expect.arrayContaining(migrated[name].filter(isKept)));
    }
    const again = await tabOf(newDist);
    expect(await lookAround(again)).toEqual(before);
    await expectAllOf(again, device.backup);
    console.log('An old tab that stays open says that it cannot save, and harms nothing.');
  });
