import type { Game } from '../engine/game.ts';
import { slotOf, SLOTS, type Slot } from '../engine/kinds.ts';
import { randomId } from '../platform/random.ts';
import type { Result } from '../records/result.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings.ts';
import { onChange, tellOtherTabs } from './changes.ts';
import { failureOf, type StorageFailure } from './database.ts';
import { flushFacts } from './facts.ts';
import type { Unreadable } from './format.ts';
import {
  migrateSaves,
  readSaves,
  writeActive,
  writeGame,
  writeSettings,
  type StoredGame,
} from './saves.ts';
import {
  isLaterOwn,
  isWanted,
  keepCopy,
  takeCopy,
  whoKeeps,
  type GameChange,
  type Revision,
  type UnsavedPlay,
} from './unsaved-play.ts';
import { addResult, flushResults } from './unsaved-results.ts';

export type Trouble = Unreadable | 'failed';

/** What storage holds that this tab had not seen: at the start, and after another tab writes. */
interface Arrival {
  readonly games: Partial<Record<Slot, Game>>;
  /** The slot that belongs on the table, if its game is among these. */
  readonly slot?: Slot;
  readonly settings?: Settings;
}

/** Two games under way that claim one slot. Neither is replaced until the player has chosen. */
export interface Clash {
  readonly ours: Game;
  readonly stored: Game;
}

/** Some browsers leave storage hanging. The game then starts without it, and catches up later. */
const PATIENCE_MS = 2000;
export const RETRY_MS = 2000;

/**
 * Keeps storage and this tab in step, one round of reading and writing at a time. What could not be
 * written waits, with a copy outside IndexedDB, and is tried again until it is.
 */
export class Saver {
  /** The last chance to save a change before it is compared with what was read. */
  onRead?: () => void;
  onArrival?: (arrival: Arrival) => void;
  /** Is called when `trouble`, `failure` or `clash` changes. */
  onTrouble?: () => void;
  failure?: StorageFailure;

  private readonly tab = randomId();
  private readonly unsaved: UnsavedPlay = { games: new Map(), revisions: {} };
  /** Each game as this tab last read or wrote it. */
  private readonly known: Partial<Record<Slot, Game>> = {};
  private readonly clashes = new Map<Slot, StoredGame>();
  /** Results that wait until this tab is known not to be behind. */
  private ended: Result[] = [];
  private mustMigrate = false;
  private unreadable?: Unreadable;
  private changes = 0;
  private mayHaveCopy = true;
  private hasRead = false;
  private mustRead = true;
  private rounds = Promise.resolve();
  private isRoundDue = false;
  private retry?: ReturnType<typeof setTimeout>;

  constructor() {
    onChange('saves', () => void this.refresh());
  }

  /** Resolves once all that has happened so far is written, or has failed to be. */
  get settled(): Promise<void> {
    const last = this.rounds;
    return last.then(() => (last === this.rounds || this.failure ? undefined : this.settled));
  }

  get trouble(): Trouble | undefined {
    return this.failure ? 'failed' : this.unreadable;
  }

  get clash(): Clash | undefined {
    for (const [slot, stored] of this.clashes) {
      const ours = this.unsaved.games.get(slot)?.game;
      if (ours) return { ours, stored: stored.game };
    }
    return undefined;
  }

  /** Whether storage has been read, and held no game and nothing unreadable. */
  get isEmpty(): boolean {
    return this.hasRead && !this.trouble && !SLOTS.some((slot) => this.holds(slot));
  }

  /** The first read, with any play that an earlier tab left unsaved. */
  async load(): Promise<Arrival & { readonly slot: Slot }> {
    Object.assign(this.unsaved, takeCopy(this.tab));
    const read = await new Promise<Arrival | undefined>((resolve) => {
      this.onArrival = resolve;
      setTimeout(resolve, PATIENCE_MS);
      void this.refresh().then(() => resolve(undefined));
    });
    const { active, settings: change } = this.unsaved;
    const games = { ...read?.games };
    for (const [slot, { game }] of this.unsaved.games) games[slot] = game;
    const settings = read?.settings ?? (change && { ...DEFAULT_SETTINGS, ...change });
    return { games, slot: active ?? read?.slot ?? SLOTS[0], settings };
  }

  holds(slot: Slot): boolean {
    return slot in this.known || this.unsaved.games.has(slot);
  }

  refresh(): Promise<void> {
    this.mustRead = true;
    return this.sync();
  }

  /** `isProgress` is false when only the clock has moved, which other tabs need not hear of. */
  saveGame(game: Game, isProgress: boolean): void {
    const before = this.unsaved.games.get(slotOf(game));
    const revision = isProgress ? `${this.tab} ${++this.changes}` : before?.revision;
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

  /** Settles a clash for one of its games. It comes up again if the stored game has changed. */
  keep(chosen: keyof Clash, clash: Clash): void {
    const slot = slotOf(clash.stored);
    const stored = this.clashes.get(slot);
    if (stored?.game !== clash.stored) return;
    this.clashes.delete(slot);
    if (chosen === 'ours') this.remember(stored.game, stored.revision);
    else this.unsaved.games.delete(slot);
    void this.refresh();
    this.onTrouble?.();
  }

  /** Puts all that waits where it outlives the tab, at once. */
  protect(): void {
    this.handOverResults();
    this.mayHaveCopy = keepCopy(this.tab, this.unsaved);
  }

  /** No game is stored or copied as won, or as replaced, before its result. */
  private handOverResults(): void {
    for (const result of this.ended.splice(0)) addResult(result);
  }

  /** Writes whatever waits, in a round that has not begun yet. */
  sync(): Promise<void> {
    if (this.failure) this.protect();
    if (this.isRoundDue) return this.rounds;
    this.isRoundDue = true;
    return (this.rounds = this.rounds.then(() => this.round()));
  }

  private async round(): Promise<void> {
    this.isRoundDue = false;
    clearTimeout(this.retry);
    const [failure, unreadable, rival] = [this.failure, this.unreadable, this.clash?.stored];
    try {
      if (this.mustRead || this.ended.some(({ kind }) => kind === 'loss')) await this.read();
      await this.write();
      this.failure = undefined;
    } catch (error) {
      this.failure = failureOf(error);
      this.mustRead = true;
      const { games } = this.unsaved;
      for (const [slot, change] of games) games.set(slot, { ...change, isDelayed: true });
      this.protect();
      this.retry = setTimeout(() => void this.sync(), RETRY_MS);
    }
    // A later round deals with the copy of a game that has just ended.
    if ((this.mayHaveCopy || this.clash) && this.ended.length === 0) this.protect();
    const isAsBefore =
      failure === this.failure && unreadable === this.unreadable && rival === this.clash?.stored;
    if (!isAsBefore) this.onTrouble?.();
  }

  private async read(): Promise<void> {
    this.mustRead = false;
    const saves = await readSaves();
    this.onRead?.();
    this.mustMigrate = saves.isOld;
    this.unreadable = saves.problem ?? this.unreadable;
    // Another game does not take the table from play that is not written yet.
    const isPlaying = [...this.unsaved.games.values()].some(({ game }) => isWanted(game));
    const slot = isPlaying && this.onRead ? undefined : (this.unsaved.active ?? saves.active);
    const games: Arrival['games'] = {};
    for (const each of SLOTS) {
      const stored = saves.games[each];
      if (!stored) this.clashes.delete(each);
      else if (this.takesOver(each, stored)) games[each] = stored.game;
    }
    this.hasRead = true;
    const settings = saves.settings && { ...saves.settings, ...this.unsaved.settings };
    this.onArrival?.({ games, slot, settings });
  }

  /** Decides whether the game that storage holds in a slot takes the place of this tab's. */
  private takesOver(slot: Slot, stored: StoredGame): boolean {
    const { games, revisions } = this.unsaved;
    const { game, revision } = stored;
    const [change, known, clash] = [games.get(slot), this.known[slot], this.clashes.get(slot)];
    this.clashes.delete(slot);

    const isSeen = slot in revisions && revision === revisions[slot];
    // Another tab's clock runs on without a new revision. A change that is waiting outranks that.
    if (isSeen && (change || (known && game.elapsedMs <= known.elapsedMs))) return false;
    if (change && isLaterOwn(change, revision)) {
      this.remember(game, revision);
      return false;
    }
    // A game that has moved on in another tab was not given up by this one.
    if (!isSeen)
      this.ended = this.ended.filter((each) => each.kind === 'win' || each.id !== known?.id);
    const keeper = change?.revision ? whoKeeps(change, game) : 'stored';
    if (keeper === 'ask')
      this.clashes.set(slot, clash && clash.revision === revision ? clash : stored);
    else this.remember(game, revision);
    if (keeper === 'stored') games.delete(slot);
    return keeper === 'stored';
  }

  private remember(game: Game, revision: Revision): void {
    this.unsaved.revisions[slotOf(game)] = revision;
    this.known[slotOf(game)] = game;
  }

  private async write(): Promise<void> {
    const { unsaved } = this;
    const { settings, active } = unsaved;
    const changes = [...unsaved.games];
    this.handOverResults();
    if (this.mustMigrate) await migrateSaves();
    this.mustMigrate = false;
    if (settings) {
      await writeSettings(settings);
      if (unsaved.settings === settings) unsaved.settings = undefined;
      tellOtherTabs('saves');
    }
    await flushResults();
    if (active) await writeActive(active);
    if (unsaved.active === active) unsaved.active = undefined;
    for (const [slot, change] of changes) await this.writeSlot(slot, change);
    await flushFacts();
  }

  private async writeSlot(slot: Slot, change: GameChange): Promise<void> {
    const { games, revisions } = this.unsaved;
    // A later change has a round of its own, after its result.
    const isDue = (): boolean => games.get(slot) === change && !this.clashes.has(slot);
    if (!isDue()) return;
    const known = revisions[slot];
    const next = change.revision ?? known;
    if (await writeGame(change.game, next, slot in revisions ? { revision: known } : undefined)) {
      this.remember(change.game, next);
      if (isDue()) games.delete(slot);
      if (change.revision) tellOtherTabs('saves');
      return;
    }
    await this.read();
    if (!isDue()) return;
    if (revisions[slot] !== known) return this.writeSlot(slot, change);
    // What is in the way is unreadable, and the player has been told.
    games.delete(slot);
  }
}
