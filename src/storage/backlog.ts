/** `localStorage` may be missing, blocked or full too, and then only this tab's memory is left. */
export function inLocalStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Values that wait to be written to IndexedDB. Each has a copy in `localStorage`, so it outlives
 * the tab, and any tab may write it.
 */
export class Backlog {
  private readonly prefix: string;
  private readonly inMemory = new Map<string, unknown>();

  constructor(name: string) {
    this.prefix = `klondike-unsaved-${name} `;
  }

  /** What waits, by key, with what other tabs have left. The caller checks it. */
  read(): Map<string, unknown> {
    const items = new Map(this.inMemory);
    for (const name of inLocalStorage(Object.keys) ?? []) {
      const key = name.slice(this.prefix.length);
      if (!name.startsWith(this.prefix) || items.has(key)) continue;
      const item = inLocalStorage<unknown>((storage) => JSON.parse(storage.getItem(name) ?? ''));
      if (item !== undefined) items.set(key, item);
    }
    return items;
  }

  set(key: string, item: unknown): void {
    this.inMemory.set(key, item);
    inLocalStorage((storage) => storage.setItem(this.prefix + key, JSON.stringify(item)));
  }

  delete(key: string): void {
    this.inMemory.delete(key);
    inLocalStorage((storage) => storage.removeItem(this.prefix + key));
  }
}
