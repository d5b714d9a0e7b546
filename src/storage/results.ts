import { resetOf, standing } from '../records/log.ts';
import {
  isReset,
  isResult,
  nameOf,
  type Entry,
  type Reset,
  type Result,
} from '../records/result.ts';
import type { Summary, WinNews } from '../records/summary.ts';
import { tellChange } from './changes.ts';
import { database } from './database.ts';
import { makeSavedEntry, parseSavedEntry } from './result-format.ts';
import {
  append,
  cacheOf,
  merge,
  onDeal,
  readEntries,
  rebuildCache,
  type StoredLog,
} from './stored-log.ts';
import { readCache, type Cache, type Unread } from './summary-cache.ts';
import { noteOrder, resultBacklog } from './unsaved-results.ts';

const transact = database('klondike-results');

export const unsavedResults = (): Result[] =>
  [...resultBacklog.read().values()]
    .map((value) => parseSavedEntry(makeSavedEntry(value as Result)))
    .flatMap((entry) => (entry.ok && 'order' in entry.value ? [entry.value] : []))
    .sort((a, b) => a.order - b.order);

const news = new Map<string, WinNews>();

/** The news of a game's win, if this tab has stored it. */
export const newsOf = (id: string): WinNews | undefined => news.get(id);

/** Stores the results that wait, oldest first, or rejects. */
export async function flushResults(): Promise<void> {
  for (const result of unsavedResults()) {
    const told = await transact('readwrite', (store) => append(store, result));
    if (told) news.set(result.id, told);
    resultBacklog.delete(nameOf(result));
    tellChange('records');
  }
}

async function change(make: (present: readonly Entry[]) => readonly Entry[]): Promise<void> {
  await flushResults();
  await transact('readwrite', (store) => merge(store, make));
  tellChange('records');
}

/** Adds the entries that the log lacks: all of them, or none. */
export const mergeEntries = (incoming: readonly Entry[]): Promise<void> => change(() => incoming);

export const makeReset = (made: Pick<Reset, 'id' | 'at' | 'of'>): Promise<void> =>
  change((present) => (present.some(({ id }) => id === made.id) ? [] : [resetOf(present, made)]));

export const undoReset = (id: string): Promise<void> =>
  change((present) =>
    present
      .filter(isReset)
      .filter((reset) => reset.id === id)
      .map((reset) => ({ ...reset, undone: true })),
  );

/** Reading must work on a full disk, where the cache and a migration cannot be kept. */
async function storedCache(): Promise<Cache | undefined> {
  const cache =
    (await transact('readonly', readCache)) ??
    (await transact('readwrite', rebuildCache).catch(() => undefined));
  if (cache) noteOrder(cache.summary.order);
  return cache;
}

/** The whole log, with the results that are unsaved. */
export async function readLog(): Promise<StoredLog> {
  const unsaved = unsavedResults();
  const cache = await storedCache();
  const log = await transact('readonly', (store) => readEntries(store));
  // The cache may count an entry that has been damaged since.
  if (cache && (cache.damaged !== log.damaged || cache.newer !== log.newer)) {
    await transact('readwrite', rebuildCache).catch(() => undefined);
  }
  const stored = log.entries.filter(isResult);
  let order = stored.reduce((most, result) => Math.max(most, result.order), -1);
  const waiting = unsaved
    .filter((result) => !stored.some(({ id, kind }) => id === result.id && kind === result.kind))
    .map((result) => ({ ...result, order: (order = Math.max(result.order, order + 1)) }));
  return { ...log, entries: standing([...log.entries, ...waiting]) };
}

/** The results on one deal, in order, with those that are unsaved or hidden by a reset. */
export async function resultsOnDeal(deal: number): Promise<Result[]> {
  const unsaved = unsavedResults().filter((result) => result.deal === deal);
  const { entries } = await transact('readonly', (store) => readEntries(store, onDeal(deal)));
  return standing([...entries, ...unsaved]).filter(isResult);
}

/** What start-up and the first page of Statistics need. */
export interface Overview extends Unread {
  readonly summary: Summary;
  /** The deal numbers that have a result. */
  readonly playedDeals: ReadonlySet<number>;
}

/** It comes from one cached value, unless results are unsaved. */
export async function readOverview(): Promise<Overview> {
  const cached = unsavedResults().length === 0 ? await storedCache() : undefined;
  const { summary, deals, damaged, newer } = cached ?? cacheOf(await readLog());
  let playedDeals: Set<number> | undefined;
  return {
    summary,
    damaged,
    newer,
    get playedDeals() {
      return (playedDeals ??= new Set(deals));
    },
  };
}

export const readSummary = async (): Promise<Summary> => (await readOverview()).summary;
