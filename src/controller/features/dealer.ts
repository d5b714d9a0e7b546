import type { Game } from '../../engine/game.ts';
import { randomSeed } from '../../platform/random.ts';
import { rulesOf, type Settings } from '../../settings/settings.ts';
import type { ProvedDeal } from '../../solver/deals/order.ts';
import { dealFromTable, gameOnDeal } from '../dealing.ts';
import type { Services } from '../services.ts';
import { keptGames } from '../state.ts';

/** The settings that decide which deals New game may choose, as text that can be compared. */
export function kindOfDeal(settings: Settings): string {
  const { winnableOnly, fairOnly, difficulty } = settings;
  return JSON.stringify([rulesOf(settings), winnableOnly && [fairOnly, difficulty]]);
}

/** Chooses each new game's deal at once. The solver proves the next one ahead of time. */
export class Dealer {
  private order?: { readonly kind: string; readonly cancel: AbortController; ready?: ProvedDeal };
  private readonly used = new Set<Game['start']>();

  constructor(private readonly services: Services) {}

  next(): Game {
    const { state } = this.services.controller;
    for (const { start } of keptGames(state)) this.used.add(start);
    const ready = this.order?.kind === kindOfDeal(state.settings) ? this.order.ready : undefined;
    if (!ready) return dealFromTable(state.settings, this.used);
    this.order = undefined;
    const { deal, plan, grade } = ready;
    return { ...gameOnDeal(deal, rulesOf(state.settings)), plan, grade, dealt: true };
  }

  /** Orders the next deal, unless one of the right kind is ready or on its way. */
  prepare(): void {
    const { controller, solver } = this.services;
    const { settings } = controller.state;
    const kind = kindOfDeal(settings);
    if (kind === this.order?.kind) return;
    this.order?.cancel.abort();
    const order: Dealer['order'] = (this.order = { kind, cancel: new AbortController() });
    if (!settings.winnableOnly) return;
    const { fairOnly: fair, difficulty } = settings;
    const exclude = [...this.used].filter((start) => typeof start === 'number');
    const question = { rules: rulesOf(settings), fair, difficulty, seed: randomSeed(), exclude };
    void solver.ask('deal', question, order.cancel.signal).then((proved) => {
      order.ready = proved;
      // The worker failed, so the next new game asks again.
      if (!proved && this.order === order) this.order = undefined;
    });
  }
}
