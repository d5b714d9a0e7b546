import { isOver, isTimed, isUnderWay, type Game } from '../engine/game.ts';
import type { WinNews } from '../records/summary.ts';
import { SLOTS, type Saves, type Slot } from '../storage/saves.ts';
import type { Clock } from './clock.ts';
import type { KeptGames } from './panels/panel.ts';
import type { Saver } from './saver.ts';
import { Watched } from './watched.ts';

export const slotOf = (game: Game): Slot => (game.daily ? 'daily' : 'ordinary');

/** The ordinary game and the Daily one. Every change to either comes through here, and is saved. */
export class Games implements KeptGames {
  /** The game on the table, as of its last change. `current` has its clock up to date. */
  readonly onTable: Watched<Game>;
  /** The game that is not on the table. */
  other?: Game;
  private isPaused = false;

  constructor(
    private readonly saver: Saver,
    private readonly clock: Clock,
    deal: () => Game,
  ) {
    const { games, active } = saver.arrivals.value;
    const saved = (games[active] ?? games.ordinary ?? games.daily)?.game;
    this.onTable = new Watched(saved ?? deal());
    this.show(this.onTable.value);
    if (!saved) saver.saveGame('ordinary', this.current, true);
    saver.arrivals.watch((saves) => this.adopt(saves));
    clock.onTick = () => this.saveClock();
  }

  get current(): Game {
    return { ...this.onTable.value, elapsedMs: this.clock.ms };
  }

  get kept(): Game[] {
    return SLOTS.flatMap((slot) => this.inSlot(slot) ?? []);
  }

  inSlot(slot: Slot): Game | undefined {
    return slotOf(this.current) === slot ? this.current : this.other;
  }

  /** Puts a game on the table: the next state of a kept game, or another in its place. */
  put(game: Game): void {
    const slot = slotOf(game);
    const before = this.inSlot(slot);
    if (before && isUnderWay(before) && before.id !== game.id) this.saver.saveResult(before);
    if (isOver(game) && !(before && isOver(before))) this.saver.saveResult(game);
    this.keep(game);
  }

  restore(game: Game): void {
    this.keep(game);
  }

  /** Stops the clock while the table cannot be seen or played. */
  pause(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.clock.set(this.clock.ms, !isPaused && isTimed(this.current));
    if (isPaused) this.saveClock();
  }

  saved(): Promise<void> {
    return this.saver.settled;
  }

  async newsOf({ id }: Game): Promise<WinNews | undefined> {
    await this.saved();
    const { lastWin } = this.saver;
    return lastWin?.id === id ? lastWin.news : undefined;
  }

  private keep(game: Game): void {
    if (slotOf(game) !== slotOf(this.current)) {
      this.saveClock();
      this.saver.saveActive(slotOf(game));
    }
    this.saver.saveGame(slotOf(game), game, true);
    this.show(game);
  }

  private show(game: Game): void {
    if (slotOf(game) !== slotOf(this.current)) this.other = this.current;
    this.clock.set(game.elapsedMs, !this.isPaused && isTimed(game));
    this.onTable.set(game);
  }

  private saveClock(): void {
    const game = this.current;
    if (isTimed(game)) this.saver.saveGame(slotOf(game), game, false);
  }

  private adopt({ games, active }: Saves): void {
    for (const slot of SLOTS) {
      const game = games[slot]?.game;
      if (game && slot !== slotOf(this.current)) this.other = game;
      else if (game) this.show(game);
    }
    const played = games[active]?.game;
    if (played) this.show(played);
  }
}
