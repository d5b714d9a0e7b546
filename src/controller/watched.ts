/** A value that tells its watchers when it is replaced. */
export class Watched<Value> {
  private readonly watchers = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (value === this.current) return;
    this.current = value;
    for (const watcher of this.watchers) watcher(this.current);
  }

  /** Calls `watcher` now and after each change, until `signal` aborts. */
  watch(watcher: (value: Value) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.watchers.add(watcher);
    signal?.addEventListener('abort', () => this.watchers.delete(watcher));
    watcher(this.current);
  }
}
