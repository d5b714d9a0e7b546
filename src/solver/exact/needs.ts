/**
 * In an open talon a card is as well off as anywhere: it can be played at any time, and takes no
 * room. So a win may leave it there until the very next step of a column card needs it, and the
 * search offers only talon cards that such a step is waiting for. Take-backs can wait likewise.
 */
import type { Member } from './family.ts';
import { ACES, ALL, parentsOf, topsOf, type Kinds } from './kinds.ts';
import type { State } from './state.ts';

const BLACK: Kinds = ALL & 0xffff;
const RED: Kinds = ALL & ~BLACK;

/** In each of two suits, the card that could go up next if the talon supplied those before it. */
const nextBeyond = (up: Kinds, talon: Kinds): Kinds => ((up | talon) + ACES) & ~(up | talon) & ALL;

/** Every card of the suits that these cards belong to. */
const suitsOf = (cards: Kinds): Kinds => (cards & BLACK ? BLACK : 0) | (cards & RED ? RED : 0);

/** Of two suits, those in which talon cards going up would let a face-up card follow. */
export const neededUp = (up: Kinds, talon: Kinds, locked: Kinds, heads: Kinds): Kinds =>
  suitsOf(nextBeyond(up, talon) & (heads | ~locked));

/** The kinds that a column card is waiting to see laid. */
export function neededLaid(state: State, { upA, upB, open, fits }: Member): Kinds {
  const { talonA, talonB, headsA, headsB } = state;
  const rising =
    (nextBeyond(upA, talonA) & (headsA | ~state.lockedA)) |
    (nextBeyond(upB, talonB) & (headsB | ~state.lockedB));
  // A head needs a parent. A covered card that could go up needs its twin, to take the cover.
  let more = (parentsOf(headsA | headsB) | rising) & ~open;
  let needed = 0;
  while (more !== 0) {
    needed |= more;
    // Such a card comes from the talon, or from a foundation after the cards on top of it.
    const coming =
      (more & (talonA | talonB)) |
      (topsOf(upA) & suitsOf(more & upA)) |
      (topsOf(upB) & suitsOf(more & upB));
    more = parentsOf(coming & ~fits) & ~needed;
  }
  return needed;
}
