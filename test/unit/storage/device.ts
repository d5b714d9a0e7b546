import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, entries, setMany } from 'idb-keyval';
import { afterEach, beforeEach, vi } from 'vitest';

/** Keys are own properties, as they are in a browser. */
class LocalStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

/** The device whose storage the globals are. */
let current;

for (const method of ['add', 'put', 'delete']) {
  const write = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (...values) {
    if (current.room-- <= 0) throw new DOMException('Full', 'QuotaExceededError');
    return write.apply(this, values);
  };
}

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    now: Date.parse('2027-03-11'),
  });
  // Tabs hear nothing of each other, as in the background of a phone.
  vi.stubGlobal('BroadcastChannel', undefined);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** One browser profile. Only the device that was last made or used may have work going on. */
export class Device {
  indexedDB = new IDBFactory();
  localStorage = new LocalStorage();
  /** How many more writes succeed. */
  room = Infinity;

  constructor() {
    this.use();
  }

  use() {
    vi.stubGlobal('indexedDB', this.indexedDB);
    vi.stubGlobal('localStorage', this.localStorage);
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- The patched writes look here.
    return (current = this);
  }

  /** Stores `[key, value]` pairs behind the app's back, and gives all that the database holds. */
  async stored(name, pairs = []) {
    const store = createStore(name, 'entries');
    await setMany(pairs, store);
    return entries(store);
  }

  /** Holds a write transaction open, as a frozen tab can. Gives the function that ends it. */
  hang(name) {
    let isHeld = true;
    return createStore(name, 'entries')('readwrite', (store) => {
      const spin = () => isHeld && (store.count('').onsuccess = spin);
      spin();
      return () => (isHeld = false);
    });
  }

  /** The storage modules, loaded afresh, with a saver and what it has told. */
  async openTab() {
    this.use();
    vi.resetModules();
    const { Saver } = await import('../../../src/storage/saver.ts');
    const tab = {
      ...(await import('../../../src/storage/results.ts')),
      ...(await import('../../../src/storage/facts.ts')),
      ...(await import('../../../src/storage/unsaved-results.ts')),
      saver: new Saver(),
      games: {},
    };
    tab.take = ({ games, settings }) => {
      Object.assign(tab.games, games);
      tab.settings = settings ?? tab.settings;
    };
    tab.end = (result) => tab.saver.saveResult(result);
    tab.saver.onArrival = tab.take;
    tab.saver.onTrouble = () => ({ failure: tab.trouble, clash: tab.clash } = tab.saver);
    tab.start = async () => {
      tab.take(await tab.saver.load());
      tab.saver.onArrival = tab.take;
      await tab.saver.settled;
      return tab;
    };
    return tab;
  }
}

/** Lets time pass, a little at a time, so that storage can answer meanwhile. */
export async function pass(ms) {
  for (let left = ms; left > 0; left -= 250) {
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    vi.advanceTimersByTime(250);
  }
  for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
}
