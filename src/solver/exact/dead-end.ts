import { lowestIndex } from './bits.ts';
import { firstCard, fittingKinds, inA, inB, nextOn, openKinds } from './kinds.ts';
import { NO_CARD, type Layout } from './layout.ts';
import type { State } from './state.ts';
import { reach, reachAfter } from './talon.ts';

/**
 * Whether some card stays locked, or out of reach, even in an easier game where no step uses
 * anything up: a parent takes any number of children, and a card that goes up stays a parent.
 *
 * Sound because every set here only grows, and by induction over any line of play it holds all that
 * the line has brought about. Nothing is lost by any step, so playing them all finds the most.
 */
export function isDeadEnd(state: State, layout: Layout): boolean {
  const { upA, upB, places } = state;
  const laidA = state.looseA & ~upA;
  const laidB = state.looseB & ~upB;
  let { headsA, headsB, inUse, asleepA, asleepB } = state;
  // The cards that may have been face up in a column, on a foundation, and on top of the waste.
  let shownA = laidA | headsA;
  let shownB = laidB | headsB;
  let risenA = upA;
  let risenB = upB;
  let offeredA = state.isOpen ? state.talonA : 0;
  let offeredB = state.isOpen ? state.talonB : 0;
  let reached = state.isOpen ? places : 0;
  let newlyReached = state.isOpen ? 0 : reach(state, layout);
  // The talon cards that may have been played, and their places.
  let playedA = 0;
  let playedB = 0;
  let taken = 0;

  for (;;) {
    reached |= newlyReached;
    for (; newlyReached !== 0; newlyReached &= newlyReached - 1) {
      const card = layout.row[lowestIndex(newlyReached)];
      offeredA |= inA(card);
      offeredB |= inB(card);
    }

    let fits: number;
    let before: number;
    do {
      before = (shownA + shownB + risenA + risenB - inUse) | 0;
      // A laid card fills a place until it can go up.
      const open = openKinds(shownA, shownB, laidA & ~risenA, laidB & ~risenB);
      fits = fittingKinds(open, inUse, laidA & ~risenA, laidB & ~risenB);
      risenA |= nextOn(risenA) & (offeredA | (shownA & open)) & ~asleepA;
      risenB |= nextOn(risenB) & (offeredB | (shownB & open)) & ~asleepB;
      // A card comes down from a foundation only after the one on top of it.
      shownA |= fits & (offeredA | (upA & ~((upA & ~shownA) >> 1))) & ~asleepA;
      shownB |= fits & (offeredB | (upB & ~((upB & ~shownB) >> 1))) & ~asleepB;

      let leavingA = headsA & (fits | risenA) & ~asleepA;
      let leavingB = headsB & (fits | risenB) & ~asleepB;
      headsA ^= leavingA;
      headsB ^= leavingB;
      while (leavingA | leavingB) {
        const next = layout.beneath[leavingA ? firstCard(leavingA) : firstCard(leavingB) + 2];
        if (leavingA) leavingA &= leavingA - 1;
        else leavingB &= leavingB - 1;
        if (next === NO_CARD) inUse--;
        else {
          headsA |= inA(next);
          headsB |= inB(next);
        }
      }
      if ((headsA | headsB) === 0 && reached === places) return false;
      shownA |= headsA;
      shownB |= headsB;
    } while (((shownA + shownB + risenA + risenB - inUse) | 0) !== before);

    if (reached !== places) {
      let a = state.talonA & (shownA | risenA) & ~playedA;
      let b = state.talonB & (shownB | risenB) & ~playedB;
      playedA |= a;
      playedB |= b;
      for (; a !== 0; a &= a - 1) taken |= 1 << layout.place[firstCard(a)];
      for (; b !== 0; b &= b - 1) taken |= 1 << layout.place[firstCard(b) + 2];
      newlyReached = reachAfter(taken, state, layout) & ~reached;
      if (newlyReached !== 0) continue;
    }

    // A sleeper wakes if its places may all be lost: to its twin, or by its parents going up.
    const crowdA = laidA | (shownA & fits & ~asleepA);
    const crowdB = laidB | (shownB & fits & ~asleepB);
    const stayingA = (laidA | state.headsA) & ~risenA;
    const stayingB = (laidB | state.headsB) & ~risenB;
    const alwaysOpen = openKinds(stayingA, stayingB, crowdA, crowdB);
    const alwaysFits = fittingKinds(alwaysOpen, state.inUse, crowdA, crowdB);
    if (((asleepA | asleepB) & ~alwaysFits) === 0) return true;
    asleepA &= alwaysFits;
    asleepB &= alwaysFits;
  }
}
