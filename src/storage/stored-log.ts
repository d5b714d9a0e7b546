import { newEntries, resultsIn, toLog } from '../records/log.ts';
import { isOld, migrate, type OldEntry } from '../records/migration.ts';
import type { Entry, Result } from '../records/result.ts';
import { summarise, summaryAfter, winNews, type WinNews } from '../records/summary.ts';
import { getAll, getKeys } from './database.ts';
import { makeSavedEntry, parseSavedEntry } from './result-format.ts';
import {
  headOf,
  moveHead,
  readCache,
  readHead,
  writeCache,
  type Cache,
  type Unread,
} from './summary-cache.ts';

// The work on the log inside one transaction. results.ts opens the transactions.

export interface StoredLog extends Unread {
  readonly entries: readonly Entry[];
}

/**
 * An entry's key is its deal, its id and how many entries that id had before it. So one short
 * range holds all that a new result must be compared with, and no entry replaces another.
 */
type Key = [deal: number, id: string, earlier: number];

const dealOf = (entry: Entry): number => (entry.kind === 'reset' ? 0 : entry.deal);
const everyEntry = (): IDBKeyRange => IDBKeyRange.lowerBound([]);
export const onDeal = (deal: number): IDBKeyRange => IDBKeyRange.bound([deal], [deal, []]);

/** Reads entries, migrating those of version 1.0.0. A transaction that may write keeps them so. */
export async function readEntries(store: IDBObjectStore, range = everyEntry()): Promise<StoredLog> {
  const log = { entries: [] as Entry[], damaged: 0, newer: 0 };
  const old = new Map<OldEntry, number>();
  for (const [index, value] of (await getAll(store, range)).entries()) {
    const entry = parseSavedEntry(value);
    if (!entry.ok) log[entry.problem]++;
    else if (isOld(entry.value)) old.set(entry.value, index);
    else log.entries.push(entry.value as Entry);
  }
  if (old.size === 0) return log;

  const [keys, head] = await Promise.all([getKeys(store, range), readHead(store)]);
  const keyOf = (entry: OldEntry): Key => keys[old.get(entry) ?? -1] as Key;
  const last = [...old.keys()].find((entry) => headOf(keyOf(entry)) === head);
  for (const [was, entry] of migrate([...old.keys()], log.entries, { now: Date.now(), last })) {
    if (store.transaction.mode === 'readwrite') store.put(makeSavedEntry(entry), keyOf(was));
    log.entries.push(entry);
  }
  return log;
}

export function cacheOf({ entries, damaged, newer }: StoredLog): Cache {
  const log = toLog(entries);
  const deals = Uint32Array.from(resultsIn(log), ({ deal }) => deal);
  return { summary: summarise(log), deals, damaged, newer };
}

export async function rebuildCache(store: IDBObjectStore): Promise<Cache> {
  const cache = cacheOf(await readEntries(store));
  await writeCache(store, cache);
  return cache;
}

/** Adds entries with different ids. `range` covers the keys that they could have. */
async function add(store: IDBObjectStore, entries: Entry[], range: IDBKeyRange): Promise<void> {
  const taken = new Set((await getKeys(store, range)).map(String));
  const keys = entries.map((entry) => {
    const key: Key = [dealOf(entry), entry.id, 0];
    while (taken.has(String(key))) key[2]++;
    store.add(makeSavedEntry(entry), key);
    return key;
  });
  moveHead(store, keys[0]);
}

/** Puts a result last in the log, and gives the news of a win. One that is there is ignored. */
export async function append(store: IDBObjectStore, ended: Result): Promise<WinNews | undefined> {
  const cache = (await readCache(store)) ?? (await rebuildCache(store));
  const { entries } = await readEntries(store, onDeal(ended.deal));
  const earlier = entries.filter(({ id }) => id === ended.id);
  if (earlier.some(({ kind }) => kind === 'win' || kind === ended.kind)) return undefined;

  const result = { ...ended, order: Math.max(ended.order, cache.summary.order + 1) };
  await add(store, [result], onDeal(result.deal));
  // A win that displaces its game's loss changes what came before it, so the whole log is read.
  const stored = earlier.length > 0 ? await readEntries(store) : undefined;
  const log = toLog(stored?.entries ?? [...entries, result]);
  const placed = resultsIn(log).findLast(({ id }) => id === result.id);
  if (!placed) return undefined;
  const before = stored ? summarise(log.filter((entry) => entry !== placed)) : cache.summary;
  const deals = new Uint32Array(cache.deals.length + 1).fill(result.deal);
  deals.set(cache.deals);
  await writeCache(store, { ...cache, summary: summaryAfter(before, placed), deals });
  return placed.kind === 'win' ? winNews(before, placed) : undefined;
}

/** Adds what the log lacks of the entries that `make` gives, when shown those that it has. */
export async function merge(
  store: IDBObjectStore,
  make: (present: readonly Entry[]) => readonly Entry[],
): Promise<void> {
  const log = await readEntries(store);
  const added = newEntries(make(log.entries), log.entries);
  if (added.length > 0) await add(store, added, everyEntry());
  await writeCache(store, cacheOf({ ...log, entries: [...log.entries, ...added] }));
}
