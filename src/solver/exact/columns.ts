import { KING, rankOf, type Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { inA, inB, type Kinds } from './kinds.ts';

/**
 * The locked cards of the columns: those face down, and each column's head, its first face-up
 * card. A King at the foot of a column is not locked once it is face up, as it has nothing to free.
 */
export class Columns {
  lockedA: Kinds = 0;
  lockedB: Kinds = 0;
  headsA: Kinds = 0;
  headsB: Kinds = 0;
  /** How many columns hold a locked card. */
  inUse = 0;
  /** Numbers the ways that the columns can stand, from 0 when nothing is locked. */
  code = 0;

  /** By card: the face-down card that it lies on, or -1. */
  readonly beneath: Card[] = new Array<Card>(52).fill(-1);
  /** By card: how many face-down cards it was dealt on. */
  readonly depth: number[] = new Array<number>(52).fill(0);
  private readonly weight: number[] = new Array<number>(52).fill(0);

  constructor({ columns }: Position) {
    let weight = 1;
    for (const { down, up } of columns) {
      if (up.length === 0 || (down.length === 0 && rankOf(up[0]) === KING)) continue;
      const cards = [...down, up[0]];
      cards.forEach((card, depth) => {
        this.beneath[card] = depth > 0 ? cards[depth - 1] : -1;
        this.depth[card] = depth;
        this.weight[card] = weight;
        this.flipLock(card);
      });
      this.flipHead(up[0]);
      this.inUse++;
      this.code += weight * cards.length;
      weight *= cards.length + 1;
    }
  }

  /** Whether a card is a King that was dealt to the foot of a column. */
  isFootKing(card: Card): boolean {
    return this.depth[card] === 0 && rankOf(card) === KING;
  }

  /** Takes a head away, and turns up the card beneath. */
  lift(head: Card): void {
    this.shift(head, -1);
  }

  putBack(head: Card): void {
    this.shift(head, 1);
  }

  private shift(head: Card, change: number): void {
    const next = this.beneath[head];
    this.flipHead(head);
    this.flipLock(head);
    this.code += change * this.weight[head];
    if (next >= 0 && !this.isFootKing(next)) return this.flipHead(next);
    if (next >= 0) this.flipLock(next);
    this.inUse += change;
  }

  private flipHead(card: Card): void {
    this.headsA ^= inA(card);
    this.headsB ^= inB(card);
  }

  private flipLock(card: Card): void {
    this.lockedA ^= inA(card);
    this.lockedB ^= inB(card);
  }
}
