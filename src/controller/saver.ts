import type { Game } from '../engine/game.ts';
import { randomId } from '../platform/random.ts';
import type { WinNews } from '../records/summary.ts';
import type { Settings } from '../settings/settings.ts';
import type { Unreadable } from '../storage/versions.ts';
import {
  readSaves,
  SLOTS,
  writeActive,
  writeGame,
  writeSettings,
  type Saves,
  type Slot,
} from '../storage/saves.ts';
import { Watched } from './watched.ts';

export type Trouble = Unreadable | 'failed';

/**
 * Keeps storage and this tab in step, one job at a time. What could not be written waits, and is
 * tried again with the next change.
 */
export class Saver {
  /** What storage holds that this tab had not seen: at the start, and after another tab writes. */
  readonly arrivals = new Watched<Saves>({ games: {}, active: 'ordinary' });
  readonly trouble = new Watched<Trouble | undefined>(undefined);
  /** The last win that this tab recorded. */
  lastWin?: { readonly id: string; readonly news: WinNews };

  private queue = Promise.resolve();
  private readonly channel = new BroadcastChannel('klondike');
  /** Each game as this tab last read or wrote it. */
  private readonly known: Saves['games'] = {};
  private readonly results: { game: Game; at: number }[] = [];
  private readonly games = new Map<Slot, { game: Game; isProgress: boolean }>();
  private settings?: Partial<Settings>;
  private active?: Slot;

  constructor() {
    this.channel.onmessage = () => void this.refresh();
  }

  /** Resolves once all that has happened so far is written, or has failed to be. */
  get settled(): Promise<void> {
    return this.queue;
  }

  /** `isProgress` is false when only the clock has moved, which other tabs need not hear of. */
  saveGame(slot: Slot, game: Game, isProgress: boolean): void {
    this.games.set(slot, { game, isProgress: isProgress || !!this.games.get(slot)?.isProgress });
    void this.enqueue(() => this.write());
  }

  /** These two are written with the next game. */
  saveResult(game: Game): void {
    this.results.push({ game, at: Date.now() });
  }

  saveActive(slot: Slot): void {
    this.active = slot;
  }

  saveSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    void this.enqueue(() => this.write());
  }

  /** The first read, which gives up waiting after `patienceMs`. */
  load(patienceMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(this.trouble.set('failed')), patienceMs);
      void this.refresh().then(() => resolve(clearTimeout(timer)));
    });
  }

  refresh(): Promise<void> {
    return this.enqueue(() => this.read());
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(job).catch(() => this.trouble.set('failed')));
  }

  private async read(): Promise<void> {
    const saves = await readSaves();
    const games: Saves['games'] = {};
    for (const slot of SLOTS) {
      const saved = saves.games[slot];
      const known = this.known[slot];
      if (!saved) continue;
      // Another tab's clock runs on without a new revision. A change that is waiting outranks that.
      const isAhead = known && saved.game.elapsedMs > known.game.elapsedMs && !this.games.has(slot);
      if (known && saved.revision === known.revision && !isAhead) continue;
      this.games.delete(slot);
      games[slot] = this.known[slot] = saved;
    }
    const settings = saves.settings && { ...saves.settings, ...this.settings };
    if (saves.problem) this.trouble.set(saves.problem);
    this.arrivals.set({ ...saves, games, settings });
  }

  private async write(): Promise<void> {
    const { settings, active } = this;
    if (settings) {
      await writeSettings(settings);
      if (this.settings === settings) this.settings = undefined;
      this.channel.postMessage(null);
    }
    for (const slot of SLOTS) await this.writeSlot(slot);
    if (active) await writeActive(active);
    if (this.active === active) this.active = undefined;
    if (this.trouble.value === 'failed') this.trouble.set(undefined);
  }

  private async writeSlot(slot: Slot): Promise<void> {
    // A game is never stored as won, or replaced, before its result is safe.
    while (this.results.length > 0) {
      const [{ game, at }] = this.results;
      const { recordResult } = await import('./recorder.ts');
      const news = await recordResult(game, at);
      if (news) this.lastWin = { id: game.id, news };
      this.results.shift();
    }
    const change = this.games.get(slot);
    if (!change) return;
    const known = this.known[slot]?.revision;
    const next = change.isProgress ? randomId() : known;
    const isWritten = await writeGame(slot, change.game, known, next);
    if (this.games.get(slot) === change) this.games.delete(slot);
    if (!isWritten) return this.read();
    this.known[slot] = { game: change.game, revision: next };
    if (change.isProgress) this.channel.postMessage(null);
  }
}
