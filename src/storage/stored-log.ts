// The work on the whole log inside one transaction. results.ts opens the transactions.
import { resultsIn, toLog, withLater } from '../records/log.ts';
import { migrate, type OldEntry } from '../records/migration.ts';
import { isResult, type Entry } from '../records/result.ts';
import { get, getAll, getKeys } from './database.ts';
import { freeKey, keysFrom, readTail } from './log-store.ts';
import { isOld, parseOldEntry } from './old-result-format.ts';
import { LOG_VERSION, makeSavedEntry, parseSavedEntry } from './result-format.ts';
import {
  cacheAfter,
  cacheOf,
  readCache,
  writeCache,
  type Cache,
  type Unread,
} from './summary-cache.ts';

export interface StoredLog extends Unread {
  readonly entries: readonly Entry[];
}

/** Is stored once the entries of version 1 have been migrated. After that, none is read. */
const VERSION = 'version';
/** In version 1, the key of the entry that was added last. */
const OLD_HEAD = 'head';
const OLD_KEYS = [OLD_HEAD, 'summary-1', 'summary-2'];

const everyEntry = (): IDBKeyRange => IDBKeyRange.lowerBound([]);

/** The log, and where in the range each value stands that it was made from. */
async function read(
  store: IDBObjectStore,
  range: IDBKeyRange,
): Promise<[StoredLog, Map<object, number>]> {
  const [values, version] = await Promise.all([getAll(store, range), get(store, VERSION)]);
  const log = { entries: [] as Entry[], damaged: 0, newer: 0 };
  const old: OldEntry[] = [];
  const places = new Map<object, number>();
  for (const [place, value] of values.entries()) {
    const entry = isOld(value) ? parseOldEntry(value) : parseSavedEntry(value);
    if (!entry.ok) log[entry.problem]++;
    else if (!isOld(value) || version === undefined) {
      (isOld(value) ? old : log.entries).push(entry.value as Entry);
      places.set(entry.value, place);
    }
  }
  if (old.length === 0) return [log, places];

  const [keys, head] = await Promise.all([getKeys(store, range), get(store, OLD_HEAD)]);
  const last = old.find((entry) => (keys[places.get(entry) ?? 0] as string[]).join(' ') === head);
  // A game may have ended before the migration could be stored.
  const entries = withLater(migrate(old, { now: Date.now(), last }), log.entries.filter(isResult));
  return [{ ...log, entries }, places];
}

export const readEntries = async (
  store: IDBObjectStore,
  range = everyEntry(),
): Promise<StoredLog> => (await read(store, range))[0];

/**
 * Stores the entries that `change` gives in place of those that it is shown, and summarises them.
 * That completes the migration too. What cannot be read is left as it is.
 */
export async function rewrite(
  store: IDBObjectStore,
  change = (present: readonly Entry[]): readonly Entry[] => present,
): Promise<Cache> {
  const [[log, places], keys] = await Promise.all([
    read(store, everyEntry()),
    getKeys(store, everyEntry()),
  ]);
  const entries = change(log.entries);
  const kept = new Set<object>(entries);
  const gone = [...places].filter(([entry]) => !kept.has(entry)).map(([, place]) => keys[place]);
  const taken = new Set(keys.map(String));
  for (const key of gone) taken.delete(String(key));
  for (const entry of entries.filter((each) => !places.has(each))) {
    const key = freeKey(entry, taken);
    taken.add(String(key));
    store.put(makeSavedEntry(entry), key);
  }
  for (const key of [...gone, ...OLD_KEYS]) if (!taken.has(String(key))) store.delete(key);
  store.put(LOG_VERSION, VERSION);
  return writeCache(store, cacheOf({ ...log, entries }));
}

/** Brings the summary up to date. As a rule that reads only the deals of the latest results. */
export async function catchUp(store: IDBObjectStore): Promise<Cache> {
  const [saved, tail] = await Promise.all([readCache(store), readTail(store)]);
  if (!saved || !tail) return rewrite(store);
  let cache = saved;
  for (const [deal, id, earlier] of tail.keys) {
    const { entries } = await readEntries(store, keysFrom(deal));
    const result = resultsIn(toLog(entries)).find((each) => each.id === id);
    // A win that displaces its game's loss changes what came before it.
    if (!result || earlier > 0) return rewrite(store);
    cache = cacheAfter(cache, result);
  }
  return writeCache(store, cache);
}
