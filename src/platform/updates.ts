import { Workbox } from 'workbox-window';

/** Held, shared, by every tab that must not be reloaded now. */
const BUSY_LOCK = 'klondike-busy';

/**
 * Installs the service worker, and lets a new version take over only when no tab is busy. Every
 * tab then reloads, so none runs old code against new files.
 */
export class Updates {
  private readonly workbox = new Workbox('sw.js');
  private registration?: ServiceWorkerRegistration;
  private busy?: { readonly release: () => void; readonly released: Promise<unknown> };

  constructor(reload: () => void) {
    let isControlled = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (isControlled) reload();
      isControlled = true;
    });
    document.addEventListener('visibilitychange', () => document.hidden || void this.check());
    void this.register();
  }

  setBusy(isBusy: boolean): void {
    if (isBusy === (this.busy !== undefined)) return;
    if (this.busy) {
      this.busy.release();
      void this.busy.released.then(() => this.check());
      this.busy = undefined;
      return;
    }
    let release = (): void => undefined;
    const held = new Promise<void>((resolve) => (release = resolve));
    this.busy = {
      release,
      released: navigator.locks.request(BUSY_LOCK, { mode: 'shared' }, () => held),
    };
  }

  /** Registering fails offline on a first visit. Each later check tries again. */
  private async register(): Promise<void> {
    this.registration = await this.workbox.register().catch(() => undefined);
    // Workbox reports only the first update that it sees, and an installed app may see many.
    const follow = (): void =>
      this.registration?.installing?.addEventListener('statechange', () => void this.takeOver());
    this.registration?.addEventListener('updatefound', follow);
    follow();
    await this.takeOver();
  }

  /** An installed app can stay open for weeks, so it looks for a new version when it is shown and between games. */
  private async check(): Promise<void> {
    await this.takeOver();
    // Offline this fails, and the next check tries again.
    await this.workbox.update().catch(() => undefined);
  }

  private async takeOver(): Promise<void> {
    if (this.busy || !this.registration?.waiting) return;
    await navigator.locks.request(BUSY_LOCK, { ifAvailable: true }, (lock) => {
      if (lock && !this.busy) this.workbox.messageSkipWaiting();
    });
  }
}
