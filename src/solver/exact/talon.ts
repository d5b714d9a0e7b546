import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { inA, inB, type Kinds } from './kinds.ts';

/**
 * The waste and the stock as one row of cards, in the order they come round. Turning is no step
 * of the search: any card that turning would bring to the top of the waste is played directly.
 */
export class Talon {
  /** The row as it was at the start. A set of places in it is a bit mask. */
  readonly cards: readonly Card[];
  readonly draw: number;
  readonly isLimited: boolean;
  /** In Draw 1 with unlimited passes, every card is always in reach. */
  readonly isOpen: boolean;

  /** The places that still hold a card. */
  left: number;
  leftA: Kinds = 0;
  leftB: Kinds = 0;
  /** The cards in places before this one are in the waste. */
  cursor: number;
  /** With unlimited passes, this stays at 1. */
  recyclesLeft: number;

  private readonly placeOf: number[] = new Array<number>(52).fill(0);

  constructor({ waste, stock, rules, recycles }: Position) {
    this.cards = [...waste, ...stock];
    this.draw = rules.draw;
    this.isLimited = rules.passes !== 'unlimited';
    this.isOpen = rules.draw === 1 && !this.isLimited;
    this.left = (1 << this.cards.length) - 1;
    this.cursor = waste.length;
    this.recyclesLeft = rules.passes === 'unlimited' ? 1 : Math.max(0, rules.passes - 1 - recycles);
    this.cards.forEach((card, place) => {
      this.placeOf[card] = place;
      this.leftA |= inA(card);
      this.leftB |= inB(card);
    });
  }

  get waste(): number {
    return this.left & ((1 << this.cursor) - 1);
  }

  place(card: Card): number {
    return this.placeOf[card];
  }

  /** The places that can be played from without a recycle. */
  reachThisPass(): number {
    const { waste } = this;
    return highestBit(waste) | this.turnedUp(this.left ^ waste);
  }

  reachNextPass(): number {
    return this.recyclesLeft > 0 ? this.turnedUp(this.left) : 0;
  }

  /** Plays a card at the first chance. A later pass would leave the same row and fewer passes. */
  take(card: Card, reachThisPass: number): void {
    const place = this.placeOf[card];
    if (this.isLimited && !(reachThisPass & (1 << place))) this.recyclesLeft--;
    this.cursor = place;
    this.flip(card);
  }

  putBack(card: Card, cursor: number, recyclesLeft: number): void {
    this.cursor = cursor;
    this.recyclesLeft = recyclesLeft;
    this.flip(card);
  }

  /** The size of the waste, or 0 where it puts no card in reach that a recycle would not. */
  cursorCode(): number {
    const { waste } = this;
    const size = countBits(waste);
    return !this.isLimited && (size % this.draw === 0 || waste === this.left) ? 0 : size;
  }

  private turnedUp(stock: number): number {
    if (this.draw === 1) return stock;
    let tops = highestBit(stock);
    for (let rest = stock; rest !== 0; rest &= rest - 1) {
      rest &= rest - 1;
      rest &= rest - 1;
      tops |= rest & -rest;
    }
    return tops;
  }

  private flip(card: Card): void {
    this.left ^= 1 << this.placeOf[card];
    this.leftA ^= inA(card);
    this.leftB ^= inB(card);
  }
}

export const highestBit = (bits: number): number => (bits === 0 ? 0 : 1 << (31 - Math.clz32(bits)));

export const lowestPlace = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
