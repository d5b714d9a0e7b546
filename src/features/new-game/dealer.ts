import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import { rulesOf, type Settings } from '../../settings/settings.ts';
import type { ProvedDeal } from '../../solver/deals/order.ts';
import { starterDeal, starterDeals } from '../../solver/deals/starters.ts';
import { factsOf } from '../../storage/facts.ts';
import { dealFromTable, gameOnDeal, orderFor } from './dealing.ts';
import type { Services } from '../../app/feature.ts';
import { keptGames } from '../../app/state.ts';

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
  done?: Promise<void>;
  found?: ProvedDeal;
}

/** Chooses each new game's deal at once. The solver proves the next one ahead of time. */
export class Dealer {
  private search?: Search;
  private timer?: ReturnType<typeof setTimeout>;
  private waiting?: () => unknown;
  private readonly had = new Set<number>();

  constructor(private readonly services: Services) {}

  /**
   * Calls `begin` at once, unless no deal is ready and the player has had every starter deal of this
   * kind. Then it waits for the solver, and of several calls that wait, only the last goes ahead.
   */
  whenReady(begin: () => unknown): void {
    this.waiting = begin;
    if (this.hasStarter()) return void begin();
    this.prepare();
    const { done, found } = this.search ?? {};
    if (!done || found) begin();
    else void done.then(() => this.waiting === begin && begin());
  }

  next(): Game {
    const { settings } = this.services.controller.state;
    this.noteKeptGames();
    const found = this.search?.kind === kindOfDeal(settings) ? this.search.found : undefined;
    if (found) this.search = undefined;
    if (!found || this.had.has(found.deal))
      return dealFromTable(settings, [...this.had], starterDeal);
    const { deal, plan, grade } = found;
    return { ...gameOnDeal(deal, rulesOf(settings)), plan, grade, dealt: true };
  }

  /** While starter deals are left, the search waits, so that it slows no deal and no first tap. */
  async prepareSoon(): Promise<void> {
    this.noteKeptGames();
    await this.recall();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.prepare(), this.hasStarter() ? SEARCH_AFTER_MS : 0);
  }

  /** Orders the next deal, unless one of the right kind is ready or on its way. */
  prepare(): void {
    const { controller, solver } = this.services;
    const { settings } = controller.state;
    const kind = kindOfDeal(settings);
    this.noteKeptGames();
    if (kind === this.search?.kind) return;
    this.search?.cancel.abort();
    const search: Search = (this.search = { kind, cancel: new AbortController() });
    if (!settings.winnableOnly) return;
    const order = orderFor(settings, [...this.had]);
    search.done = solver.ask('deal', order, search.cancel.signal).then((found) => {
      search.found = found;
      // The worker failed, so the next new game asks again.
      if (!found && this.search === search) this.search = undefined;
    });
  }

  private hasStarter(): boolean {
    this.noteKeptGames();
    const { settings } = this.services.controller.state;
    return starterDeal(orderFor(settings, [...this.had])) !== undefined;
  }

  private noteKeptGames(): void {
    for (const { start, step } of keptGames(this.services.controller.state)) {
      if (typeof start !== 'number' || this.had.has(start)) continue;
      this.had.add(start);
      const isStarter = starterDeals(step.position.rules, 'any').includes(start);
      if (isStarter) void dealtStarters.add(String(start), true);
    }
  }

  /** Reads the deals of earlier visits, other tabs and restored backups. */
  private async recall(): Promise<void> {
    for (const id of (await dealtStarters.all()).keys()) this.had.add(Number(id));
    const overview = await import('../../storage/results.ts')
      .then(({ readOverview }) => readOverview())
      .catch(() => undefined);
    for (const number of overview?.playedDeals ?? []) this.had.add(number);
  }
}
