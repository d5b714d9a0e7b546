import { deal, LAST_DEAL } from '../engine/deal.ts';
import { createGame, type Game } from '../engine/game.ts';
import { firstStep } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { randomId, randomSeed } from '../platform/random.ts';
import { rulesOf, type Settings } from '../settings/settings.ts';
import type { ProvedDeal } from '../solver/advice/answers.ts';
import { starterDeals } from '../solver/deals/starters.ts';
import type { SolverClient } from '../solver/worker/client.ts';
import type { Watched } from './watched.ts';

export const gameOnDeal = (number: number, rules: Rules): Game =>
  createGame(randomId(), number, firstStep(deal(number, rules)));

/** Chooses each new game's deal at once. The solver proves the next one ahead of time. */
export class Dealer {
  private solver?: SolverClient;
  private order?: { readonly wanted: string; readonly cancel: AbortController; ready?: ProvedDeal };
  private readonly usedStarters = new Set<number>();

  constructor(private readonly settings: Watched<Settings>) {}

  /** Starts preparing deals. Until then, and whenever none is ready, starter deals are used. */
  employ(solver: SolverClient): void {
    this.solver = solver;
    this.settings.watch(() => this.prepare());
  }

  /** A new game, on some deal other than `previous`. */
  next(previous?: Game): Game {
    const settings = this.settings.value;
    const rules = rulesOf(settings);
    if (!settings.winnableOnly) return gameOnDeal((randomSeed() % LAST_DEAL) + 1, rules);
    const ready = this.order?.ready;
    if (ready) this.order = undefined;
    this.prepare();
    if (ready) return { ...gameOnDeal(ready.deal, rules), plan: ready.plan };
    const all = starterDeals(rules, settings.difficulty).filter((each) => each !== previous?.start);
    const unused = all.filter((number) => !this.usedStarters.has(number));
    const choices = unused.length > 0 ? unused : all;
    const number = choices[randomSeed() % choices.length];
    this.usedStarters.add(number);
    return gameOnDeal(number, rules);
  }

  private prepare(): void {
    const { winnableOnly, difficulty } = this.settings.value;
    const rules = rulesOf(this.settings.value);
    const wanted = JSON.stringify([winnableOnly, difficulty, rules]);
    if (!this.solver || wanted === this.order?.wanted) return;
    this.order?.cancel.abort();
    const order: Dealer['order'] = (this.order = { wanted, cancel: new AbortController() });
    if (!winnableOnly) return;
    const question = { rules, difficulty, seed: randomSeed() };
    void this.solver.ask('deal', question, order.cancel.signal).then((proved) => {
      order.ready = proved;
      // The worker failed, so the next new game asks again.
      if (!proved && this.order === order) this.order = undefined;
    });
  }
}
