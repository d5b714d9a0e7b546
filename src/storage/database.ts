import { createStore, type UseStore } from 'idb-keyval';

/** Runs some idb-keyval calls against one database. */
type Database = <Value>(work: (store: UseStore) => Promise<Value>) => Promise<Value>;

/**
 * A database that opens on first use. iOS drops connections in the background, so work that fails
 * is tried once more on a fresh one, and must be safe to repeat.
 */
export function database(name: string): Database {
  let store: UseStore | undefined;
  const open = (): UseStore => (store = createStore(name, 'entries'));
  return async (work) => {
    try {
      return await work(store ?? open());
    } catch {
      return work(open());
    }
  };
}
