import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { clear, createStore, get, set, values } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { toLog } from '../../../src/records/log.ts';
import { summarise } from '../../../src/records/summary.ts';
import {
  appendEntry,
  isFirstTime,
  mergeEntries,
  readLog,
  readSummary,
} from '../../../src/storage/results.ts';
import { dailyWin, loss, reset, times, vegas, win } from '../records/samples.ts';

const store = createStore('klondike-results', 'entries');
const storedLog = async () => toLog((await readLog()).entries);

beforeEach(() => clear(store));
afterEach(() => vi.restoreAllMocks());

describe('the log of results', () => {
  test('takes a win once, however often and however fast it is told', async () => {
    const result = win();
    const news = await Promise.all(times(3, () => appendEntry(result)));
    expect(news.map(Boolean)).toEqual([true, false, false]);
    expect((await readLog()).entries).toEqual([result]);
  });

  test('has a summary equal to that of all its entries, in whatever order they come', async () => {
    const lost = vegas('loss', -12);
    const entries = [
      lost,
      dailyWin('2027-01-01'),
      reset('bank'),
      { ...vegas('win', 208), id: lost.id, deal: lost.deal },
      dailyWin('2027-01-02'),
      reset('statistics'),
      loss({ deal: 9e8 }),
      win({ deal: 9e8, seconds: 50 }),
    ];
    const check = async (some) => {
      await clear(store);
      for (const entry of some) await appendEntry(entry);
      expect(await readSummary()).toEqual(summarise(toLog(some)));
    };
    await fc.assert(fc.asyncProperty(fc.shuffledSubarray(entries), check), { numRuns: 40 });
  });

  test('reads no other deal to take a win or to give the summary', async () => {
    await mergeEntries(times(50, () => win()));
    const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
    expect((await appendEntry(win())).streak).toBe(51);
    await readSummary();
    expect(getAll.mock.results.flatMap(({ value }) => value.result)).toEqual([]);
  });

  test('merges twice to the same effect as once', async () => {
    const [both, ours, theirs] = [win(), loss(), win()];
    await mergeEntries([both, ours]);
    await mergeEntries([both, theirs, theirs]);
    await mergeEntries([both, theirs]);
    expect((await readLog()).entries).toEqual([both, ours, theirs]);
  });

  test('keeps a reset undone when the reset is merged in again', async () => {
    const [result, undone] = [vegas('win', 208), reset('bank')];
    await mergeEntries([result, undone]);
    await mergeEntries([{ ...undone, undone: true }]);
    await mergeEntries([undone]);
    expect((await readSummary()).bank).toBe(208);
  });

  test.each([
    ['damaged', (result) => ({ ...result, version: 1, score: 'many' })],
    ['damaged', () => null],
    ['newer', (result) => ({ ...result, version: 2 })],
  ])('leaves a %s record where it is, and loses no other', async (why, spoil) => {
    const [spoilt, sound] = [vegas('win', 208), vegas('loss', -2)];
    await mergeEntries([spoilt, sound]);
    const key = [spoilt.deal, spoilt.id, 0];
    await set(key, spoil(spoilt), store);
    expect(await readLog()).toEqual({ entries: [sound], damaged: 0, newer: 0, [why]: 1 });
    await mergeEntries([spoilt]);
    expect(await storedLog()).toHaveLength(2);
    expect(await get(key, store)).toEqual(spoil(spoilt));
  });

  test.each([
    ['damaged', 'summary-1', { summary: 7 }],
    ['stale', 'head', 'moved by another version'],
  ])('rebuilds a %s summary', async (_, key, value) => {
    const result = vegas('win', 208);
    await appendEntry(result);
    await set([result.deal, 'other', 0], { ...result, id: 'other', version: 1 }, store);
    await set(key, value, store);
    expect((await readSummary()).bank).toBe(416);
  });

  test('writes nothing if any write of a win fails, and takes the win later', async () => {
    const result = win();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await expect(appendEntry(result)).rejects.toThrow();
    expect(await values(store)).toEqual([]);
    put.mockRestore();
    expect(await appendEntry(result)).toMatchObject({ streak: 1 });
  });

  test('says that something is the first time only once', async () => {
    expect(await Promise.all([isFirstTime('x'), isFirstTime('x')])).toEqual([true, false]);
  });
});
