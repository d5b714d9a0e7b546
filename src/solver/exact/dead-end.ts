import type { Card } from '../../engine/cards.ts';
import { COLUMNS } from '../../engine/position.ts';
import {
  childrenOf,
  firstCard,
  fittingKinds,
  inA,
  inB,
  KINGS,
  nextOn,
  openKinds,
  type Kinds,
} from './kinds.ts';
import { NO_CARD, type CardMap } from './card-map.ts';
import type { SearchState } from './search-state.ts';
import { reach, reachAfter } from './talon.ts';

/**
 * An easier game, in which a placement uses nothing up: a parent takes any number of children in
 * turn, and a card that goes up is still there as a parent. No placement can be a mistake, so it is
 * solved by making them all. What it cannot free, the real game cannot.
 *
 * Sound by induction over any real line: each set below holds all that the line has brought about.
 */
class EasyGame {
  /** The cards that may have been face up in a column, and on a foundation. */
  private shownA: Kinds = 0;
  private shownB: Kinds = 0;
  private risenA: Kinds = 0;
  private risenB: Kinds = 0;
  /** The kinds whose twins may have been face up together, and those that may have had a place. */
  private paired: Kinds = 0;
  private fits: Kinds = 0;
  /** The talon's places that may have been in reach, and that may have been played. */
  private reached = 0;
  private taken = 0;
  /** What cannot have moved yet. */
  private headsA: Kinds = 0;
  private headsB: Kinds = 0;
  private asleepA: Kinds = 0;
  private asleepB: Kinds = 0;
  private inUse = 0;

  isLost(state: SearchState, cardMap: CardMap): boolean {
    this.shownA = state.laidA | state.headsA;
    this.shownB = state.laidB | state.headsB;
    this.risenA = state.upA;
    this.risenB = state.upB;
    this.paired = this.shownA & this.shownB;
    this.reached = state.isOpen ? state.places ^ state.buried : reach(state, cardMap);
    this.taken = 0;
    this.headsA = state.headsA;
    this.headsB = state.headsB;
    this.asleepA = state.asleepA;
    this.asleepB = state.asleepB;
    this.inUse = state.inUse;
    do {
      if (this.freesAll(state, cardMap)) return false;
    } while (this.reachFurther(state, cardMap) || this.wake(state));
    return true;
  }

  /** Makes every placement that the cards in reach and awake allow. */
  private freesAll(state: SearchState, cardMap: CardMap): boolean {
    const { upA, upB, laidA, laidB, lockedA, lockedB } = state;
    const inReachA = cardMap.cardsA(this.reached);
    const inReachB = cardMap.cardsB(this.reached);
    const awakeA = ~this.asleepA;
    const awakeB = ~this.asleepB;
    let { shownA, shownB, risenA, risenB, paired } = this;
    for (;;) {
      const before = (shownA + shownB + risenA + risenB + paired) | 0;
      // Twins need a place each, unless one of them can be a head.
      const twoFit = childrenOf(paired) | (this.inUse + 2 <= COLUMNS.length ? KINGS : 0);
      paired |= shownA & shownB & (twoFit | lockedA | lockedB);
      // A card that is laid now fills a place until it goes up.
      const open = openKinds(shownA | shownB, paired, laidA & ~risenA, laidB & ~risenB);
      const fits = (this.fits = fittingKinds(open, this.inUse, laidA & ~risenA, laidB & ~risenB));
      risenA |= nextOn(risenA) & (inReachA | (shownA & open)) & awakeA;
      risenB |= nextOn(risenB) & (inReachB | (shownB & open)) & awakeB;
      // So does a twin that has to leave the same column first.
      const fitsA = fits & (twoFit | risenB | ~(cardMap.underTwinA & lockedB));
      const fitsB = fits & (twoFit | risenA | ~(cardMap.underTwinB & lockedA));
      const leavingA = this.headsA & (fitsA | risenA) & awakeA;
      const leavingB = this.headsB & (fitsB | risenB) & awakeB;
      this.headsA ^= leavingA;
      this.headsB ^= leavingB;
      for (let a = leavingA; a !== 0; a &= a - 1) this.turnUp(cardMap.beneath[firstCard(a)]);
      for (let b = leavingB; b !== 0; b &= b - 1) this.turnUp(cardMap.beneath[firstCard(b) + 2]);
      if (this.inUse === 0 && this.reached === state.places) return true;
      // A card comes down from a foundation only after the one on top of it.
      shownA |= this.headsA | (fits & (inReachA | (upA & ~((upA & ~shownA) >> 1))) & awakeA);
      shownB |= this.headsB | (fits & (inReachB | (upB & ~((upB & ~shownB) >> 1))) & awakeB);
      // The sets only grow, so their sum changes whenever one does.
      const after = (shownA + shownB + risenA + risenB + paired) | 0;
      if (after === before && (leavingA | leavingB) === 0) break;
    }
    this.shownA = shownA;
    this.shownB = shownB;
    this.risenA = risenA;
    this.risenB = risenB;
    this.paired = paired;
    return false;
  }

  private turnUp(card: Card): void {
    if (card === NO_CARD) this.inUse--;
    else {
      this.headsA |= inA(card);
      this.headsB |= inB(card);
    }
  }

  private reachFurther(state: SearchState, cardMap: CardMap): boolean {
    const { reached } = this;
    if (reached === state.places) return false;
    let a = state.talonA & (this.shownA | this.risenA) & ~cardMap.cardsA(this.taken);
    let b = state.talonB & (this.shownB | this.risenB) & ~cardMap.cardsB(this.taken);
    for (; a !== 0; a &= a - 1) this.taken |= 1 << cardMap.place[firstCard(a)];
    for (; b !== 0; b &= b - 1) this.taken |= 1 << cardMap.place[firstCard(b) + 2];
    this.reached |= reachAfter(this.taken, state, cardMap);
    return this.reached !== reached;
  }

  /** Wakes each sleeper that may lose all its places, to its twin or by its parents going up. */
  private wake(state: SearchState): boolean {
    const { asleepA, asleepB } = this;
    const crowdA = state.laidA | (this.shownA & this.fits & ~asleepA);
    const crowdB = state.laidB | (this.shownB & this.fits & ~asleepB);
    const stayingA = (state.laidA | state.headsA) & ~this.risenA;
    const stayingB = (state.laidB | state.headsB) & ~this.risenB;
    const alwaysOpen = openKinds(stayingA, stayingB, crowdA, crowdB);
    const alwaysFits = fittingKinds(alwaysOpen, state.inUse, crowdA, crowdB);
    this.asleepA &= alwaysFits;
    this.asleepB &= alwaysFits;
    return ((asleepA | asleepB) & ~alwaysFits) !== 0;
  }
}

const easyGame = new EasyGame();

/** Whether some card can never be freed. Most lost states are proved so here, with no search. */
export const isDeadEnd = (state: SearchState, cardMap: CardMap): boolean =>
  easyGame.isLost(state, cardMap);
