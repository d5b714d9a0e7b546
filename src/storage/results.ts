import { promisifyRequest } from 'idb-keyval';
import { byEnd, newEntries, toLog, type Log } from '../records/log.ts';
import type { Entry } from '../records/result.ts';
import {
  summarise,
  summaryAfter,
  winNews,
  type Summary,
  type WinNews,
} from '../records/summary.ts';
import { database, getKeys } from './database.ts';
import { makeSavedEntry, parseSavedEntry } from './result-format.ts';
import { cachedSummary, cacheSummary, moveHead } from './summary-cache.ts';

/** What the log holds. Values that cannot be read are counted, and stay where they are. */
interface StoredLog {
  readonly entries: readonly Entry[];
  readonly damaged: number;
  readonly newer: number;
}

/**
 * An entry's key is its deal, its id and how many entries that id had before it. So one short
 * range holds all that a new result must be compared with, and no entry is ever overwritten.
 */
type Key = [deal: number, id: string, earlier: number];

const dealOf = (entry: Entry): number => (entry.kind === 'reset' ? 0 : entry.deal);
const everyEntry = (): IDBKeyRange => IDBKeyRange.lowerBound([]);
const sameDeal = (entry: Entry): IDBKeyRange =>
  IDBKeyRange.bound([dealOf(entry)], [dealOf(entry), []]);

const transact = database('klondike-results');

async function read(store: IDBObjectStore, range: IDBKeyRange): Promise<StoredLog> {
  const log = { entries: [] as Entry[], damaged: 0, newer: 0 };
  for (const value of await promisifyRequest<unknown[]>(store.getAll(range))) {
    const entry = parseSavedEntry(value);
    if (entry.ok) log.entries.push(entry.value);
    else log[entry.problem]++;
  }
  return log;
}

/** Adds entries with different ids. `range` covers the keys that they could have. */
async function add(store: IDBObjectStore, entries: Entry[], range: IDBKeyRange): Promise<void> {
  const taken = new Set((await promisifyRequest(store.getAllKeys(range))).map(String));
  const keys = entries.map((entry) => {
    const key: Key = [dealOf(entry), entry.id, 0];
    while (taken.has(String(key))) key[2]++;
    store.add(makeSavedEntry(entry), key);
    return key;
  });
  moveHead(store, keys[0]);
}

async function rebuildSummary(store: IDBObjectStore): Promise<Summary> {
  const summary = summarise(toLog((await read(store, everyEntry())).entries));
  await cacheSummary(store, summary);
  return summary;
}

function newsOf(before: Summary, entry: Log[number]): WinNews | undefined {
  return entry.kind === 'win' ? winNews(before, entry) : undefined;
}

/** Logs a result or a reset, and gives the news of a win. An entry that is there is ignored. */
export const appendEntry = (entry: Entry): Promise<WinNews | undefined> =>
  transact('readwrite', async (store) => {
    const { entries: onDeal } = await read(store, sameDeal(entry));
    const isLogged = onDeal.some(({ id, kind }) => id === entry.id && kind === entry.kind);
    if (isLogged || newEntries([entry], onDeal).length === 0) return undefined;
    const cached = await cachedSummary(store);
    await add(store, [entry], sameDeal(entry));

    // The cache can take in only an entry that comes last and displaces none.
    const comesLast = !cached?.last || byEnd(cached.last, entry) < 0;
    const base = comesLast && !onDeal.some(({ id }) => id === entry.id) ? cached : undefined;
    const log = toLog(base ? [...onDeal, entry] : (await read(store, everyEntry())).entries);
    const index = log.findIndex(({ id }) => id === entry.id);
    const before = base ?? summarise(log.slice(0, index));
    await cacheSummary(store, log.slice(index).reduce(summaryAfter, before));
    return newsOf(before, log[index]);
  });

/** Adds the entries that the log lacks: all of them, or none. */
export const mergeEntries = (incoming: readonly Entry[]): Promise<void> =>
  transact('readwrite', async (store) => {
    const { entries } = await read(store, everyEntry());
    const added = newEntries(incoming, entries);
    if (added.length === 0) return;
    await add(store, added, everyEntry());
    await cacheSummary(store, summarise(toLog([...entries, ...added])));
  });

export async function readSummary(): Promise<Summary> {
  return (await transact('readonly', cachedSummary)) ?? transact('readwrite', rebuildSummary);
}

/** What start-up needs of the records. */
export interface Overview {
  readonly summary: Summary;
  /** The deal numbers that have a result. */
  readonly playedDeals: ReadonlySet<number>;
}

export async function readOverview(): Promise<Overview> {
  const keys = (await transact('readonly', (store) => getKeys(store, everyEntry()))) as Key[];
  return { summary: await readSummary(), playedDeals: new Set(keys.map(([deal]) => deal)) };
}

export async function readLog(): Promise<StoredLog> {
  const log = await transact('readonly', (store) => read(store, everyEntry()));
  // The cache may count an entry that has been damaged since. Reading must work on a full disk.
  if (log.damaged > 0) await transact('readwrite', rebuildSummary).catch(() => undefined);
  return log;
}

/** True the first time that it is called with this name, in any tab. */
export const isFirstTime = (name: string): Promise<boolean> =>
  transact('readwrite', async (store) => {
    if (await promisifyRequest<unknown>(store.get(name))) return false;
    store.put(true, name);
    return true;
  });
