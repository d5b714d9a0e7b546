import type { Card } from '../../engine/cards.ts';
import { mersenneTwister, shuffled } from '../../engine/random.ts';
import { Glance, showFrom, unseenCards } from './glance.ts';
import type { Network } from './network.ts';
import { Table } from './table.ts';

/** How many cards to try at each step ahead. The first step tries every unseen card. */
const TRIES = [Infinity, 4];
const MEMO_SIZE = 500;

/** Improves on the network's estimate of a goal by trying the cards that it could show. */
export class Foresight {
  private readonly glance: Glance;
  private readonly shown = new Table();
  private readonly held = TRIES.map(() => new Table());
  /** Hint after hint weighs the same goals. A remembered answer is the one that would be found. */
  private readonly memo = new Map<string, number>();

  constructor(private readonly network: Network) {
    this.glance = new Glance(network);
  }

  /** The chance of winning from a goal, looking past `steps` unseen cards: 0, 1 or 2. */
  chanceAt(goal: Table, steps: number): number {
    if (steps === 0 || goal.isWon) return this.network.chanceAt(goal);
    const key = steps + goal.key;
    let chance = this.memo.get(key);
    if (chance === undefined) {
      // Rival goals get the same cards in the same order, so luck cancels between them.
      chance = this.meanAfter(goal, shuffled(unseenCards(goal), mersenneTwister(1)), 0, steps);
      if (this.memo.size === MEMO_SIZE) this.memo.clear();
      this.memo.set(key, chance);
    }
    return chance;
  }

  /** Each try starts one card further round `cards`, so every card gets the same share of tries. */
  private meanAfter(goal: Table, cards: readonly Card[], step: number, steps: number): number {
    const { glance, shown } = this;
    const held = this.held[step].copy(goal);
    const tries = Math.min(TRIES[step], cards.length);
    let total = 0;
    for (let first = 0; first < tries; first++) {
      const rest = [...cards.slice(first), ...cards.slice(0, first)];
      showFrom(shown.copy(held), rest);
      const next = glance.bestGoal(shown);
      const goesOn = next && !next.isWon && step + 1 < steps;
      total += goesOn ? this.meanAfter(next, rest, step + 1, steps) : glance.chance;
    }
    return total / tries;
  }
}
