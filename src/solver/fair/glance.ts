import { DECK, type Card } from '../../engine/cards.ts';
import type { Network } from './network.ts';
import { Planner, type Reach } from './planner.ts';
import { NONE, UNSEEN, type Table } from './table.ts';

const REACH: Reach = { near: 300, goals: 16, tables: 2000 };

/** The quick player: it heads for whichever goal the network likes best. */
export class Glance {
  private readonly planner = new Planner(REACH);
  /** The network's estimate for the goal that {@link bestGoal} last gave, or 0 if it gave none. */
  chance = 0;

  constructor(private readonly network: Network) {}

  /** The table that it gives holds only until the next call. */
  bestGoal(table: Table): Table | undefined {
    let best: Table | undefined;
    this.chance = 0;
    for (const node of this.planner.search(table)) {
      const goal = this.planner.tableAt(node);
      const chance = this.network.chanceAt(goal);
      if (chance <= this.chance) continue;
      best = goal;
      this.chance = chance;
    }
    return best;
  }
}

export const unseenCards = (table: Table): Card[] =>
  DECK.filter((card) => table.place[card] === UNSEEN);

/** Shows a table the cards that it awaits, from the end of `cards`. */
export function showFrom(table: Table, cards: Card[]): void {
  while (table.awaited !== NONE) table.show(cards.splice(-1)[0]);
}
