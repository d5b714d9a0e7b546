import { fixture } from '../fixtures/fixtures.ts';
import { stepOf } from '../support/data.ts';
import {
  ALMOST_WON,
  expectTotals,
  figureOf,
  openBlank,
  openWith,
  playLastMove,
  stored,
  storedResults,
} from '../support/records.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

const RESULTS = fixture('results-1');
const DEAL_1 = stepOf('deal=1').position;

const saves = async ({ page }) => Object.fromEntries(await stored(page, 'klondike'));

const movesSaved = async (table) => (await saves(table)).ordinary?.done;

async function newTab({ page, url }) {
  const table = new Table(await page.context().newPage(), url);
  await table.open();
  return table;
}

for (const name of ['device-1-usual', 'device-2-usual']) {
  test(`${name} opens as it was left`, async ({ table, page }) => {
    const { databases, shown } = fixture(name);
    await openBlank(table);
    for (const [name, pairs] of Object.entries(databases)) await stored(page, name, pairs);
    await table.open();
    const { done } = Object.fromEntries(databases.klondike).ordinary;
    await expect(table.stat('moves')).toHaveText(String(done.split(/[.+]/).length));
    await expect(page.locator('klondike-app table-backdrop')).toHaveAttribute('photo');
    await table.menu('Statistics');
    for (const label of ['Played', 'Won', 'Winning streak', 'Best time', 'Best score']) {
      await expect(figureOf(table, label)).toHaveText(shown[label]);
    }
  });
}

test.describe('a game whose result was stored just before a crash', () => {
  const game = { ...fixture('game-1'), done: 'AS-f', undone: '', challenge: undefined };
  const loss = { ...RESULTS.at(-1), kind: 'loss', id: game.id, deal: 1, moves: 1, line: 'AS-f' };

  test('is cashed out at start-up, for what the bank has', async ({ table }) => {
    const rules = { ...game.rules, scoring: 'vegas' };
    await openWith(table, {
      ordinary: { ...game, rules },
      results: [{ ...loss, rules, score: -47 }],
    });
    await expect.poll(async () => (await saves(table)).ordinary.cashedOut).toBe(true);
    await expect(table.action('Undo')).toBeDisabled();
    await expectTotals(table, 1, 0);
  });

  test('makes way for a new game if it was given up', async ({ table }) => {
    await openWith(table, { ordinary: game, results: [loss] });
    await expect.poll(async () => (await saves(table)).ordinary.dealt).toBe(true);
    await expectTotals(table, 1, 0);
  });
});

test('a link’s deal stays if storage answers late with an untouched one', async ({
  table,
  page,
  context,
}) => {
  await table.open();
  await table.saved();
  await openBlank(table);
  await page.evaluate(holdStorage, ['klondike']);
  const late = new Table(await context.newPage(), table.url);
  await late.open('deal=4242');
  await page.evaluate(() => window.release());
  await expect.poll(async () => (await saves(table)).ordinary.start).toBe(4242);
  await late.shows(stepOf('deal=4242').position);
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
      window.setTimeout = (job, ...rest) => (/type:.tick/.test(job) ? 0 : wait(job, ...rest));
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
    await expect.poll(() => movesSaved(table)).toBe('s.s.s');
    await stale.rush(DEAL_1, ['AS-f']);
    await stale.shows(newer);
    expect((await saves(table)).ordinary.done).toBe('s.s.s');

    const newest = await table.rush(newer, ['AH-f']);
    await expect.poll(() => movesSaved(table)).toBe('s.s.s.AH-f');
    await stale.page.evaluate(() => {
      for (const value of ['hidden', 'visible']) {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
    await stale.shows(newest);
  });

  test('withdraw a question about a game that the other has replaced', async ({ table }) => {
    await openWith(table, { ordinary: fixture('game-1') });
    const other = await newTab(table);
    await table.menu('Restart');
    await expect(table.dialog).toContainText('Restart this game?');
    await other.rush(stepOf('deal=1&moves=s.AS-f.AH-f.s').position, ['s']);
    await expect(table.dialog).toBeHidden();
    await expect(table.stat('moves')).toHaveText('5');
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

// The model-based test fails every write in turn. These are the faults that need a browser.
for (const [fault, at] of [
  ['the page closes', 'result'],
  ['the page closes', 'ordinary'],
  ['the disk is full', 'tail'],
  ['the connection drops', 'tail'],
]) {
  test(`a win is recorded once if ${fault} as ${at} is written`, async ({ table, page }) => {
    await openWith(table, { ordinary: ALMOST_WON.saved });
    await expectTotals(table, 0, 0);
    await page.evaluate(injectFault, { fault, at, last: ALMOST_WON.last });
    if (fault === 'the page closes') {
      // The alert holds the page in the middle of the write, perhaps before the move returns.
      const held = page.waitForEvent('dialog');
      playLastMove(table).catch(() => {});
      await held;
    } else {
      await playLastMove(table);
      const isFull = fault === 'the disk is full';
      await expect(table.dialog).toContainText(isFull ? 'You won!' : 'First win');
      await table.closeSheet();
      if (isFull) await expect(table.notice).toContainText('no room left');
    }
    await page.close();

    const again = await newTab(table);
    await expectTotals(again, 1, 1);
    await expect.poll(() => storedResults(again.page)).toHaveLength(1);
  });
}

/** Runs in the page. Holds a write transaction on each database until `release` is called. */
async function holdStorage(names) {
  let isHeld = true;
  window.release = () => (isHeld = false);
  for (const name of names) {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('entries', 'readwrite').objectStore('entries');
    const spin = () => isHeld && (store.count().onsuccess = spin);
    spin();
  }
}

test('while another tab holds storage, play goes on, and the player then chooses a game', async ({
  table,
  page,
  context,
}) => {
  await openBlank(table);
  await stored(page, 'klondike', [['ordinary', fixture('game-1')]]);
  await storedResults(page, RESULTS);
  await page.evaluate(holdStorage, ['klondike', 'klondike-results']);
  const held = new Table(await context.newPage(), table.url);
  await held.open('deal=2');
  const played = await held.rush(stepOf('deal=2').position, ['s', 's']);
  await held.menu('Statistics');
  await expect(held.dialog).toContainText('storage is unavailable');
  await held.closeSheet();
  await expect(held.notice).toContainText('storage is not answering');

  await page.evaluate(() => window.release());
  await expect(held.dialog).toContainText(/This game: Deal 2 .* 2 moves.*The saved game: Deal 1 /s);
  await held.choice('Keep this game').click();
  await expect.poll(async () => (await saves(table)).ordinary.start).toBe(2);
  await expect(held.notice).toBeHidden();
  await held.shows(played);
  await expectTotals(held, 4, 2);
});

test('when iOS loses its storage server, a reload is offered and loses nothing', async ({
  table,
  page,
}) => {
  await table.open('deal=1');
  await table.saved();
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await table.rush(DEAL_1, ['AS-f']);
  await table.notice.getByRole('button', { name: 'Dismiss' }).click();
  await table.action('New game').click();
  await table.choice('New game').click();
  await table.sheetClosed();
  await table.pile('stock').click();
  await expect(table.stat('moves')).toHaveText('1');
  const cards = await table.cards();
  const reloaded = page.waitForEvent('load');
  await table.notice.getByRole('button', { name: 'Reload' }).click();
  await reloaded;
  await expect.poll(() => table.cards()).toEqual(cards);
  await expectTotals(table, 1, 0);
});

test('a damaged result costs itself alone, and a newer one is left untouched', async ({
  table,
}) => {
  const damaged = { ...RESULTS.at(-1), id: 'damaged', rules: null };
  const newer = { version: 3, id: 'newer', deal: 502, outcome: 'unheard of' };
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
  const newer = { ordinary: { version: 3, turns: [1, 2] }, settings: { version: 3, draw: 5 } };
  await openWith(table, newer);
  await expect(table.notice).toContainText('a newer version');
  await table.pile('stock').click();
  await expect(table.stat('moves')).toHaveText('1');
  await table.set({ draw: 3 });
  await expectTotals(table, 0, 0);
  expect(await saves(table)).toEqual(newer);
});

const NO_STORAGE = {
  'and channels blocked': () => {
    const refuse = function () {
      throw new DOMException('Blocked', 'SecurityError');
    };
    window.BroadcastChannel = IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  },
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
};

for (const [how, takeAway] of Object.entries(NO_STORAGE)) {
  test(`with storage ${how}, the game plays and says so`, async ({ table, context }) => {
    await context.addInitScript(takeAway);
    await table.open('deal=1');
    await expect(table.notice).toContainText('not being saved');
    await table.shows(await table.rush(DEAL_1, ['AS-f', 's']));
    await table.menu('Statistics');
    await expect(table.dialog).toContainText('storage is unavailable');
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
