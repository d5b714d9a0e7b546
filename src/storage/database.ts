import { promisifyRequest } from 'idb-keyval';

/** How long storage may take to answer at all, and then to finish a piece of work. */
export const DEADLINES = { answerMs: 3000, finishMs: 30_000 } as const;

/**
 * Does all of some work on one database or none of it, and resolves once it is on the disk, or with
 * `relaxed` once the system has it. It serves as a store for idb-keyval's functions.
 */
export type Transact = <Value>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Value | PromiseLike<Value>,
  durability?: IDBTransactionDurability,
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

export const getKeys = (
  store: IDBObjectStore,
  range?: IDBKeyRange,
  most?: number,
): Promise<IDBValidKey[]> => promisifyRequest(store.getAllKeys(range, most));

/** Time is counted in ticks, so that a page which was frozen or busy does not blame storage. */
const TICK_MS = 250;

const STORE = 'entries';

declare global {
  /** index.html opens the saved games while the scripts are still on their way. */
  var begunOpening: Map<string, IDBOpenDBRequest> | undefined;
}

async function connect(name: string): Promise<IDBDatabase> {
  const begun = globalThis.begunOpening?.get(name);
  globalThis.begunOpening?.delete(name);
  if (begun?.readyState === 'done' && !begun.error) return begun.result;
  const request = begun?.readyState === 'pending' ? begun : indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return promisifyRequest(request);
}

/**
 * A database that opens on first use. iOS drops connections in the background, so work that fails
 * is tried once more on a fresh one, and must be safe to repeat.
 */
export function database(name: string): Transact {
  let connection: Promise<IDBDatabase> | undefined;
  /** The transactions of this tab that storage has begun. Waiting behind one is not overdue. */
  const running = new Set<IDBTransaction>();

  /** Work that fails or is overdue is aborted, so that it cannot land after later work. */
  const attempt: Transact = async (mode, work, durability = 'strict') => {
    const used = (connection ??= connect(name));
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
        async function run(db: IDBDatabase): Promise<void> {
          if (isOver) return;
          const own = (transaction = db.transaction(STORE, mode, { durability }));
          const store = own.objectStore(STORE);
          store.count('').onsuccess = () => {
            running.add(own);
            leftMs = DEADLINES.finishMs;
          };
          own.addEventListener('abort', () => reject(own.error));
          const committed = new Promise((commit) => own.addEventListener('complete', commit));
          const value = await work(store);
          await committed;
          resolve(value);
        }
        used.then(run).catch(reject);
      });
    } catch (error) {
      abort(transaction);
      if (connection === used) connection = undefined;
      used.then((db) => db.close()).catch(() => undefined);
      // A request of an aborted transaction does not say why. The transaction does.
      throw transaction?.error ?? error;
    } finally {
      isOver = true;
      clearInterval(timer);
      if (transaction) running.delete(transaction);
    }
  };

  return (...request) =>
    attempt(...request).catch((error: unknown) => {
      if (failureOf(error) === 'slow') throw error;
      return attempt(...request);
    });
}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}
