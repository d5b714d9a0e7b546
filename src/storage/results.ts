// Reads and changes the log. Each read includes the results that are not stored yet.
import { resultsIn, standing, toLog, withLater, withReset, type Placed } from '../records/log.ts';
import { merged } from '../records/merge.ts';
import type { Entry, Reset, Result } from '../records/result.ts';
import type { Summary, WinNews } from '../records/summary.ts';
import { tellChange } from './changes.ts';
import { keysFrom, readTail, transact } from './log-store.ts';
import { catchUp, readEntries, rewrite, type StoredLog } from './stored-log.ts';
import { cacheOf, readCache, type Cache, type Unread } from './summary-cache.ts';
import { flushResults, unsavedResults } from './unsaved-results.ts';

/** All of a change is made, or none. */
async function change(make: (present: readonly Entry[]) => readonly Entry[]): Promise<void> {
  await flushResults();
  await transact('readwrite', (store) => rewrite(store, make));
  tellChange('records');
}

export const mergeEntries = (incoming: readonly Entry[], showsAgain = false): Promise<void> =>
  change((present) => merged(present, incoming, showsAgain));

export const makeReset = (made: Pick<Reset, 'id' | 'at' | 'of'>): Promise<void> =>
  change((present) => withReset(present, made));

export const undoReset = (id: string): Promise<void> =>
  change((present) => present.filter((entry) => entry.kind !== 'reset' || entry.id !== id));

/** Reading must work on a full disk, where neither the summary nor a migration can be stored. */
async function storedCache(): Promise<Cache | undefined> {
  const [cache, tail] = await transact('readonly', (store) =>
    Promise.all([readCache(store), readTail(store)]),
  );
  if (cache && tail?.keys.length === 0) return cache;
  return transact('readwrite', catchUp).catch(() => undefined);
}

export async function readLog(): Promise<StoredLog> {
  const unsaved = unsavedResults();
  const cache = await storedCache();
  const log = await transact('readonly', (store) => readEntries(store));
  // The summary may count an entry that has been damaged since.
  if (cache && (cache.damaged !== log.damaged || cache.newer !== log.newer)) {
    await transact('readwrite', (store) => rewrite(store)).catch(() => undefined);
  }
  return { ...log, entries: withLater(log.entries, unsaved) };
}

async function entriesOn(deals: readonly number[]): Promise<Entry[]> {
  const unsaved = unsavedResults().filter(({ deal }) => deals.includes(deal));
  const logs = await transact('readonly', (store) =>
    Promise.all([...new Set(deals)].map((deal) => readEntries(store, keysFrom(deal)))),
  );
  return withLater(
    logs.flatMap(({ entries }) => entries),
    unsaved,
  );
}

/** The results on one deal, in order, with those that a reset hides. */
export const resultsOnDeal = async (deal: number): Promise<Result[]> =>
  standing(await entriesOn([deal]));

/** The last games that the statistics count, oldest first. Only their deals are read. */
export async function readRecent({ recent }: Summary): Promise<Placed[]> {
  const log = toLog(await entriesOn(recent.map(({ deal }) => deal)));
  return resultsIn(log).filter((result) => recent.some(({ id }) => id === result.id));
}

/** It is one stored value. Only a result that cannot be stored makes this read the whole log. */
async function currentCache(): Promise<Cache> {
  await flushResults().catch(() => undefined);
  const cache = unsavedResults().length === 0 ? await storedCache() : undefined;
  return cache ?? cacheOf(await readLog());
}

/** What start-up and the first page of Statistics need. */
export interface Overview extends Unread {
  readonly summary: Summary;
  /** The deal of each result. */
  readonly playedDeals: Iterable<number>;
}

export async function readOverview(): Promise<Overview> {
  const { summary, deals, damaged, newer } = await currentCache();
  return { summary, damaged, newer, playedDeals: deals };
}

export const readSummary = async (): Promise<Summary> => (await currentCache()).summary;

/** The news of a game's win, if that is the last result and storage can be read. */
export async function newsOf(id: string): Promise<WinNews | undefined> {
  const cache = await currentCache().catch(() => undefined);
  return cache?.news?.id === id ? cache.news : undefined;
}
