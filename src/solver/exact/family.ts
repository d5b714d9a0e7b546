import { suitOf, type Card } from '../../engine/cards.ts';
import { COLUMNS } from '../../engine/position.ts';
import { stepToColumn, stepUp, cardOf, goesUp, type Step } from '../step.ts';
import type { Columns } from './columns.ts';
import {
  ALL,
  childrenOf,
  countKings,
  inA,
  inB,
  KINGS,
  lowestCard,
  nextOn,
  openKinds,
  safeKinds,
  topsOf,
  type Kinds,
} from './kinds.ts';
import type { Talon } from './talon.ts';

/** The four foundations' heights, 4 bits each. */
export type Heights = number;

export const oneMore = (card: Card): Heights => 1 << (4 * suitOf(card));

/** One way to share the loose cards between the foundations and the columns. */
export class Member {
  heights: Heights = 0;
  upA: Kinds = 0;
  upB: Kinds = 0;
  /** The kinds of which a card is uncovered in a column. */
  open: Kinds = 0;
  /** The kinds that some column takes. */
  fits: Kinds = 0;
  /** The member that this was found from, and the step from there. */
  from = -1;
  step: Step = 0;
}

/** By heights: the place in its family that a member with them was last given. */
const PLACES = new Uint16Array(1 << 16);

/**
 * The positions that differ only by moves which can be undone: a loose card, one that is neither
 * locked nor in the talon, going up from a column or coming back down. They are won or lost
 * together, so the search treats them as one state.
 */
export class Family {
  /** Those in play run from `first` up to `end`. The objects are reused. */
  readonly members: Member[] = [];
  first = 0;
  end = 0;
  /** The member with the greatest heights, which names the family. */
  top = 0;

  /** Finds every member, starting from the given foundations. */
  gather(columns: Columns, talon: Talon, upA: Kinds, upB: Kinds, heights: Heights): void {
    const looseA = ALL & ~(columns.lockedA | talon.leftA);
    const looseB = ALL & ~(columns.lockedB | talon.leftB);
    this.first = this.end = this.top = 0;
    this.add(upA, upB, heights, -1, 0);
    for (let index = 0; index < this.end; index++) {
      const member = this.members[index];
      const { upA, upB } = member;
      const laidA = looseA & ~upA;
      const laidB = looseB & ~upB;
      const open = openKinds(laidA | columns.headsA, laidB | columns.headsB, laidA, laidB);
      const hasSpace = columns.inUse + countKings(laidA, laidB) < COLUMNS.length;
      const fits = childrenOf(open) | (hasSpace ? KINGS : 0);
      member.open = open;
      member.fits = fits;

      const risingA = nextOn(upA) & laidA & open;
      const risingB = nextOn(upB) & laidB & open;
      const safeA = safeKinds(upA, upB);
      const safeB = safeKinds(upB, upA);
      if ((risingA & safeA) | (risingB & safeB)) {
        // A safe card goes up for good, so the family starts afresh from there.
        const card =
          risingA & safeA ? lowestCard(risingA & safeA) : lowestCard(risingB & safeB) + 2;
        this.first = this.top = this.end;
        this.follow(index, stepUp(card));
        index = this.first - 1;
        continue;
      }
      if (member.heights > this.members[this.top].heights) this.top = index;
      this.followAll(index, risingA, stepUp(0));
      this.followAll(index, risingB, stepUp(2));
      this.followAll(index, topsOf(upA) & fits & ~safeA, stepToColumn(0));
      this.followAll(index, topsOf(upB) & fits & ~safeB, stepToColumn(2));
    }
  }

  /** The place of the member with these heights, or -1. It holds until any family is gathered. */
  find(heights: Heights): number {
    const index = PLACES[heights];
    const isMember = index >= this.first && index < this.end;
    return isMember && this.members[index].heights === heights ? index : -1;
  }

  /** The steps from where the family was entered to a member. */
  stepsTo(index: number): Step[] {
    const steps: Step[] = [];
    for (let at = this.members[index]; at.from >= 0; at = this.members[at.from])
      steps.push(at.step);
    return steps.reverse();
  }

  private followAll(index: number, kinds: Kinds, offset: Step): void {
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      this.follow(index, stepToColumn(lowestCard(rest)) + offset);
    }
  }

  private follow(index: number, step: Step): void {
    const card = cardOf(step);
    const member = this.members[index];
    const heights = member.heights + (goesUp(step) ? oneMore(card) : -oneMore(card));
    if (this.find(heights) >= 0) return;
    this.add(member.upA ^ inA(card), member.upB ^ inB(card), heights, index, step);
  }

  private add(upA: Kinds, upB: Kinds, heights: Heights, from: number, step: Step): void {
    if (this.end === this.members.length) this.members.push(new Member());
    const member = this.members[this.end];
    member.upA = upA;
    member.upB = upB;
    member.heights = heights;
    member.from = from;
    member.step = step;
    PLACES[heights] = this.end++;
  }
}
