import type { Card } from '../../engine/cards.ts';
import { mersenneTwister, shuffled } from '../../engine/random.ts';
import type { Action } from './actions.ts';
import { Glance, showFrom, unseenCards } from './glance.ts';
import type { Network } from './network.ts';
import { Planner } from './planner.ts';
import { STOCK, Table } from './table.ts';

/** A way to the next unseen card or to the win, and the chance of winning if it is taken. */
export interface Plan {
  readonly line: readonly Action[];
  readonly chance: number;
}

const REACH = { tables: 8000, goals: 60 };
const GLANCE_REACH = { tables: 2000, goals: 12 };
/** The goals worth a closer look: the best few, and only those this near to the very best. */
const SHORTLIST = 5;
const MARGIN = 0.08;
/** What each action costs a plan, so that the shorter of two equals is chosen. */
const ACTION_COST = 0.0005;
const MEMO_SIZE = 500;

const never = (): boolean => false;
const byChance = (a: Plan, b: Plan): number => b.chance - a.chance;

/** The careful player: it checks the most promising goals against every card that they could show. */
export class Strategist {
  private readonly planner = new Planner(REACH);
  private readonly glance: Glance;
  private readonly shown = new Table();
  /** Hint after hint weighs the same goals. A remembered answer is the one that would be found. */
  private readonly memo = new Map<string, number>();

  constructor(private readonly network: Network) {
    this.glance = new Glance(network, GLANCE_REACH);
  }

  /** The best few plans, best first. If told to stop, it goes by first impressions. */
  plans(table: Table, pinned: readonly Card[], shouldStop: () => boolean = never): Plan[] {
    const { planner } = this;
    const plan = (node: number, chance: number): Plan & { node: number } => {
      const line = planner.lineTo(node);
      return { node, line, chance: chance - ACTION_COST * line.length };
    };
    const glanced = planner
      .search(table, pinned)
      .map((node) => plan(node, this.network.chanceAt(planner.tableAt(node))))
      .sort(byChance)
      .filter(({ chance }, rank, [best]) => rank < SHORTLIST && chance >= best.chance - MARGIN);
    if (glanced.length < 2) return glanced;
    const weighed: Plan[] = [];
    for (const { node } of glanced) {
      if (shouldStop()) return glanced;
      weighed.push(plan(node, this.weigh(planner.tableAt(node))));
    }
    return weighed.sort(byChance);
  }

  /** The chance of winning from any table, with best play as this player sees it. */
  chanceAt(table: Table): number {
    const [best] = this.plans(table, []);
    if (!best) return 0;
    return this.weigh(
      best.line.reduce((goal, action) => goal.apply(action), new Table().copy(table)).settle(),
    );
  }

  /** The chance at a goal: the mean, over the cards it could show, of the best goal after that. */
  private weigh(goal: Table): number {
    if (goal.isWon) return 1;
    const { key } = goal;
    const known = this.memo.get(key);
    if (known !== undefined) return known;
    const unseen = unseenCards(goal);
    // A turn of three has too many outcomes, so each card is tried once in each of its places.
    const cards = goal.awaited === STOCK ? shuffled(unseen, mersenneTwister(1)) : unseen;
    let total = 0;
    for (let first = 0; first < cards.length; first++) {
      showFrom(this.shown.copy(goal), [...cards.slice(first), ...cards.slice(0, first)]);
      this.glance.bestGoal(this.shown);
      total += this.glance.chance;
    }
    if (this.memo.size === MEMO_SIZE) this.memo.clear();
    this.memo.set(key, total / cards.length);
    return total / cards.length;
  }
}
