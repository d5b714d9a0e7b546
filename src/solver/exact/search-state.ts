import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { cardOf, goesUp, type Placement } from '../placement.ts';
import { highestBit } from './bits.ts';
import { NO_CARD, type CardMap } from './card-map.ts';
import {
  ALL,
  childrenOf,
  holds,
  inA,
  inB,
  kindOf,
  lowestCard,
  nextOn,
  openKinds,
  safeKinds,
  type Kinds,
} from './kinds.ts';
import { lidOf, reachThisPass } from './talon.ts';

/**
 * A position, less which twin each run lies on. Every card is in one of four places:
 *
 * - locked: face down, or a head, which is the first face-up card of its column;
 * - in the talon;
 * - up, on a foundation;
 * - laid: on a parent in a column, or a King at the foot of one.
 *
 * Cards that are up or laid are loose. No card ever goes back to being locked or in the talon.
 */
export class SearchState {
  lockedA: Kinds = 0;
  lockedB: Kinds = 0;
  headsA: Kinds = 0;
  headsB: Kinds = 0;
  /** How many columns hold a locked card. */
  inUse = 0;
  /** The sum of the locked cards' weights. */
  lockCode = 0;

  talonA: Kinds = 0;
  talonB: Kinds = 0;
  /** The places in the talon's row that still hold a card, a bit each. */
  places = 0;
  /** The cards in places before this one are in the waste. */
  cursor = 0;
  /** With unlimited passes, this stays at 1. */
  recyclesLeft = 0;

  upA: Kinds = 0;
  upB: Kinds = 0;

  /** Whether the talon's cards can be played in any order, as in Draw 1 with unlimited passes. */
  isOpen = false;
  /** The exception to that: the first few places, each out of reach until the next is played. */
  buried = 0;

  /** Cards that no win moves until their place in the columns has been used. See `putToSleep`. */
  asleepA: Kinds = 0;
  asleepB: Kinds = 0;

  static of({ foundations, waste, rules, recycles }: Position, cardMap: CardMap): SearchState {
    const state = new SearchState();
    for (const pile of cardMap.piles) {
      const head = pile[pile.length - 1];
      if (cardMap.isFootKing(head)) continue;
      for (const card of pile) state.flipLock(card);
      state.flipHead(head);
      state.inUse++;
      state.lockCode += cardMap.weight[head] * pile.length;
    }
    for (const card of cardMap.row) state.flipTalon(card, cardMap);
    for (const pile of foundations) for (const card of pile) state.flipUp(card);
    state.cursor = waste.length;
    state.recyclesLeft =
      rules.passes === 'unlimited' ? 1 : Math.max(0, rules.passes - 1 - recycles);
    return state;
  }

  get looseA(): Kinds {
    return ALL & ~(this.lockedA | this.talonA);
  }

  get looseB(): Kinds {
    return ALL & ~(this.lockedB | this.talonB);
  }

  get laidA(): Kinds {
    return this.looseA & ~this.upA;
  }

  get laidB(): Kinds {
    return this.looseB & ~this.upB;
  }

  /** The places of the waste's cards. */
  get waste(): number {
    return this.places & ((1 << this.cursor) - 1);
  }

  /** With every card loose, the lowest can always go up. */
  get isAsGoodAsWon(): boolean {
    return (this.inUse | this.places) === 0;
  }

  /** The lowest safe card in the columns that can go up, or `NO_CARD`. No card lies on the lowest. */
  get safeCard(): Card {
    const { upA, upB } = this;
    const safeA = nextOn(upA) & (this.laidA | this.headsA) & safeKinds(upA, upB);
    const safeB = nextOn(upB) & (this.laidB | this.headsB) & safeKinds(upB, upA);
    return (safeA | safeB) === 0 ? NO_CARD : lowestCard(safeA, safeB);
  }

  /** The kinds of which a card can be uncovered in a column. */
  get open(): Kinds {
    const { laidA, laidB } = this;
    return openKinds(laidA | this.headsA, laidB | this.headsB, laidA, laidB);
  }

  isHead(card: Card): boolean {
    return holds(this.headsA, this.headsB, card);
  }

  isInTalon(card: Card): boolean {
    return holds(this.talonA, this.talonB, card);
  }

  isUp(card: Card): boolean {
    return holds(this.upA, this.upB, card);
  }

  keepAsleep(kinds: Kinds): void {
    this.asleepA &= kinds;
    this.asleepB &= kinds;
  }

  copy(other: SearchState): this {
    this.lockedA = other.lockedA;
    this.lockedB = other.lockedB;
    this.headsA = other.headsA;
    this.headsB = other.headsB;
    this.inUse = other.inUse;
    this.lockCode = other.lockCode;
    this.talonA = other.talonA;
    this.talonB = other.talonB;
    this.places = other.places;
    this.cursor = other.cursor;
    this.recyclesLeft = other.recyclesLeft;
    this.upA = other.upA;
    this.upB = other.upB;
    this.isOpen = other.isOpen;
    this.buried = other.buried;
    this.asleepA = other.asleepA;
    this.asleepB = other.asleepB;
    return this;
  }

  /** Makes a placement that is known to be legal. */
  play(placement: Placement, cardMap: CardMap): void {
    const card = cardOf(placement);
    if (this.isHead(card)) this.lift(card, cardMap);
    else if (this.isInTalon(card)) this.take(card, cardMap);
    if (goesUp(placement) || this.isUp(card)) this.flipUp(card);
  }

  private lift(head: Card, cardMap: CardMap): void {
    const next = cardMap.beneath[head];
    this.flipHead(head);
    this.flipLock(head);
    this.lockCode -= cardMap.weight[head];
    if (next === NO_CARD) {
      this.inUse--;
      return;
    }
    // The new card may hide that this placement took the last place for a sleeper.
    this.keepAsleep(~childrenOf(kindOf(next)));
    if (cardMap.isFootKing(next)) {
      this.flipLock(next);
      this.inUse--;
    } else this.flipHead(next);
  }

  /** Takes a card at the first chance. A later pass would leave the same row and fewer passes. */
  private take(card: Card, cardMap: CardMap): void {
    const place = cardMap.place[card];
    if (this.isOpen) {
      if (1 << place === lidOf(this)) this.buried ^= highestBit(this.buried);
    } else if (cardMap.isLimited && !(reachThisPass(this, cardMap) & (1 << place))) {
      this.recyclesLeft--;
    }
    this.cursor = place;
    this.flipTalon(card, cardMap);
  }

  private flipHead(card: Card): void {
    this.headsA ^= inA(card);
    this.headsB ^= inB(card);
  }

  private flipLock(card: Card): void {
    this.lockedA ^= inA(card);
    this.lockedB ^= inB(card);
  }

  private flipTalon(card: Card, cardMap: CardMap): void {
    this.places ^= 1 << cardMap.place[card];
    this.talonA ^= inA(card);
    this.talonB ^= inB(card);
  }

  private flipUp(card: Card): void {
    this.upA ^= inA(card);
    this.upB ^= inB(card);
  }
}
