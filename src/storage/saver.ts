import { isUnderWay, type Game } from '../engine/game.ts';
import { slotOf, SLOTS, type Slot } from '../engine/slots.ts';
import type { Result } from '../records/result.ts';
import type { Settings } from '../settings/settings.ts';
import { onChange, tellOtherTabs } from './changes.ts';
import { failureOf, type StorageFailure } from './database.ts';
import { flushFacts, unsavedFacts } from './facts.ts';
import type { Unreadable } from './format.ts';
import { addResult, flushResults } from './results.ts';
import { readSaves, writeActive, writeGame, writeSettings, type Saves } from './saves.ts';
import { keepCopy, takeCopy, whoKeeps, type GameChange, type UnsavedPlay } from './unsaved-play.ts';

export type Trouble = Unreadable | StorageFailure;

/** What this tab had not seen: at the start, and after another tab writes. */
export interface Arrivals {
  readonly games: readonly Game[];
  /** The slot whose game belongs on the table, if that is one of these. */
  readonly active?: Slot;
  readonly settings?: Partial<Settings>;
}

/** Two games under way that claim one slot. Neither is replaced until the player has chosen. */
export interface Clash {
  readonly ours: Game;
  readonly stored: Game;
}

export interface SaverListener {
  arrived(arrivals: Arrivals): void;
  /** Hears `undefined` once all is saved again. */
  troubled(trouble: Trouble | undefined): void;
  /** Hears `undefined` once the slot is settled. */
  clashed(clash: Clash | undefined): void;
}

export const RETRY_MS = 2000;

/**
 * Keeps storage and this tab in step, one round of reading and writing at a time. What could not be
 * written waits, with a copy outside IndexedDB, and is tried again until it is.
 */
export class Saver {
  private readonly tab: string;
  private readonly unsaved: UnsavedPlay;
  /** The clock of each game as this tab last read or wrote it. */
  private readonly clocks: Partial<Record<Slot, number>> = {};
  /** The game in each slot as this tab last read or wrote it, by id. */
  private readonly ids: Partial<Record<Slot, string>> = {};
  /** Results that wait until this tab is known not to be behind. */
  private ended: Result[] = [];
  private readonly clashes = new Map<Slot, { stored: Game; revision?: string }>();
  private failure?: StorageFailure;
  private hasCopy: boolean;
  private hasRead = false;
  private mustRead = true;
  private rounds = Promise.resolve();
  private isRoundDue = false;
  private retry?: ReturnType<typeof setTimeout>;

  /** The listener hears at once of any play that an earlier tab left unsaved. */
  constructor(
    private readonly listener: SaverListener,
    private readonly newId: () => string,
  ) {
    this.tab = newId();
    const left = takeCopy(this.tab);
    this.hasCopy = left !== undefined;
    this.unsaved = left ?? { games: new Map(), revisions: {} };
    if (left)
      listener.arrived({ ...left, games: [...left.games.values()].map(({ game }) => game) });
    onChange('saves', () => void this.refresh());
    onChange('records', () => void (unsavedFacts().length > 0 && this.sync()));
  }

  /** Resolves once all that has happened so far is written, or has failed to be. */
  async settled(): Promise<void> {
    let last;
    do await (last = this.rounds);
    while (last !== this.rounds && !this.failure);
  }

  get clash(): Clash | undefined {
    for (const [slot, { stored }] of this.clashes) {
      const ours = this.unsaved.games.get(slot)?.game;
      if (ours) return { ours, stored };
    }
    return undefined;
  }

  refresh(): Promise<void> {
    this.mustRead = true;
    return this.sync();
  }

  /** `isProgress` is false when only the clock has moved, which other tabs need not hear of. */
  saveGame(game: Game, isProgress = true): void {
    const before = this.unsaved.games.get(slotOf(game));
    const revision = isProgress ? this.newId() : before?.revision;
    const isDelayed = !!before?.isDelayed || !!this.failure || !this.hasRead;
    this.unsaved.games.set(slotOf(game), { game, revision, isDelayed });
    void this.sync();
  }

  /** Comes before the `saveGame` that ends or replaces its game. */
  saveResult(result: Result): void {
    this.ended.push(result);
    void this.sync();
  }

  saveActive(slot: Slot): void {
    this.unsaved.active = slot;
    void this.sync();
  }

  saveSettings(change: Partial<Settings>): void {
    this.unsaved.settings = { ...this.unsaved.settings, ...change };
    void this.sync();
  }

  /** Settles a clash for one of its games. It is asked again if the stored game has changed. */
  keep(chosen: 'ours' | 'stored', { stored }: Clash): void {
    const slot = slotOf(stored);
    const clash = this.clashes.get(slot);
    if (clash?.stored !== stored) return;
    this.clashes.delete(slot);
    if (chosen === 'ours') this.unsaved.revisions[slot] = clash.revision;
    else this.unsaved.games.delete(slot);
    this.listener.clashed(this.clash);
    void this.refresh();
  }

  /** Puts all that waits where it outlives the tab. There is no later chance when it closes. */
  protect(): void {
    for (const result of this.ended.splice(0)) addResult(result);
    this.hasCopy = keepCopy(this.tab, this.unsaved);
  }

  private sync(): Promise<void> {
    if (this.failure || this.clashes.size > 0) this.protect();
    if (this.isRoundDue) return this.rounds;
    this.isRoundDue = true;
    return (this.rounds = this.rounds.then(() => this.round()));
  }

  private async round(): Promise<void> {
    this.isRoundDue = false;
    clearTimeout(this.retry);
    const failedBefore = this.failure;
    try {
      if (this.mustRead || this.ended.some(({ kind }) => kind === 'loss')) await this.read();
      await this.write();
      this.failure = undefined;
    } catch (error) {
      this.failure = failureOf(error);
      const { games } = this.unsaved;
      for (const [slot, change] of games) games.set(slot, { ...change, isDelayed: true });
      this.protect();
      this.retry = setTimeout(() => void this.sync(), RETRY_MS);
    }
    if (this.hasCopy || this.clashes.size > 0) this.hasCopy = keepCopy(this.tab, this.unsaved);
    if (this.failure !== failedBefore) this.listener.troubled(this.failure);
  }

  private async read(): Promise<void> {
    this.mustRead = false;
    const saves = await readSaves().catch((error: unknown) => {
      this.mustRead = true;
      throw error;
    });
    this.hasRead = true;
    const clash = this.clash;
    const isPlayingUnsaved = [...this.unsaved.games.values()].some(({ game }) => isUnderWay(game));
    const games = SLOTS.flatMap((slot) => this.takeIn(slot, saves));
    const active = this.unsaved.active ?? saves.active;
    const isShown = games.some((game) => slotOf(game) === active) && !isPlayingUnsaved;
    const settings = saves.settings && { ...saves.settings, ...this.unsaved.settings };
    if (saves.problem) this.listener.troubled(saves.problem);
    this.listener.arrived({ games, active: isShown ? active : undefined, settings });
    if (this.clash?.stored !== clash?.stored) this.listener.clashed(this.clash);
  }

  /** Gives the game that storage holds in a slot, if this tab should now have it. */
  private takeIn(slot: Slot, saves: Saves): Game[] {
    const { games, revisions } = this.unsaved;
    const change = games.get(slot);
    const { game, revision } = saves.games[slot] ?? {};
    const clash = this.clashes.get(slot);
    this.clashes.delete(slot);
    if (!game) return [];

    const isSeen = slot in revisions && revision === revisions[slot];
    // Another tab's clock runs on without a new revision. A change that is waiting outranks that.
    if (isSeen && (change || game.elapsedMs <= (this.clocks[slot] ?? -1))) return [];
    // A game that has moved on in another tab was not given up by this one.
    if (!isSeen)
      this.ended = this.ended.filter(({ kind, id }) => kind === 'win' || id !== this.ids[slot]);

    const isOwn = change?.revision !== undefined && change.revision === revision;
    const keeper = isOwn ? 'ours' : change?.revision ? whoKeeps(change, game) : 'stored';
    if (keeper === 'ask') {
      this.clashes.set(
        slot,
        clash && clash.revision === revision ? clash : { stored: game, revision },
      );
      return [];
    }
    this.remember(game, revision);
    if (keeper === 'ours') return [];
    games.delete(slot);
    return [game];
  }

  private remember(game: Game, revision: string | undefined): void {
    const slot = slotOf(game);
    this.unsaved.revisions[slot] = revision;
    this.clocks[slot] = game.elapsedMs;
    this.ids[slot] = game.id;
  }

  private async write(): Promise<void> {
    const { unsaved } = this;
    const { settings, active } = unsaved;
    const changes = [...unsaved.games];
    for (const result of this.ended.splice(0)) addResult(result);
    if (settings) {
      await writeSettings(settings);
      if (unsaved.settings === settings) unsaved.settings = undefined;
      tellOtherTabs('saves');
    }
    // A game is never stored as won, or replaced, before its result is safe.
    await flushResults();
    if (active) await writeActive(active);
    if (unsaved.active === active) unsaved.active = undefined;
    for (const [slot, change] of changes) await this.writeSlot(slot, change);
    await flushFacts();
  }

  private async writeSlot(slot: Slot, change: GameChange): Promise<void> {
    const { games, revisions } = this.unsaved;
    // A later change has a round of its own, after its result.
    if (games.get(slot) !== change || this.clashes.has(slot)) return;
    const next = change.revision ?? revisions[slot];
    if (await writeGame(slot, change.game, revisions[slot], next)) {
      this.remember(change.game, next);
      if (games.get(slot) === change) games.delete(slot);
      if (change.revision) tellOtherTabs('saves');
      return;
    }
    const known = revisions[slot];
    await this.read();
    if (games.get(slot) !== change || this.clashes.has(slot)) return;
    if (revisions[slot] !== known) return this.writeSlot(slot, change);
    // What is in the way is unreadable, and the player has been told.
    games.delete(slot);
  }
}
