import { DECK } from '../../engine/cards.ts';
import { cardOf, goesUp } from '../placement.ts';
import { actionList, isSafe, listActions } from './actions.ts';
import { KnownPosition, LOOK, type Action } from './known-position.ts';
import { HEAD, NONE, UP, TALON } from './layout.ts';
import type { Network } from './network.ts';

/** How far a planner looks. */
export interface Reach {
  /** It follows the most promising lines until the network has rated this many positions. */
  readonly ratings: number;
  /** Or this many, while it has no goal. */
  readonly patience: number;
  /** Once it has a goal, it leaves any line that is rated this much lower. */
  readonly margin: number;
  /** If it has no goal by then, it goes on depth first, up to this many positions. */
  readonly positions: number;
}

export const ROOT = 0;
/** What each action costs a line, so that the shorter of two equals is chosen. */
const ACTION_COST = 0.0002;

/**
 * Finds the goals that known cards lead to: positions where an unseen card is about to be shown,
 * or the game is won. Positions are numbered nodes, which hold only until the next search.
 */
export class Planner {
  readonly goals: number[] = [];
  /** The best goal, or with none, the node with the most cards up. */
  best = ROOT;
  /** For goals and the best node: the chance of a win, and the share of the cards that will go up. */
  readonly wins: Float64Array;
  readonly worths: Float64Array;
  readonly parents: Int32Array;
  private readonly positions: KnownPosition[] = [];
  private readonly actions: Uint8Array;
  private readonly lengths: Int32Array;
  /** The last node on the way to each that a choice led to, and not a safe move. */
  private readonly choices: Int32Array;
  private readonly open: number[] = [];
  private readonly list = actionList();
  /** An open-addressed set of nodes, by their positions' hashes. */
  private readonly slots: Int32Array;
  private readonly hashes: Int32Array;
  private readonly slotOf: Int32Array;
  private size = 0;
  private ratings = 0;
  private isDiving = false;
  private banned: readonly Action[] = [];

  constructor(
    private readonly network: Network,
    private readonly reach: Reach,
  ) {
    const most = reach.positions + this.list.length;
    this.wins = new Float64Array(most);
    this.worths = new Float64Array(most);
    this.parents = new Int32Array(most);
    this.actions = new Uint8Array(most);
    this.lengths = new Int32Array(most);
    this.choices = new Int32Array(most);
    this.hashes = new Int32Array(most);
    this.slotOf = new Int32Array(most);
    this.slots = new Int32Array(1 << (33 - Math.clz32(most))).fill(NONE);
  }

  /** Whether the last search met every position that it could reach. */
  get isExhausted(): boolean {
    return this.open.length === 0;
  }

  positionAt(node: number): KnownPosition {
    return this.positions[node];
  }

  costOf(node: number): number {
    return ACTION_COST * this.lengths[node];
  }

  /** A rated node's worth, without the cost of the way to it. */
  worthAt(node: number): number {
    return this.worths[node] + this.costOf(node);
  }

  lineTo(node: number): Action[] {
    return node === ROOT ? [] : [...this.lineTo(this.parents[node]), this.actions[node]];
  }

  /** The first node of the last search with the most cards up. */
  mostUp(): number {
    const { positions } = this;
    let most = ROOT;
    for (let node = 1; node < this.size; node++) {
      if (positions[node].up > positions[most].up) most = node;
    }
    return most;
  }

  /** Gives the best node. No line takes a `banned` action before it has played a talon card. */
  search(start: KnownPosition, banned: readonly Action[] = []): number {
    const { goals, open, reach } = this;
    for (let node = 0; node < this.size; node++) this.slots[this.slotOf[node]] = NONE;
    goals.length = open.length = this.size = this.ratings = this.best = 0;
    this.banned = banned;
    // With nothing left to see, the only goal is the distant win.
    this.isDiving = start.faceDown + start.unturned === 0;
    this.spare().copy(start).settle();
    this.worths[ROOT] = 1;
    this.keep(ROOT, LOOK, ROOT);
    while (!this.isDiving && open.length > 0) {
      const most = goals.length > 0 ? reach.ratings : reach.patience;
      if (this.ratings >= most || this.size >= reach.positions) break;
      const node = this.takeMostPromising();
      if (goals.length > 0 && this.worths[node] < this.worths[this.best] - reach.margin) break;
      this.expand(node);
    }
    this.isDiving = true;
    while (open.length > 0 && goals.length === 0 && this.size < reach.positions) this.dive();
    if (goals.length === 0) this.settleForCardsUp();
    return this.best;
  }

  private takeMostPromising(): number {
    const { open, worths } = this;
    let at = 0;
    for (let i = 1; i < open.length; i++) if (worths[open[i]] > worths[open[at]]) at = i;
    const node = open[at];
    open[at] = open[open.length - 1];
    open.pop();
    return node;
  }

  /** Expands the newest node, and stacks what it leads to so that the first action is tried first. */
  private dive(): void {
    const { open } = this;
    const top = open.length - 1;
    const node = open[top];
    open.pop();
    this.expand(node);
    for (let i = top, j = open.length - 1; i < j; i++, j--) [open[i], open[j]] = [open[j], open[i]];
  }

  private settleForCardsUp(): void {
    const { positions } = this;
    this.best = this.mostUp();
    this.wins[this.best] = 0;
    this.worths[this.best] = positions[this.best].up / DECK.length - this.costOf(this.best);
  }

  private expand(node: number): void {
    const { list } = this;
    const known = this.positions[node];
    const count = listActions(known, list);
    for (let i = 0; i < count; i++) {
      if (isSafe(known, list[i]) && !this.isBanned(known, list[i]))
        return this.add(node, list[i], this.choices[node]);
    }
    // A look at the stock that gives nothing up comes before any choice.
    if (known.unturned > 0 && known.turnsFreely && this.choices[node] === ROOT)
      return this.add(node, LOOK, ROOT);
    for (let i = 0; i < count; i++) {
      if (!this.isLate(node, list[i]) && !this.isBanned(known, list[i]))
        this.add(node, list[i], this.size);
    }
  }

  private isBanned(known: KnownPosition, action: Action): boolean {
    const { banned, positions } = this;
    if (banned.length === 0 || known.talonSize < positions[ROOT].talonSize) return false;
    return banned.includes(action);
  }

  /**
   * Whether an action could have come before the last choice, and should have. It is better to see
   * a card before a move than after it, so a move that can wait is made only when the next needs it.
   */
  private isLate(node: number, action: Action): boolean {
    const choice = this.choices[node];
    if (choice === ROOT) return false;
    const before = this.positions[this.parents[choice]];
    const last = this.actions[choice];
    const source = before.place[cardOf(last)];
    const canWait = source !== TALON || before.isTalonOpen;
    if (action === LOOK) return canWait;
    if (!before.fits(action)) return false;
    const card = cardOf(action);
    const place = before.place[card];
    if (place === HEAD && before.depths[before.columnOf(card)] > 0) return true;
    // A card comes down to be built on, or to let a lower one down.
    if (source === UP) return place !== UP || goesUp(action) || card > cardOf(last);
    // Two moves may both be needed by a third, so one order of them must stay: the talon's first.
    if (source !== TALON) return place === TALON;
    return canWait && !goesUp(last);
  }

  private add(node: number, action: Action, choice: number): void {
    this.spare().copy(this.positions[node]).apply(action).settle();
    this.keep(node, action, choice);
  }

  private spare(): KnownPosition {
    return (this.positions[this.size] ??= new KnownPosition());
  }

  /** Makes the spare position a node, unless it has been met before. */
  private keep(parent: number, action: Action, choice: number): void {
    const { slots, hashes, worths, size: node } = this;
    const known = this.positions[node];
    const { hash } = known;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== NONE; slot = (slot + 1) & mask) if (hashes[slots[slot]] === hash) return;
    slots[slot] = this.size++;
    hashes[node] = hash;
    this.slotOf[node] = slot;
    this.parents[node] = parent;
    this.actions[node] = action;
    this.choices[node] = choice;
    this.lengths[node] = node === ROOT ? 0 : this.lengths[parent] + 1;
    if (known.awaited !== NONE || known.isWon) {
      this.rate(node);
      if (this.goals.push(node) === 1 || worths[node] > worths[this.best]) this.best = node;
    } else {
      if (node !== ROOT && choice === node && !this.isDiving) this.rate(node);
      else worths[node] = worths[parent];
      this.open.push(node);
    }
  }

  private rate(node: number): void {
    const { network } = this;
    const known = this.positions[node];
    this.ratings++;
    if (!known.isWon) network.estimate(known);
    const win = known.isWon ? 1 : network.win;
    this.wins[node] = win;
    this.worths[node] = win + (1 - win) * network.share - this.costOf(node);
  }
}
