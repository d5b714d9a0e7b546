import type { Card } from '../../engine/cards.ts';
import type { Action } from './actions.ts';
import { Foresight } from './foresight.ts';
import type { Network } from './network.ts';
import { Planner, type Reach } from './planner.ts';
import { Table } from './table.ts';

/** A way to the next unseen card or to the win, and the chance of winning if it is taken. */
export interface Plan {
  readonly line: readonly Action[];
  readonly chance: number;
}

interface Candidate extends Plan {
  readonly goal: Table;
}

const REACH: Reach = { near: 3000, goals: 100, tables: 20_000 };
/** Who goes on to each closer look: the best few, and only those this near to the very best. */
const SHORTLISTS = [
  { size: 6, margin: 0.08 },
  { size: 3, margin: 0.02 },
];
/** A chance this near to none or to certainty does not repay a second step. */
const DECIDED = 0.06;
/** What each action costs a plan, so that the shorter of two equals is chosen. */
const ACTION_COST = 0.0005;

const worth = ({ line, chance }: Plan): number => chance - ACTION_COST * line.length;

/** While the stock has unseen cards, a second step has too many outcomes to be worth its time. */
const stepsFor = (table: Table): number => (table.unturned > 0 ? 1 : SHORTLISTS.length);

function shortlist(ranked: readonly Candidate[], round: number): Candidate[] {
  const { size, margin } = SHORTLISTS[round];
  return ranked.slice(0, size).filter((plan) => worth(plan) >= worth(ranked[0]) - margin);
}

/** The careful player: it looks ever further past ever fewer goals. */
export class Strategist {
  private readonly planner = new Planner(REACH);
  private readonly foresight: Foresight;
  /** Free turns of the stock bring the same question again. */
  private last?: { readonly question: string; readonly plans: readonly Plan[] };

  constructor(network: Network) {
    this.foresight = new Foresight(network);
  }

  /** The best few plans, best first. See {@link Planner.search} for `pinned`. */
  plans(table: Table, pinned: readonly Card[]): readonly Plan[] {
    const question = new Table().copy(table).settle().key + pinned.join();
    if (this.last?.question !== question) {
      const plans = this.candidates(table, pinned).map(({ line, chance }) => ({ line, chance }));
      this.last = { question, plans };
    }
    return this.last.plans;
  }

  hasPlan(table: Table, pinned: readonly Card[]): boolean {
    return this.planner.search(table, pinned).length > 0;
  }

  /** The chance of winning from any table, with best play as this player sees it. */
  chanceAt(table: Table): number {
    const best = this.candidates(table, []).at(0);
    return best ? this.foresight.chanceAt(best.goal, stepsFor(table)) : 0;
  }

  /** Their goals belong to the planner, and hold only until its next search. */
  private candidates(table: Table, pinned: readonly Card[]): Candidate[] {
    const { planner } = this;
    const found = planner
      .search(table, pinned)
      .map((node) => ({ goal: planner.tableAt(node), line: planner.lineTo(node) }));
    let ranked = this.rank(found, 0);
    for (let round = 0; round < stepsFor(table); round++) {
      ranked = shortlist(ranked, round);
      if (ranked.every(({ line }) => line[0] === ranked[0].line[0])) break;
      ranked = this.rank(ranked, round + 1);
      if (ranked[0].chance < DECIDED || ranked[0].chance > 1 - DECIDED) break;
    }
    return ranked;
  }

  private rank(found: readonly Omit<Candidate, 'chance'>[], steps: number): Candidate[] {
    return found
      .map(({ goal, line }) => ({ goal, line, chance: this.foresight.chanceAt(goal, steps) }))
      .sort((a, b) => worth(b) - worth(a));
  }
}
