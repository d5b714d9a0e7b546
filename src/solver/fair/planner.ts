import type { Card } from '../../engine/cards.ts';
import { actionList, cardOf, isRaise, LOOK, type Action } from './actions.ts';
import { isSafe, isTalonOpen, listActions } from './options.ts';
import { HEAD, NONE, RAISED, Table, TALON } from './table.ts';

/** How far a planner looks. */
export interface Reach {
  readonly tables: number;
  readonly goals: number;
}

const ROOT = 0;

/**
 * Finds the goals that known cards lead to: tables where an unseen card is about to be shown, or
 * the game is won. It reuses its tables, so a result holds only until the next search.
 */
export class Planner {
  /** The goals of the last search, as node numbers, nearest first. */
  readonly goals: number[] = [];
  private readonly tables: Table[] = [];
  private readonly parents: number[] = [];
  private readonly actions: Action[] = [];
  private readonly open: number[] = [];
  private readonly list = actionList();
  /** An open-addressed set of node numbers, by their tables' hashes. */
  private readonly slots: Int32Array;
  private readonly hashes: number[] = [];
  private size = 0;
  private pinned: readonly Card[] = [];

  constructor(private readonly reach: Reach) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * (reach.tables + this.list.length))));
  }

  tableAt(node: number): Table {
    return this.tables[node];
  }

  lineTo(node: number): Action[] {
    return node === ROOT ? [] : [...this.lineTo(this.parents[node]), this.actions[node]];
  }

  /** Cards in `pinned` stay on or off the foundations until a card has left the talon. */
  search(start: Table, pinned: readonly Card[] = []): readonly number[] {
    const { goals, open, reach } = this;
    goals.length = open.length = this.size = 0;
    this.pinned = pinned;
    this.slots.fill(NONE);
    this.spare().copy(start).settle();
    this.keep(ROOT, LOOK);
    // With nothing left to see, the only goal is the distant win, which depth first finds sooner.
    const dive = start.faceDown + start.unturned === 0;
    const wanted = dive ? 1 : reach.goals;
    for (let next = 0; next < open.length && this.size < reach.tables && goals.length < wanted;) {
      if (dive) this.dive();
      else this.expand(open[next++]);
    }
    return goals;
  }

  private dive(): void {
    const { open } = this;
    const from = open.length - 1;
    this.expand(open.splice(from)[0]);
    open.push(...open.splice(from).reverse());
  }

  private expand(node: number): void {
    const { list } = this;
    const table = this.tables[node];
    const count = listActions(table, list);
    for (let i = 0; i < count; i++) {
      if (isSafe(table, list[i]) && !this.isPinned(table, list[i])) return this.add(node, list[i]);
    }
    for (let i = 0; i < count; i++) {
      if (!this.isLate(node, list[i]) && !this.isPinned(table, list[i])) this.add(node, list[i]);
    }
  }

  private isPinned(table: Table, action: Action): boolean {
    return this.pinned.includes(cardOf(action)) && table.talonSize === this.tables[ROOT].talonSize;
  }

  /**
   * Whether an action could have come one step earlier, and should have. It is better to see a card
   * before a move than after it, and a card that can be had at any time is fetched only when needed.
   */
  private isLate(node: number, action: Action): boolean {
    if (node === ROOT) return false;
    const before = this.tables[this.parents[node]];
    const last = this.actions[node];
    const source = before.place[cardOf(last)];
    const fetched =
      source === RAISED || (source === TALON && !isRaise(last) && isTalonOpen(before));
    if (action === LOOK) return fetched;
    const card = cardOf(action);
    const reveals = before.place[card] === HEAD && before.depths[before.columnOf(card)] > 0;
    return (fetched || reveals) && before.fits(action) && !isSafe(before, last);
  }

  private add(node: number, action: Action): void {
    this.spare().copy(this.tables[node]).apply(action).settle();
    this.keep(node, action);
  }

  private spare(): Table {
    return (this.tables[this.size] ??= new Table());
  }

  /** Makes the spare table a node, unless it has been met before. */
  private keep(parent: number, action: Action): void {
    const { slots, hashes, size: node } = this;
    const table = this.tables[node];
    const { hash } = table;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== NONE; slot = (slot + 1) & mask) if (hashes[slots[slot]] === hash) return;
    slots[slot] = this.size++;
    hashes[node] = hash;
    this.parents[node] = parent;
    this.actions[node] = action;
    (table.awaited !== NONE || table.isWon ? this.goals : this.open).push(node);
  }
}
