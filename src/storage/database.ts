import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** How long storage may take to answer at all, and then to finish a piece of work. */
export const DEADLINES = { answerMs: 3000, finishMs: 30_000 } as const;

/** Does all of some work on one database or none of it, and resolves once it is committed. */
export type Transact = <Value>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Value | Promise<Value>,
) => Promise<Value>;

/** Why storage did not do as it was asked. Only a reload mends a `lost` connection. */
export type StorageFailure = 'full' | 'slow' | 'lost' | 'blocked';

export function failureOf(error: unknown): StorageFailure {
  // Firefox aborts with no error when it has no room.
  if (error === null) return 'full';
  const { name, message } = Object(error) as Partial<Error>;
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'TimeoutError') return 'slow';
  return message?.includes('Indexed Database server') ? 'lost' : 'blocked';
}

export const get = (store: IDBObjectStore, key: IDBValidKey): Promise<unknown> =>
  promisifyRequest<unknown>(store.get(key));

export const getAll = (store: IDBObjectStore, range?: IDBKeyRange): Promise<unknown[]> =>
  promisifyRequest<unknown[]>(store.getAll(range));

export const getKeys = (store: IDBObjectStore, range?: IDBKeyRange): Promise<IDBValidKey[]> =>
  promisifyRequest(store.getAllKeys(range));

/** Work that fails or is overdue is aborted, so that it cannot land after later work. */
function attempt<Value>(
  use: UseStore,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Value | Promise<Value>,
): Promise<Value> {
  let timer: ReturnType<typeof setTimeout>;
  let transaction: IDBTransaction | undefined;
  let hasFailed = false;
  const done = new Promise<Value>((resolve, reject) => {
    const allow = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new DOMException('No answer', 'TimeoutError')), ms);
    };
    allow(DEADLINES.answerMs);
    use(mode, async (store) => {
      if (hasFailed) return;
      transaction = store.transaction;
      store.count('').onsuccess = () => allow(DEADLINES.finishMs);
      // An error event comes before the transaction knows its error. The abort event has it.
      transaction.onabort = () => reject(store.transaction.error);
      const committed = new Promise((commit) => (store.transaction.oncomplete = commit));
      const value = await work(store);
      await committed;
      resolve(value);
    }).catch(reject);
  });
  return done
    .catch((error: unknown) => {
      hasFailed = true;
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      throw error;
    })
    .finally(() => clearTimeout(timer));
}

/**
 * A database that opens on first use. iOS drops connections in the background, so work that fails
 * is tried once more on a fresh one, and must be safe to repeat.
 */
export function database(name: string): Transact {
  let use: UseStore | undefined;
  return async (mode, work) => {
    for (let isLastTry = false; ; isLastTry = true) {
      try {
        return await attempt((use ??= createStore(name, 'entries')), mode, work);
      } catch (error) {
        use = undefined;
        if (isLastTry || failureOf(error) === 'slow') throw error;
      }
    }
  };
}
