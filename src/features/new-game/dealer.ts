import * as v from 'valibot';
import type { Services } from '../../app/feature.ts';
import { briefly } from '../../app/panel.ts';
import { keptGames } from '../../app/state.ts';
import type { Game } from '../../engine/game.ts';
import { rulesOf, type Settings } from '../../settings/settings.ts';
import type { GradedDeal, ProvedDeal } from '../../solver/deals/order.ts';
import { starterDeal, starterDeals } from '../../solver/deals/starters.ts';
import { factsOf } from '../../storage/facts.ts';
import { readOverview } from '../../storage/results.ts';
import { dealtGame, orderFor } from './dealing.ts';

/** The starter deals that were dealt, by number. One that was never played leaves no result. */
const dealtStarters = factsOf('dealt-starter', v.literal(true));

/** The settings that decide which deals New game may choose, as text that can be compared. */
export function kindOfDeal(settings: Settings): string {
  const { winnableOnly, fairOnly, difficulty } = settings;
  return JSON.stringify([rulesOf(settings), winnableOnly && [fairOnly, difficulty]]);
}

const SEARCH_AFTER_MS = 8000;

/** The solver's search for the next deal. */
interface Search {
  readonly kind: string;
  readonly cancel: AbortController;
  readonly done: Promise<ProvedDeal | undefined>;
  found?: ProvedDeal;
}

export interface Dealt {
  readonly game: Game;
  /** The solver failed, and the player has had every starter deal of this kind. */
  readonly isRepeat?: boolean;
}

/** Chooses each new game's deal. The solver proves the next one ahead of time. */
export class Dealer {
  private search?: Search;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly had = new Set<number>();
  private recalling?: Promise<void>;
  private hasRecalled = false;

  constructor(private readonly services: Services) {}

  /** A deal that the player has not had, if one can be given with no wait. */
  atOnce(settings: Settings): Dealt | undefined {
    if (!settings.winnableOnly) return { game: dealtGame(settings) };
    const proved = this.takeFound(settings) ?? this.starter(settings);
    return proved && { game: dealtGame(settings, proved) };
  }

  /** Waits for storage to say which deals were had, or for the solver. The deal is always proved. */
  async afterWait(settings: Settings): Promise<Dealt> {
    const { done } = this.searchFor(settings);
    const recalling = this.recalling ?? this.recall();
    const searched = done.then((found) => found ?? briefly(recalling));
    for (const wait of [Promise.race([recalling, searched]), searched]) {
      await wait;
      const dealt = this.atOnce(settings);
      if (dealt) return dealt;
    }
    const onTable = keptGames(this.services.controller.state).map(({ start }) => Number(start));
    return { game: dealtGame(settings, starterDeal(orderFor(settings, onTable))), isRepeat: true };
  }

  /** Reads the deals of earlier visits, other tabs and restored backups. */
  recall(): Promise<void> {
    const read = async (): Promise<void> => {
      for (const id of (await dealtStarters.all()).keys()) this.had.add(Number(id));
      const overview = await readOverview().catch(() => undefined);
      for (const number of overview?.playedDeals ?? []) this.had.add(number);
      this.hasRecalled = true;
    };
    return (this.recalling = read());
  }

  /** While starter deals are left, the search waits, so that it slows no deal and no first tap. */
  async prepareSoon(): Promise<void> {
    const { controller } = this.services;
    this.noteKeptGames();
    await this.recalling;
    clearTimeout(this.timer);
    const prepare = (): unknown =>
      controller.state.settings.winnableOnly && this.searchFor(controller.state.settings);
    this.timer = setTimeout(prepare, this.starter(controller.state.settings) ? SEARCH_AFTER_MS : 0);
  }

  /** Orders a deal, unless one of the right kind is ready or on its way. */
  private searchFor(settings: Settings): Search {
    const kind = kindOfDeal(settings);
    if (kind === this.search?.kind) return this.search;
    clearTimeout(this.timer);
    this.search?.cancel.abort();
    const cancel = new AbortController();
    const done = this.services.solver
      .ask('deal', orderFor(settings, [...this.had]), cancel.signal)
      .then((found) => {
        // If the worker failed, the next new game asks again.
        if (this.search?.cancel === cancel) this.search = found && { ...this.search, found };
        return found;
      });
    return (this.search = { kind, cancel, done });
  }

  private takeFound(settings: Settings): ProvedDeal | undefined {
    const found = this.search?.kind === kindOfDeal(settings) ? this.search.found : undefined;
    if (found) this.search = undefined;
    return found;
  }

  private starter(settings: Settings): GradedDeal | undefined {
    this.noteKeptGames();
    return this.hasRecalled ? starterDeal(orderFor(settings, [...this.had])) : undefined;
  }

  private noteKeptGames(): void {
    for (const { start, step } of keptGames(this.services.controller.state)) {
      if (typeof start !== 'number' || this.had.has(start)) continue;
      this.had.add(start);
      const isStarter = starterDeals(step.position.rules, 'any').includes(start);
      if (isStarter) void dealtStarters.add(String(start), true);
    }
  }
}
