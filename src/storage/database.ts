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

export type Fields = Readonly<Record<string, unknown>>;

/** The unchecked fields of a stored value. Anything that is not an object has none. */
export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' ? { ...value } : {});

export const get = (store: IDBObjectStore, key: IDBValidKey): Promise<unknown> =>
  promisifyRequest<unknown>(store.get(key));

export const getAll = (store: IDBObjectStore, range?: IDBKeyRange): Promise<unknown[]> =>
  promisifyRequest<unknown[]>(store.getAll(range));

export const getKeys = (store: IDBObjectStore, range?: IDBKeyRange): Promise<IDBValidKey[]> =>
  promisifyRequest(store.getAllKeys(range));

/** Time is counted in ticks, so that a page which was frozen or busy does not blame storage. */
const TICK_MS = 250;

/**
 * A database that opens on first use. iOS drops connections in the background, so work that fails
 * is tried once more on a fresh one, and must be safe to repeat.
 */
export function database(name: string): Transact {
  let use: UseStore | undefined;
  /** The transactions of this tab that storage has begun. Waiting behind one is not overdue. */
  const running = new Set<IDBTransaction>();

  /** Work that fails or is overdue is aborted, so that it cannot land after later work. */
  const attempt: Transact = async (mode, work) => {
    let transaction: IDBTransaction | undefined;
    let timer: ReturnType<typeof setInterval> | undefined;
    let isOver = false;
    try {
      return await new Promise((resolve, reject) => {
        let leftMs: number = DEADLINES.answerMs;
        timer = setInterval(() => {
          if (running.size === 0 || (transaction && running.has(transaction))) leftMs -= TICK_MS;
          if (leftMs <= 0) reject(new DOMException('Storage gave no answer', 'TimeoutError'));
        }, TICK_MS);
        (use ??= createStore(name, 'entries'))(mode, async (store) => {
          if (isOver) return;
          const own = (transaction = store.transaction);
          store.count('').onsuccess = () => {
            running.add(own);
            leftMs = DEADLINES.finishMs;
          };
          own.onabort = () => reject(own.error);
          const committed = new Promise((commit) => (own.oncomplete = commit));
          const value = await work(store);
          await committed;
          resolve(value);
        }).catch(reject);
      });
    } catch (error) {
      use = undefined;
      abort(transaction);
      // A request of an aborted transaction does not say why. The transaction does.
      throw transaction?.error ?? error;
    } finally {
      isOver = true;
      clearInterval(timer);
      if (transaction) running.delete(transaction);
    }
  };

  return (mode, work) =>
    attempt(mode, work).catch((error: unknown) => {
      if (failureOf(error) === 'slow') throw error;
      return attempt(mode, work);
    });
}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}
