import { describe, expect, test, vi } from 'vitest';
import { restart } from '../../../src/engine/going-back.ts';
import { resultOf } from '../../../src/records/result.ts';
import { DEADLINES, failureOf } from '../../../src/storage/database.ts';
import { makeSavedGame } from '../../../src/storage/game-format.ts';
import { RETRY_MS } from '../../../src/storage/saver.ts';
import { played, win } from '../records/samples.ts';
import { Device, pass } from './device.ts';

const turned = (id, turns, fields = {}) =>
  played(`deal=1${turns ? '&moves=' : ''}${Array(turns).fill('s').join('.')}`, { id, ...fields });

const storedGame = async (device) => Object.fromEntries(await device.stored('klondike')).ordinary;
const lossOf = (game) => resultOf(game, Date.now(), '2027-03-11');

const started = async (device) => (await device.openTab()).start();

async function save(tab, game, isProgress = true) {
  tab.saver.saveGame(game, isProgress);
  await tab.saver.settled;
}

/** Two tabs on one game of one move. */
async function twoTabs() {
  const device = new Device();
  const first = await started(device);
  await save(first, turned('kept', 1));
  return [device, first, await started(device)];
}

test('start-up reads one database, in one transaction', async () => {
  const [device] = await twoTabs();
  const tab = await device.openTab();
  const opened = vi.spyOn(device.indexedDB, 'open');
  const begun = vi.spyOn(IDBDatabase.prototype, 'transaction');
  expect((await tab.saver.load()).games.ordinary.id).toBe('kept');
  await tab.saver.settled;
  expect([opened.mock.calls, begun.mock.calls.length]).toEqual([[['klondike']], 1]);
  begun.mockRestore();
});

test('a result is on the disk before its game is written', async () => {
  const [, tab] = await twoTabs();
  const begun = vi.spyOn(IDBDatabase.prototype, 'transaction');
  tab.end(win());
  await save(tab, turned('kept', 2));
  const { calls, contexts } = begun.mock;
  expect(calls.map(([, , { durability }], index) => [contexts[index].name, durability])).toEqual([
    ['klondike-results', 'strict'],
    ['klondike', 'relaxed'],
  ]);
  begun.mockRestore();
});

describe('a tab that is behind', () => {
  test('takes over the time that passed in another, and not its own', async () => {
    const [, first, second] = await twoTabs();
    await save(first, turned('kept', 1, { elapsedMs: 90_000 }), false);
    await Promise.all([first.saver.refresh(), second.saver.refresh()]);
    expect([first.games.ordinary, second.games.ordinary.elapsedMs]).toEqual([undefined, 90_000]);
  });

  test('does not let that time undo a Restart that is yet to be written', async () => {
    const [device, first, second] = await twoTabs();
    await save(first, turned('kept', 1, { elapsedMs: 90_000 }), false);
    void second.saver.refresh();
    await save(second, restart(second.games.ordinary, 'unused'));
    expect(await storedGame(device)).toMatchObject({ elapsedMs: 0, done: '' });
  });

  test.each([
    ['has moved on', 3, 'kept', []],
    ['is as it was', 0, 'new', ['loss']],
  ])('presses New game on a game that %s', async (_, turns, id, kinds) => {
    const [device, first, second] = await twoTabs();
    if (turns) await save(first, turned('kept', turns));
    second.end(lossOf(second.games.ordinary));
    await save(second, turned('new', 0));
    expect((await storedGame(device)).id).toBe(id);
    expect((await second.readLog()).entries.map(({ kind }) => kind)).toEqual(kinds);
    expect(second.games.ordinary.step.count).toBe(turns || 1);
  });
});

describe('a page that is closed', () => {
  test('before its last move is written has that move when it opens again', async () => {
    const [device, tab] = await twoTabs();
    const { revision } = await storedGame(device);
    const release = await device.hang('klondike');
    tab.saver.saveGame(turned('kept', 3), true);
    tab.saver.protect();
    await pass(DEADLINES.answerMs - 1000);
    const copies = { ...device.localStorage };
    release();
    await tab.saver.settled;
    // The move before it landed, unheard of.
    const landed = { ...makeSavedGame(turned('kept', 2)), revision: revision.replace(/1$/, '2') };
    await device.stored('klondike', [['ordinary', landed]]);
    Object.assign(device.localStorage, copies);
    expect((await started(device)).games.ordinary.step.count).toBe(3);
    expect((await storedGame(device)).done).toBe('s.s.s');
  });
});

describe('with storage that fails', () => {
  test.each(['klondike', 'klondike-results'])(
    'a hang in %s is told within the deadline, and all is written when it ends',
    async (name) => {
      const [device, tab] = await twoTabs();
      const release = await device.hang(name);
      tab.end(win());
      tab.saver.saveGame(turned('kept', 2), true);
      await pass(DEADLINES.answerMs + 500);
      expect(tab.trouble).toBe('slow');
      release();
      await pass(RETRY_MS);
      await tab.saver.settled;
      expect([tab.trouble, (await storedGame(device)).done]).toEqual([undefined, 's.s']);
      expect([tab.unsavedResults(), (await tab.readSummary()).results]).toEqual([[], 1]);
      expect(Object.keys(device.localStorage)).toEqual([]);
    },
  );

  test('the next start has the game, the settings and the results that were unsaved', async () => {
    const [device, tab] = await twoTabs();
    device.room = 0;
    tab.saver.saveSettings({ draw: 3 });
    tab.end(lossOf(turned('kept', 1)));
    await save(tab, turned('next', 4));
    expect(tab.trouble).toBe('full');

    const stillFull = await started(device);
    expect(stillFull).toMatchObject({ games: { ordinary: { id: 'next' } }, settings: { draw: 3 } });
    device.room = Infinity;
    const mended = await started(device);
    expect([mended.trouble, mended.clash]).toEqual([undefined, undefined]);
    expect(await storedGame(device)).toMatchObject({ id: 'next', done: 's.s.s.s' });
    expect([mended.settings.draw, (await mended.readSummary()).results]).toEqual([3, 1]);
    expect(Object.keys(device.localStorage)).toEqual([]);
  });

  test('and no localStorage either, the tab itself writes it all later', async () => {
    const [device, tab] = await twoTabs();
    vi.stubGlobal('localStorage', undefined);
    device.room = 0;
    tab.end(win());
    await save(tab, turned('kept', 2));
    device.room = Infinity;
    await pass(RETRY_MS);
    await tab.saver.settled;
    expect([(await storedGame(device)).done, tab.unsavedResults()]).toEqual(['s.s', []]);
  });

  test.each([
    ['every write is refused', (device) => (device.room = 0)],
    [
      'no transaction begins',
      () => vi.spyOn(IDBDatabase.prototype, 'transaction').mockThrow(new Error()),
    ],
  ])('no connection is left open while %s', async (_, fail) => {
    const [device, tab] = await twoTabs();
    const opened = vi.spyOn(device.indexedDB, 'open');
    const closed = vi.spyOn(IDBDatabase.prototype, 'close');
    fail(device);
    await save(tab, turned('kept', 2));
    await pass(10 * RETRY_MS);
    const connections = opened.mock.results.map(({ value }) => value.result);
    const left = connections.filter((each) => !closed.mock.contexts.includes(each));
    vi.restoreAllMocks();
    expect([connections.length > 10, left]).toEqual([true, []]);
  });

  test.each([
    [null, 'full'],
    [new DOMException('', 'QuotaExceededError'), 'full'],
    [new DOMException('Connection to Indexed Database server lost.', 'UnknownError'), 'lost'],
    [new DOMException('', 'SecurityError'), 'blocked'],
    [undefined, 'blocked'],
  ])('%s is named %s', (error, failure) => expect(failureOf(error)).toBe(failure));
});

describe('play that began while storage hung', () => {
  async function afterHang(stored, ours) {
    const device = new Device();
    await device.stored('klondike', [['ordinary', { ...makeSavedGame(stored), revision: 'old' }]]);
    const release = await device.hang('klondike');
    const tab = await device.openTab();
    void tab.saver.refresh();
    tab.saver.saveGame(ours, true);
    await pass(500);
    release();
    await tab.saver.settled;
    return [device, tab];
  }

  const dealt = played('deal=7', { id: 'dealt', dealt: true });
  const asked = played('deal=4242', { id: 'asked' });

  test('leaves it to the player if a deal that was asked for would end a game', async () => {
    const [, tab] = await afterHang(turned('stored', 1), asked);
    expect([tab.games, tab.clash]).toMatchObject([{}, { ours: asked, stored: { id: 'stored' } }]);
  });

  test.each([
    ['replaces a game with no move', turned('stored', 0), turned('ours', 2), 'ours', 's.s'],
    ['gives way if the app dealt it', turned('stored', 0), dealt, 'stored', ''],
    ['stays if the player asked for its deal', turned('stored', 0), asked, 'asked', ''],
    ['gives way to its own deal under way', turned('stored', 1), turned('ours', 0), 'stored', 's'],
    ['goes on from the same game', turned('one', 1), turned('one', 2), 'one', 's.s'],
    ['gives way to more of the same game', turned('one', 2), turned('one', 1), 'one', 's.s'],
  ])('%s, unasked', async (_, stored, ours, id, done) => {
    const [device, tab] = await afterHang(stored, ours);
    expect([tab.clash, await storedGame(device)]).toMatchObject([undefined, { id, done }]);
  });

  test.each(['ours', 'stored'])('waits for the player to keep %s, with no loss', async (chosen) => {
    const [device, tab] = await afterHang(turned('stored', 1), turned('ours', 2));
    await save(tab, turned('ours', 3));
    expect([tab.games, (await storedGame(device)).id]).toEqual([{}, 'stored']);
    const reloaded = await started(device);
    expect(reloaded.clash).toMatchObject({
      ours: { step: { count: 3 } },
      stored: { id: 'stored' },
    });
    reloaded.saver.keep(chosen, reloaded.clash);
    await reloaded.saver.settled;
    expect([reloaded.games.ordinary.id, (await storedGame(device)).id]).toEqual([chosen, chosen]);
    expect([reloaded.clash, (await reloaded.readSummary()).results]).toEqual([undefined, 0]);
  });

  test('is asked about again if the stored game moves on meanwhile', async () => {
    const [device, tab] = await afterHang(turned('stored', 1), turned('ours', 2));
    const later = { ...makeSavedGame(turned('stored', 5)), revision: 'later' };
    await device.stored('klondike', [['ordinary', later]]);
    tab.saver.keep('ours', tab.clash);
    await tab.saver.settled;
    expect([tab.clash.stored.step.count, await storedGame(device)]).toEqual([5, later]);
  });
});
