import type { Card } from '../../engine/cards.ts';
import { actionList, cardOf, isRaise, LOOK, type Action } from './actions.ts';
import { isSafe, isTalonOpen, listActions } from './options.ts';
import { HEAD, NONE, RAISED, Table, TALON } from './table.ts';

/** How far a planner looks. */
export interface Reach {
  /** It searches breadth first until it has this many tables, or this many goals. */
  readonly near: number;
  readonly goals: number;
  /** If it has no goal by then, it goes on depth first, up to this many tables. */
  readonly tables: number;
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
  /** The last node on the way to each that a choice led to, and not a safe move. */
  private readonly choices: number[] = [];
  private readonly open: number[] = [];
  private readonly list = actionList();
  /** An open-addressed set of node numbers, by their tables' hashes. */
  private readonly slots: Int32Array;
  private readonly hashes: number[] = [];
  private readonly slotOf: number[] = [];
  private size = 0;
  private pinned: readonly Card[] = [];

  constructor(private readonly reach: Reach) {
    this.slots = new Int32Array(
      2 ** Math.ceil(Math.log2(2 * (reach.tables + this.list.length))),
    ).fill(NONE);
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
    for (let node = 0; node < this.size; node++) this.slots[this.slotOf[node]] = NONE;
    goals.length = open.length = this.size = 0;
    this.pinned = pinned;
    this.spare().copy(start).settle();
    this.keep(ROOT, LOOK, ROOT);
    // With nothing left to see, the only goal is the distant win.
    const near = start.faceDown + start.unturned === 0 ? 0 : reach.near;
    let next = 0;
    while (next < open.length && this.size < near && goals.length < reach.goals) {
      this.expand(open[next++]);
    }
    while (next < open.length && this.size < reach.tables && goals.length === 0) this.dive();
    return goals;
  }

  /** Expands the newest table, and stacks what it leads to so that the first action is tried first. */
  private dive(): void {
    const { open } = this;
    const top = open.length - 1;
    const node = open[top];
    open.length = top;
    this.expand(node);
    for (let i = top, j = open.length - 1; i < j; i++, j--) [open[i], open[j]] = [open[j], open[i]];
  }

  private expand(node: number): void {
    const { list } = this;
    const table = this.tables[node];
    const count = listActions(table, list);
    for (let i = 0; i < count; i++) {
      if (isSafe(table, list[i]) && !this.isPinned(table, list[i]))
        return this.add(node, list[i], this.choices[node]);
    }
    for (let i = 0; i < count; i++) {
      if (!this.isLate(node, list[i]) && !this.isPinned(table, list[i]))
        this.add(node, list[i], this.size);
    }
  }

  private isPinned(table: Table, action: Action): boolean {
    const { pinned } = this;
    if (pinned.length === 0 || table.talonSize < this.tables[ROOT].talonSize) return false;
    return pinned.includes(cardOf(action));
  }

  /**
   * Whether an action could have come before the last choice, and should have. It is better to see
   * a card before a move than after it, so a move that can wait is made only when the next needs it.
   */
  private isLate(node: number, action: Action): boolean {
    const choice = this.choices[node];
    if (choice === ROOT) return false;
    const before = this.tables[this.parents[choice]];
    const last = this.actions[choice];
    const source = before.place[cardOf(last)];
    const canWait = source !== TALON || isTalonOpen(before);
    if (action === LOOK) return canWait;
    if (!before.fits(action)) return false;
    const card = cardOf(action);
    const place = before.place[card];
    if (place === HEAD && before.depths[before.columnOf(card)] > 0) return true;
    // A card comes down to be built on, or to let a lower one down.
    if (source === RAISED) return place !== RAISED || isRaise(action) || card > cardOf(last);
    // Two moves may both be needed by a third, so one order of them must stay: the talon's first.
    if (source !== TALON) return place === TALON;
    return canWait && !isRaise(last);
  }

  private add(node: number, action: Action, choice: number): void {
    this.spare().copy(this.tables[node]).apply(action).settle();
    this.keep(node, action, choice);
  }

  private spare(): Table {
    return (this.tables[this.size] ??= new Table());
  }

  /** Makes the spare table a node, unless it has been met before. */
  private keep(parent: number, action: Action, choice: number): void {
    const { slots, hashes, size: node } = this;
    const table = this.tables[node];
    const { hash } = table;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== NONE; slot = (slot + 1) & mask) if (hashes[slots[slot]] === hash) return;
    slots[slot] = this.size++;
    hashes[node] = hash;
    this.slotOf[node] = slot;
    this.parents[node] = parent;
    this.actions[node] = action;
    this.choices[node] = choice;
    (table.awaited !== NONE || table.isWon ? this.goals : this.open).push(node);
  }
}
