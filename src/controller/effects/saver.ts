import type { Game } from '../../engine/game.ts';
import { slotOf, SLOTS, type Slot } from '../../engine/slots.ts';
import { randomId } from '../../platform/random.ts';
import type { WinNews } from '../../records/summary.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Unreadable } from '../../storage/versions.ts';
import {
  readSaves,
  writeActive,
  writeGame,
  writeSettings,
  type Saves,
} from '../../storage/saves.ts';
import { recordResult } from './recorder.ts';

export type Trouble = Unreadable | 'failed';

/** What storage holds that this tab had not seen: at the start, and after another tab writes. */
interface Arrival {
  readonly games: Partial<Record<Slot, Game>>;
  /** The slot that was last on the table. */
  readonly slot: Slot;
  readonly settings?: Settings;
}

/** Some browsers leave storage hanging. The game then starts without it, and catches up later. */
const PATIENCE_MS = 2500;

/**
 * Keeps storage and this tab in step, one job at a time. What could not be written waits, and is
 * tried again with the next change.
 */
export class Saver {
  onArrival?: (arrival: Arrival) => void;
  onTrouble?: (trouble?: Trouble) => void;
  trouble?: Trouble;
  /** The last win that this tab recorded. */
  private lastWin?: { readonly id: string; readonly news: WinNews };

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
  saveGame(game: Game, isProgress: boolean): void {
    const slot = slotOf(game);
    this.games.set(slot, { game, isProgress: isProgress || !!this.games.get(slot)?.isProgress });
    void this.enqueue(() => this.write());
  }

  /** This is written with the next game. */
  saveResult(game: Game): void {
    this.results.push({ game, at: Date.now() });
  }

  saveActive(slot: Slot): void {
    this.active = slot;
    void this.enqueue(() => this.write());
  }

  saveSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    void this.enqueue(() => this.write());
  }

  holds(slot: Slot): boolean {
    return this.known[slot] !== undefined;
  }

  /** The news of a win, once it is recorded, if this tab recorded it. */
  async newsOf({ id }: Game): Promise<WinNews | undefined> {
    await this.settled;
    return this.lastWin?.id === id ? this.lastWin.news : undefined;
  }

  /** The first read. */
  load(): Promise<Arrival> {
    return new Promise((resolve) => {
      const nothing: Arrival = { games: {}, slot: 'ordinary' };
      const timer = setTimeout(() => {
        this.report('failed');
        resolve(nothing);
      }, PATIENCE_MS);
      this.onArrival = resolve;
      void this.refresh().then(() => {
        clearTimeout(timer);
        resolve(nothing);
      });
    });
  }

  private report(trouble?: Trouble): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onTrouble?.(trouble);
  }

  refresh(): Promise<void> {
    return this.enqueue(() => this.read());
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(job).catch(() => this.report('failed')));
  }

  private async read(): Promise<void> {
    const saves = await readSaves();
    const games: Arrival['games'] = {};
    for (const slot of SLOTS) {
      const saved = saves.games[slot];
      const known = this.known[slot];
      if (!saved) continue;
      // Another tab's clock runs on without a new revision. A change that is waiting outranks that.
      const isAhead = known && saved.game.elapsedMs > known.game.elapsedMs && !this.games.has(slot);
      if (known && saved.revision === known.revision && !isAhead) continue;
      this.games.delete(slot);
      this.known[slot] = saved;
      games[slot] = saved.game;
    }
    const settings = saves.settings && { ...saves.settings, ...this.settings };
    if (saves.problem) this.report(saves.problem);
    this.onArrival?.({ games, slot: saves.active, settings });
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
    if (this.trouble === 'failed') this.report(undefined);
  }

  private async writeSlot(slot: Slot): Promise<void> {
    // A game is never stored as won, or replaced, before its result is safe.
    while (this.results.length > 0) {
      const [{ game, at }] = this.results;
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
