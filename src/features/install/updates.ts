import { Workbox } from 'workbox-window';

/** Held, shared, by every tab that must not be reloaded now. */
const BUSY_LOCK = 'klondike-busy';
/** An installed app can stay open, and on show, for weeks. */
const CHECK_EVERY_MS = 3_600_000;

/**
 * What a reload would do to a tab. A `busy` one holds a new version back from every tab. One that is
 * `reading` does not ask for it, but lets another tab do so.
 */
export type TabUse = 'busy' | 'reading' | 'idle';

/**
 * Installs the service worker, and lets a new version take over only when no tab is busy. Every
 * tab then reloads, so none runs old code against new files.
 *
 * A browser may lack or refuse service workers, or locks. The game then plays online only, or takes
 * a new version when its last tab closes. So a step that fails is left for the next check.
 */
export class Updates {
  private registration?: ServiceWorkerRegistration;
  private use: TabUse = 'idle';
  private release?: () => void;
  private released = Promise.resolve();

  constructor(private readonly reload: () => void) {
    const check = (): void => void this.check();
    this.followWorker().then(
      () => {
        document.addEventListener('visibilitychange', () => document.hidden || check());
        addEventListener('online', check);
        setInterval(check, CHECK_EVERY_MS);
        check();
      },
      () => undefined,
    );
  }

  setUse(use: TabUse): void {
    if (use === this.use) return;
    this.use = use;
    if (use === 'busy') {
      const held = new Promise<void>((resolve) => (this.release = resolve));
      this.released = withBusyLock({ mode: 'shared' }, () => held);
      return;
    }
    this.release?.();
    if (use === 'idle') void this.released.then(() => this.check());
  }

  private async followWorker(): Promise<void> {
    const container = navigator.serviceWorker;
    // A first visit and a hard reload come from the network, and their parts may fail to arrive, or
    // leave the server with a new version. A worker has a whole version, which a reload brings.
    if (!container.controller) {
      addEventListener('vite:preloadError', () => {
        if (this.registration?.active) this.reload();
        else void this.check();
      });
    }
    let hasVersion = !!(container.controller ?? (await container.getRegistration())?.active);
    container.addEventListener('controllerchange', () => {
      if (hasVersion) this.reload();
      hasVersion = true;
    });
  }

  private async check(): Promise<void> {
    try {
      // A first install that fails leaves no registration behind, so it has to begin again.
      const registration = this.registration?.active ? this.registration : await this.register();
      await this.takeOver();
      await registration?.update();
    } catch {
      // Offline, or refused.
    }
  }

  private async register(): Promise<ServiceWorkerRegistration | undefined> {
    const registration = await new Workbox('sw.js').register();
    if (!registration || registration === this.registration) return registration;
    // Workbox reports only the first update that it sees, and an installed app may see many.
    const follow = (): void =>
      registration.installing?.addEventListener('statechange', () => void this.takeOver());
    registration.addEventListener('updatefound', follow);
    follow();
    return (this.registration = registration);
  }

  private async takeOver(): Promise<void> {
    if (this.use !== 'idle' || !this.registration?.waiting) return;
    await withBusyLock({ ifAvailable: true }, (lock) => {
      if (lock && this.use === 'idle')
        this.registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
    });
  }
}

async function withBusyLock(
  options: LockOptions,
  use: (lock: Lock | null) => unknown,
): Promise<void> {
  try {
    await navigator.locks.request(BUSY_LOCK, options, use);
  } catch {
    // Without locks no tab can tell whether the others are busy, so none takes over.
  }
}
