import { suitOf, type Card } from '../../engine/cards.ts';
import { laying, sendingUp, type Placement } from '../placement.ts';
import {
  ALL,
  anyCard,
  firstCard,
  fittingKinds,
  holds,
  inA,
  inB,
  nextOn,
  openKinds,
  safeKinds,
  topsOf,
  type Kinds,
} from './kinds.ts';
import type { SearchState } from './search-state.ts';

/** The four foundations' heights, 4 bits each. */
type Heights = number;

const heightsOfPair = (up: Kinds): Heights =>
  (32 - Math.clz32(up & 0xffff)) | ((32 - Math.clz32(up >> 16)) << 4);

export const heightsOf = ({ upA, upB }: SearchState): Heights =>
  heightsOfPair(upA) | (heightsOfPair(upB) << 8);

/** One way to share the loose cards between the foundations and the columns. */
export class Member {
  heights: Heights = 0;
  upA: Kinds = 0;
  upB: Kinds = 0;
  /** The kinds of which a card can be uncovered in a column. */
  open: Kinds = 0;
  /** The kinds that some column takes. */
  fits: Kinds = 0;
  /** The member that this was found from, and the placement from there. */
  from = -1;
  placement: Placement = 0;
}

/** By heights: the index in its group that a member with them was last given. */
const INDEXES = new Uint16Array(1 << 16);

/**
 * A group of states that differ only by placements which can be undone: a loose card going up from
 * a column, or coming back down. Each leads to every other, so they are won or lost together, and
 * the search treats them as one.
 */
export class EquivalentStates {
  /** Those in play run from `first` up to `end`. The objects are reused. */
  readonly members: Member[] = [];
  first = 0;
  end = 0;
  /** The member with the greatest heights, which names the group. */
  top = 0;
  /** The kinds that some column takes in every member. */
  alwaysFits: Kinds = 0;

  /** Finds every member, starting from a state. */
  gather(state: SearchState, heights = heightsOf(state)): void {
    const { looseA, looseB, headsA, headsB, inUse } = state;
    this.first = this.end = this.top = 0;
    this.alwaysFits = ALL;
    this.add(state.upA, state.upB, heights, -1, 0);
    for (let index = 0; index < this.end; index++) {
      const member = this.members[index];
      const { upA, upB } = member;
      const laidA = looseA & ~upA;
      const laidB = looseB & ~upB;
      const open = openKinds(laidA | headsA, laidB | headsB, laidA, laidB);
      const fits = fittingKinds(open, inUse, laidA, laidB);
      member.open = open;
      member.fits = fits;
      this.alwaysFits &= fits;

      const safeA = safeKinds(upA, upB);
      const safeB = safeKinds(upB, upA);
      let movingA = nextOn(upA) & laidA & open;
      let movingB = nextOn(upB) & laidB & open;
      if ((movingA & safeA) | (movingB & safeB)) {
        // A safe card goes up for good, so the group starts afresh from there.
        this.first = this.top = this.end;
        this.follow(index, anyCard(movingA & safeA, movingB & safeB));
        index = this.first - 1;
        continue;
      }
      if (member.heights > this.members[this.top].heights) this.top = index;
      movingA |= topsOf(upA) & fits & ~safeA;
      movingB |= topsOf(upB) & fits & ~safeB;
      for (; movingA !== 0; movingA &= movingA - 1) this.follow(index, firstCard(movingA));
      for (; movingB !== 0; movingB &= movingB - 1) this.follow(index, firstCard(movingB) + 2);
    }
  }

  /** The member with one card more of a suit up. This holds until any other group is gathered. */
  above({ heights }: Member, suit: number): Member | undefined {
    const index = this.find(heights + (1 << (4 * suit)));
    return index < 0 ? undefined : this.members[index];
  }

  /** Adds to `placements` those from where the group was entered to a member, last first. */
  traceBack(member: Member, placements: Placement[]): Placement[] {
    for (let at = member; at.from >= 0; at = this.members[at.from]) placements.push(at.placement);
    return placements;
  }

  private find(heights: Heights): number {
    const index = INDEXES[heights];
    const isMember = index >= this.first && index < this.end;
    return isMember && this.members[index].heights === heights ? index : -1;
  }

  /** Adds the member in which a card has changed sides, unless it is known. */
  private follow(index: number, card: Card): void {
    const { upA, upB, heights } = this.members[index];
    const isUp = holds(upA, upB, card);
    const changed = heights + ((isUp ? -1 : 1) << (4 * suitOf(card)));
    if (this.find(changed) >= 0) return;
    const placement = isUp ? laying(card) : sendingUp(card);
    this.add(upA ^ inA(card), upB ^ inB(card), changed, index, placement);
  }

  private add(upA: Kinds, upB: Kinds, heights: Heights, from: number, placement: Placement): void {
    if (this.end === this.members.length) this.members.push(new Member());
    const member = this.members[this.end];
    member.upA = upA;
    member.upB = upB;
    member.heights = heights;
    member.from = from;
    member.placement = placement;
    INDEXES[heights] = this.end++;
  }
}
