import { Workbox } from 'workbox-window';

const WORKER = 'sw.js';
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
  /** Each one adds a listener that cannot be removed, so one serves every try. */
  private workbox?: Workbox;
  private use: TabUse = 'idle';
  private release?: () => void;
  private released = Promise.resolve();

  constructor(private readonly reload: () => void) {
    const check = (): void => void this.check();
    // Safari takes a page's locks away when it puts the page in its back-and-forward cache.
    addEventListener(
      'pageshow',
      ({ persisted }) => persisted && this.use === 'busy' && this.hold(),
    );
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
    if (use === 'busy') return this.hold();
    this.release?.();
    if (use === 'idle') void this.released.then(() => this.check());
  }

  private hold(): void {
    this.release?.();
    const held = new Promise<void>((resolve) => (this.release = resolve));
    this.released = withBusyLock({ mode: 'shared' }, () => held);
  }

  private async followWorker(): Promise<void> {
    const container = navigator.serviceWorker;
    let hasVersion = !!(container.controller ?? (await container.getRegistration())?.active);
    container.addEventListener('controllerchange', () => {
      if (hasVersion) this.reload();
      hasVersion = true;
    });
  }

  private async check(): Promise<void> {
    try {
      if (await isAddressTaken()) return await this.makeWay();
      // A first install that fails leaves no registration behind, so it has to begin again.
      const registration = this.registration?.active ? this.registration : await this.register();
      await this.takeOver();
      await registration?.update();
    } catch {
      // Offline, or refused.
    }
  }

  /** Lets the other project show. The records stay, for when Klondike is served here again. */
  private async makeWay(): Promise<void> {
    if (await (await navigator.serviceWorker.getRegistration())?.unregister()) this.reload();
  }

  private async register(): Promise<ServiceWorkerRegistration | undefined> {
    const registration = await (this.workbox ??= new Workbox(WORKER)).register();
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

/**
 * Whether another project is now served at this computer's own address, as port 8080 often is. A
 * real host may fail or be stood in for by a network's sign-in page, so it is never judged.
 */
async function isAddressTaken(): Promise<boolean> {
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  if (!isLoopback || !navigator.onLine || !navigator.serviceWorker.controller) return false;
  const worker = await fetch(WORKER, { cache: 'no-store' }).then(
    (answer) => answer.text(),
    () => undefined,
  );
  return worker?.includes('assets/klondike-') === false;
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
