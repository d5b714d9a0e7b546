// The log's database, and all that it takes to add a result. Summaries are brought up to date later.
import * as v from 'valibot';
import type { Entry, Result } from '../records/result.ts';
import { database, fieldsOf, get, getAll, getKeys } from './database.ts';
import { CountSchema } from './format.ts';
import { LOG_VERSION, makeSavedEntry } from './result-format.ts';

export const transact = database('klondike-results');

const KeySchema = v.tuple([CountSchema, v.string(), CountSchema]);

/** The deal, the id, and a count that tells one game's entries apart. A reset has 0 for a deal. */
export type Key = v.InferOutput<typeof KeySchema>;

/** The keys that begin with a deal, or with a deal and an id. */
export const keysFrom = (...start: [deal: number, id?: string]): IDBKeyRange =>
  IDBKeyRange.bound(start as IDBValidKey, [...start, []] as IDBValidKey);

/** The first key for an entry that is not `taken`, where keys are text. */
export function freeKey(entry: Entry, taken: ReadonlySet<string>): Key {
  const key: Key = [entry.kind === 'reset' ? 0 : entry.deal, entry.id, 0];
  while (taken.has(String(key))) key[2]++;
  return key;
}

export const SUMMARY = 'summary-3';
const TAIL = 'tail';

const TailSchema = v.object({ order: v.number(), keys: v.array(KeySchema) });

/** The highest order in the log, and the results that the summary has yet to take in. */
type Tail = v.InferOutput<typeof TailSchema>;

export async function readTail(store: IDBObjectStore): Promise<Tail | undefined> {
  const tail = await get(store, TAIL);
  return v.is(TailSchema, tail) ? tail : undefined;
}

export const writeTail = (store: IDBObjectStore, tail: Tail): void => void store.put(tail, TAIL);

/** Puts a result last in the log, unless its game has that result or a win already. */
export async function append(store: IDBObjectStore, result: Result): Promise<void> {
  const game = keysFrom(result.deal, result.id);
  const [tail, earlier, taken] = await Promise.all([
    readTail(store),
    getAll(store, game),
    getKeys(store, game),
  ]);
  const kinds = earlier.map(fieldsOf).map(({ version, kind }) => version === LOG_VERSION && kind);
  if (kinds.includes('win') || kinds.includes(result.kind)) return;
  // Nothing else says which results the summary has.
  if (!tail) store.delete(SUMMARY);
  const order = Math.max(result.order, (tail?.order ?? -1) + 1);
  const key = freeKey(result, new Set(taken.map(String)));
  store.add(makeSavedEntry({ ...result, order }), key);
  writeTail(store, { order, keys: [...(tail?.keys ?? []), key] });
}
