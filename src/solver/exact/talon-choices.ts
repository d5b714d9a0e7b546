import type { EquivalentStates, Member } from './equivalent-states.ts';
import { ACES, ALL, parentsOf, safeKinds, topsOf, type Kinds } from './kinds.ts';
import type { CardMap } from './card-map.ts';
import type { SearchState } from './search-state.ts';
import { lidOf, reach } from './talon.ts';

const BLACK: Kinds = ALL & 0xffff;
const RED: Kinds = ALL & ~BLACK;

/** In each of two suits, the card that could go up next if the talon supplied those before it. */
const nextBeyond = (up: Kinds, talon: Kinds): Kinds => ((up | talon) + ACES) & ~(up | talon) & ALL;

/** Every card of the suits that these cards belong to. */
const suitsOf = (cards: Kinds): Kinds => (cards & BLACK ? BLACK : 0) | (cards & RED ? RED : 0);

/** The kinds that must be laid before a card of each wanted kind is uncovered. */
function neededFor(wanted: Kinds, talon: Kinds, { upA, upB, open, fits }: Member): Kinds {
  let needed = 0;
  for (let more = wanted & ~open; more !== 0;) {
    needed |= more;
    // Such a card comes from the talon, or from a foundation after the cards on top of it.
    const coming =
      (more & talon) | (topsOf(upA) & suitsOf(more & upA)) | (topsOf(upB) & suitsOf(more & upB));
    more = parentsOf(coming & ~fits) & ~needed;
  }
  return needed;
}

/** The talon cards that the search may lay in a column, and those that it may send up. */
export class TalonChoices {
  layA: Kinds = 0;
  layB: Kinds = 0;
  raiseA: Kinds = 0;
  raiseB: Kinds = 0;

  update(group: EquivalentStates, state: SearchState, cardMap: CardMap): this {
    const places = state.isOpen ? lidOf(state) : reach(state, cardMap);
    this.layA = this.raiseA = cardMap.cardsA(places);
    this.layB = this.raiseB = cardMap.cardsB(places);
    if (state.isOpen) this.addNeeded(group, state, cardMap);
    return this;
  }

  /**
   * An open talon gives only safe cards, and those that another card's placement is waiting for.
   *
   * Sound because a card there is as well off as anywhere: it can be played at any time, and takes
   * no room. So a win may put off playing it, and any take-back, until the very next placement
   * needs it. The lid is the exception. Playing it frees another card, so it counts as a head.
   */
  private addNeeded(group: EquivalentStates, state: SearchState, cardMap: CardMap): void {
    const lid = lidOf(state);
    const free = state.places & ~(state.buried | lid);
    const talonA = cardMap.cardsA(free);
    const talonB = cardMap.cardsB(free);
    const headsA = state.headsA | cardMap.cardsA(lid);
    const headsB = state.headsB | cardMap.cardsB(lid);
    for (let index = group.first; index < group.end; index++) {
      const member = group.members[index];
      const { upA, upB } = member;
      const risingA = nextBeyond(upA, talonA) & (headsA | state.looseA);
      const risingB = nextBeyond(upB, talonB) & (headsB | state.looseB);
      // A head needs a parent. A covered card that could go up needs its twin, to take the cover.
      const wanted = parentsOf(headsA | headsB) | risingA | risingB;
      const needed = neededFor(wanted, talonA | talonB, member);
      this.layA |= talonA & needed;
      this.layB |= talonB & needed;
      this.raiseA |= talonA & (safeKinds(upA, upB) | suitsOf(risingA));
      this.raiseB |= talonB & (safeKinds(upB, upA) | suitsOf(risingB));
    }
  }
}
