import { fixture } from '../fixtures/fixtures.ts';
import { stepOf } from '../support/data.ts';
import {
  ALMOST_WON,
  expectTotals,
  openWith,
  playLastMove,
  stored,
  storedResults,
} from '../support/records.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

const RESULTS = fixture('results-1');
const DEAL_1 = stepOf('deal=1').position;

const saves = async ({ page }) => Object.fromEntries(await stored(page, 'klondike'));

async function newTab({ page, url }) {
  const table = new Table(await page.context().newPage(), url);
  await table.open();
  return table;
}

test('a device with version 1 of each format opens as it was left', async ({ table }) => {
  const saved = { ordinary: fixture('game-1'), settings: fixture('settings-1') };
  await openWith(table, { ...saved, results: RESULTS });
  await table.shows(stepOf('deal=1&moves=s.AS-f.AH-f.s').position);
  await table.action('Redo').click();
  await expect(table.stat('moves')).toHaveText('5');
  await expectTotals(table, 4, 2);
  await table.action('New game').click();
  await table.choice('New game').click();
  await expect.poll(async () => (await saves(table)).ordinary.rules.draw).toBe(3);
});

test.describe('two tabs', () => {
  /**
   * A tab in the background of a phone hears nothing from the others. Nor does its clock tick,
   * whose refused write would make it catch up at a moment that the test did not choose.
   */
  const deafen = (context) =>
    context.addInitScript(() => {
      BroadcastChannel.prototype.postMessage = () => {};
      const wait = setTimeout;
      window.setTimeout = (job, ...rest) =>
        String(job).includes('onTick') ? 0 : wait(job, ...rest);
    });

  test('follow each other’s moves', async ({ table }) => {
    await table.open('deal=1');
    await table.saved();
    const other = await newTab(table);
    const first = await table.rush(DEAL_1, ['AS-f']);
    await other.shows(first);
    await table.shows(await other.rush(first, ['AH-f']));
  });

  test('never put older progress over newer, and catch up when shown', async ({
    table,
    context,
  }) => {
    await deafen(context);
    await table.open('deal=1');
    await table.saved();
    const stale = await newTab(table);
    const newer = await table.rush(DEAL_1, ['s', 's', 's']);
    await table.saved();
    await stale.rush(DEAL_1, ['AS-f']);
    await stale.shows(newer);
    expect((await saves(table)).ordinary.done).toBe('s.s.s');

    const newest = await table.rush(newer, ['AH-f']);
    await table.saved();
    await stale.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await stale.shows(newest);
  });

  test('that win the same game at once record one win', async ({ table, context }) => {
    await deafen(context);
    await openWith(table, { ordinary: ALMOST_WON.saved });
    const tabs = [table, await newTab(table)];
    await Promise.all(tabs.map(playLastMove));
    for (const each of tabs) {
      await expect(each.dialog).toContainText('You won!');
      await each.closeSheet();
      await expectTotals(each, 1, 1);
    }
    expect(await storedResults(table.page)).toHaveLength(1);
  });

  test('still celebrate a win that the other stored first', async ({ table, context }) => {
    await deafen(context);
    await openWith(table, { ordinary: ALMOST_WON.saved });
    const late = await newTab(table);
    // Once Statistics has opened, the celebration is ready to start ahead of any write.
    await expectTotals(late, 0, 0);
    for (const each of [table, late]) {
      await playLastMove(each);
      await expect(each.dialog).toContainText('You won!');
    }
    expect(await storedResults(table.page)).toHaveLength(1);
  });

  test('that win different games at once lose neither', async ({ table, context }) => {
    await deafen(context);
    const daily = { ...ALMOST_WON.saved, id: 'daily', daily: '2026-03-10' };
    await openWith(table, { ordinary: ALMOST_WON.saved, daily });
    const other = await newTab(table);
    await other.menu('Back to your other game');
    await other.sheetClosed();
    await Promise.all([table, other].map(playLastMove));
    const ids = async () => (await storedResults(table.page)).map(({ id }) => id);
    await expect.poll(ids).toEqual(['almost-won', 'daily']);
  });
});

/** Runs in the page. Lists the writes of a win in `writes`, and brings about `fault` at one of them. */
function injectFault({ fault, at, last }) {
  window.writes = [];
  for (const method of ['add', 'put']) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (value, key) {
      const isClockTick = key === 'ordinary' && !value.done.endsWith(last);
      const name = Array.isArray(key) ? 'result' : key;
      const isFirst = !window.writes.includes(name);
      if (!isClockTick) window.writes.push(name);
      const request = write.call(this, value, key);
      if (isClockTick || name !== at) return request;
      if (fault === 'the page closes') alert('The test closes the page here.');
      if (fault === 'the disk is full') throw new DOMException('Full', 'QuotaExceededError');
      if (fault === 'the connection drops' && isFirst) {
        this.transaction.db.close();
        this.transaction.abort();
      }
      return request;
    };
  }
}

test.describe('a win', () => {
  const WRITES = ['result', 'head', 'summary-1', 'ordinary'];
  const FAULTS = ['the page closes', 'the disk is full', 'the connection drops'];
  const { last } = ALMOST_WON;

  test('takes four writes, and the game is the last', async ({ table, page }) => {
    await openWith(table, { ordinary: ALMOST_WON.saved });
    await page.evaluate(injectFault, { last });
    await playLastMove(table);
    await expect(table.dialog).toContainText('First win');
    expect(await page.evaluate(() => window.writes)).toEqual(WRITES);
  });

  for (const [fault, at] of FAULTS.flatMap((fault) => WRITES.map((at) => [fault, at]))) {
    test(`is recorded once or is still there if ${fault} at ${at}`, async ({ table, page }) => {
      await openWith(table, { ordinary: ALMOST_WON.saved });
      await page.evaluate(injectFault, { fault, at, last });
      if (fault === 'the page closes') {
        // The alert holds the page in the middle of the write, perhaps before the move returns.
        const held = page.waitForEvent('dialog');
        playLastMove(table).catch(() => {});
        await held;
      } else {
        await playLastMove(table);
        await expect(table.dialog).toContainText('You won!');
        if (fault === 'the connection drops') await expect(table.dialog).toContainText('First win');
        else await expect(table.notice).toContainText('not being saved');
      }
      await page.close();

      const again = await newTab(table);
      const isThere = (await saves(again)).ordinary.done === ALMOST_WON.saved.done;
      if (isThere) {
        await playLastMove(again);
        await expect(again.dialog).toContainText('You won!');
        await again.closeSheet();
      }
      await expectTotals(again, 1, 1);
      expect(await storedResults(again.page)).toHaveLength(1);
    });
  }
});

test('a damaged result costs itself alone, and a newer one is left untouched', async ({
  table,
}) => {
  const damaged = { ...RESULTS.at(-1), id: 'damaged', rules: null };
  const newer = { version: 2, id: 'newer', deal: 502, outcome: 'unheard of' };
  await openWith(table, { ordinary: ALMOST_WON.saved, results: [...RESULTS, damaged, newer] });
  await playLastMove(table);
  await expect(table.dialog).toContainText('You won!');
  await table.closeSheet();
  await table.menu('Statistics');
  await expect(table.dialog).toContainText(
    'Damaged records left out: 1. Records left out until you update the game: 1.',
  );
  await expect(table.dialog.locator('[data-stat="played"]')).toHaveText('5');
  expect(await storedResults(table.page)).toEqual(expect.arrayContaining([damaged, newer]));
});

test('a damaged saved game is kept aside, and costs nothing else', async ({ table }) => {
  const damaged = { ...fixture('game-1'), done: 's.KS-f' };
  const daily = { ...ALMOST_WON.saved, daily: '2026-03-10' };
  await openWith(table, { ordinary: damaged, daily, results: RESULTS });
  await expect(table.notice).toContainText('kept aside');
  await table.shows(ALMOST_WON.position);
  await table.action('New game').click();
  await expect(table.stat('moves')).toHaveText('0');
  await expectTotals(table, 4, 2);
  const aside = Object.entries(await saves(table)).filter(([key]) => key.startsWith('unreadable'));
  expect(aside.map(([, value]) => value)).toEqual([damaged]);
});

test('a newer saved game and newer settings are left untouched', async ({ table }) => {
  const newer = { ordinary: { version: 2, turns: [1, 2] }, settings: { version: 2, draw: 5 } };
  await openWith(table, newer);
  await expect(table.notice).toContainText('a newer version');
  await table.pile('stock').click();
  await expect(table.stat('moves')).toHaveText('1');
  await table.set({ draw: 3 });
  await expectTotals(table, 0, 0);
  expect(await saves(table)).toEqual(newer);
});

const NO_STORAGE = {
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  blocked: () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    }),
};

for (const [how, takeAway] of Object.entries(NO_STORAGE)) {
  test(`with storage ${how}, the game plays and says so`, async ({ table, context }) => {
    await context.addInitScript(takeAway);
    await table.open('deal=1');
    await expect(table.notice).toContainText('not being saved');
    await table.shows(await table.rush(DEAL_1, ['AS-f', 's']));
    for (const names of [
      ['Statistics'],
      ['Daily calendar'],
      ['Backup and restore', 'Save a backup'],
    ]) {
      await table.menu(...names);
      await expect(table.dialog).toContainText('storage is unavailable');
      await table.closeSheet();
    }
  });
}

test.describe('in Safari’s tab', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Safari/604.1' });

  test('a win asks for lasting storage, and the advice comes once', async ({ table, page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
    const asked = () => page.evaluate(() => window.asked);
    async function win(id) {
      await openWith(table, { ordinary: { ...ALMOST_WON.saved, id } });
      expect(await asked()).toBeUndefined();
      await playLastMove(table);
      await expect(table.dialog).toContainText('You won!');
      await table.closeSheet();
      await expect.poll(asked).toBe(true);
    }
    await win('first');
    await expect(table.notice).toContainText('Safari may erase your records');
    await win('second');
    await expectTotals(table, 2, 2);
    await expect(page.getByText('Safari may erase')).toBeHidden();
  });
});
