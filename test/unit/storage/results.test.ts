import { beforeEach, describe, expect, test, vi } from 'vitest';
import { loss, times, vegas, win } from '../records/samples.ts';
import { Device } from './device.ts';

let device, tab;

beforeEach(async () => {
  device = new Device();
  tab = await device.openTab();
});

async function play(...results) {
  for (const result of results) tab.addResult(result);
  await tab.flushResults();
}

const reset = (of, at = 0) => tab.makeReset({ id: `${of} ${at}`, at, of });
const tally = async () => (await tab.readSummary()).tally;

describe('the log of results', () => {
  test('takes a win once, however often and however fast it is told', async () => {
    const result = win();
    await Promise.all(times(3, () => play(result)));
    await play(result);
    expect((await tab.readLog()).entries).toEqual([result]);
    expect(await tab.newsOf(result.id)).toMatchObject({ streak: 1 });
  });

  test('reads no other deal to take a win or to give the overview', async () => {
    const earlier = times(50, () => win());
    await tab.mergeEntries(earlier);
    const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
    const result = win();
    // The overview is asked for before the win has been stored.
    tab.addResult(result);
    const { summary, playedDeals } = await tab.readOverview();
    expect(getAll.mock.results.flatMap(({ value }) => value.result)).toMatchObject([result]);
    getAll.mockRestore();
    expect([summary.tally.streak, (await tab.newsOf(result.id)).streak]).toEqual([51, 51]);
    expect([...playedDeals]).toEqual([...earlier, result].map(({ deal }) => deal));
  });

  test('gives the news of a win in any tab, whichever took it into the summary', async () => {
    await play(win(), win({ id: 'second', seconds: 5 }));
    await (await device.openTab()).readSummary();
    expect(await tab.newsOf('second')).toMatchObject({ streak: 2, records: ['seconds'] });
  });

  test('gives the latest games without reading the others', async () => {
    const all = [loss({ deal: 9e8 }), ...times(200, () => win()), win({ deal: 9e8 })];
    await tab.mergeEntries(all);
    const summary = await tab.readSummary();
    const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
    const recent = await tab.readRecent(summary);
    expect(getAll.mock.results.flatMap(({ value }) => value.result)).toHaveLength(61);
    getAll.mockRestore();
    expect(recent).toMatchObject(all.slice(-60));
    expect(recent.at(-1).replay).toBe(true);
  });

  test('gives the results on a deal, saved or not', async () => {
    const [first, other, second] = [loss({ deal: 7 }), win(), win({ deal: 7 })];
    await play(first, other);
    tab.addResult(second);
    expect(await tab.resultsOnDeal(7)).toEqual([first, second]);
  });

  test('keeps its order, and resets, whatever the clock said', async () => {
    await play(loss({ at: 9e12, order: 9e12 }), win(), win());
    expect(await tally()).toMatchObject({ played: 3, streak: 2 });
    await reset('statistics', 9e13);
    expect(await tally()).toMatchObject({ played: 0 });
    await play(win(), win());
    expect(await tally()).toMatchObject({ played: 2 });
  });

  test('undoes resets from the latest back, and a merge does not bring one back', async () => {
    await play(vegas('win', 208));
    await reset('bank', 2);
    await play(vegas('loss', -2));
    await reset('bank', 1);
    const { entries } = await tab.readLog();
    for (const bank of [-2, 206]) {
      await tab.undoReset((await tab.readSummary()).resets.bank.id);
      await tab.mergeEntries(entries);
      expect((await tab.readSummary()).bank).toBe(bank);
    }
    expect((await tab.readSummary()).resets).toEqual({});
  });

  test('names each result in one reset alone, however many there are', async () => {
    for (let count = 0; count < 3; count++) {
      await play(win(), win());
      await reset('statistics', count);
    }
    const { entries } = await tab.readLog();
    expect(entries.flatMap(({ hides }) => hides?.length ?? [])).toEqual([2, 2, 2]);
  });

  test.each([
    ['damaged', (result) => ({ ...result, version: 2, score: 'many' })],
    ['damaged', () => null],
    ['newer', (result) => ({ ...result, version: 3 })],
  ])('leaves a %s record where it is, and loses no other', async (why, spoil) => {
    const [spoilt, sound] = [vegas('win', 208), vegas('loss', -2)];
    await tab.mergeEntries([spoilt, sound]);
    const pair = [[spoilt.deal, spoilt.id, 0], spoil(spoilt)];
    await device.stored('klondike-results', [pair]);
    expect(await tab.readLog()).toEqual({ entries: [sound], damaged: 0, newer: 0, [why]: 1 });
    expect(await tab.readOverview()).toMatchObject({ summary: { bank: -2 }, [why]: 1 });
    await tab.mergeEntries([spoilt]);
    expect((await tab.readLog()).entries).toHaveLength(2);
    expect(await device.stored('klondike-results')).toContainEqual(pair);
  });

  test.each([
    ['summary-3', { summary: 7 }],
    ['tail', 'junk'],
  ])('rebuilds the summary if %s is damaged', async (key, value) => {
    const result = vegas('win', 208);
    await play(result);
    await tab.readSummary();
    await device.stored('klondike-results', [
      [[result.deal, 'other', 0], { ...result, id: 'other', version: 2 }],
      [key, value],
    ]);
    await play(vegas('loss', -16));
    expect((await tab.readSummary()).bank).toBe(400);
  });

  test.each([0, 1, 2])('writes nothing if write %i of a win fails, yet counts it', async (room) => {
    device.room = room;
    await expect(play(win())).rejects.toThrow('Full');
    expect(await device.stored('klondike-results')).toEqual([]);
    expect(await tally()).toMatchObject({ won: 1 });
  });
});
