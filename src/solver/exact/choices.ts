import { stepToColumn, stepUp, type Step } from '../step.ts';
import type { Family } from './family.ts';
import { anyCard, firstCard, nextOn, safeKinds, type Kinds } from './kinds.ts';
import type { Layout } from './layout.ts';
import { meritOf, whimOf } from './merit.ts';
import { Offer } from './offer.ts';
import type { State } from './state.ts';

/** A step from one member of a family, packed so that better choices are greater numbers. */
type Choice = number;

export const stepOf = (choice: Choice): Step => choice & 127;
export const memberOf = (choice: Choice): number => (choice >> 7) & 0x7fff;

/** The steps out of a family that are worth a try. Each frees a head or a talon card for good. */
export class Choices {
  /** The first `count` are in use. */
  readonly list: Choice[] = [];
  count = 0;

  private readonly offer = new Offer();

  collect(family: Family, state: State, layout: Layout): void {
    const { layA, layB, raiseA, raiseB } = this.offer.update(family, state, layout);
    const { headsA, headsB, isOpen } = state;
    this.count = 0;
    for (let index = family.first; index < family.end; index++) {
      const member = family.members[index];
      const { upA, upB, open } = member;
      let { fits } = member;
      let risingA = nextOn(upA) & (raiseA | (headsA & open));
      let risingB = nextOn(upB) & (raiseB | (headsB & open));

      // A safe card is the only choice, but not from a talon in which playing it moves the others.
      const safeA = risingA & safeKinds(upA, upB) & (isOpen ? risingA : headsA);
      const safeB = risingB & safeKinds(upB, upA) & (isOpen ? risingB : headsB);
      if (safeA | safeB) {
        this.count = 1;
        this.list[0] = (index << 7) | stepUp(anyCard(safeA, safeB));
        return;
      }

      // The same step from a member with one more card up leads to the same family.
      for (let suit = 0; suit < 4 && family.end - family.first > 1; suit++) {
        const higher = family.above(member, suit);
        if (!higher) continue;
        fits &= ~higher.fits;
        risingA &= ~(nextOn(higher.upA) & (raiseA | higher.open));
        risingB &= ~(nextOn(higher.upB) & (raiseB | higher.open));
      }
      this.addAll(risingA, index, stepUp(0));
      this.addAll(risingB, index, stepUp(2));
      this.addAll(fits & (layA | headsA), index, stepToColumn(0));
      this.addAll(fits & (layB | headsB), index, stepToColumn(2));
    }
  }

  /** Puts the most promising first. */
  sort(state: State, layout: Layout, round: number): void {
    const { list, count } = this;
    if (count === 1) return;
    for (let sorted = 0; sorted < count; sorted++) {
      const step = stepOf(list[sorted]);
      const choice = ((meritOf(step, state, layout) + whimOf(step, round)) << 22) | list[sorted];
      let at = sorted;
      for (; at > 0 && list[at - 1] < choice; at--) list[at] = list[at - 1];
      list[at] = choice;
    }
  }

  /** Adds a step for each card in half a set. `like` is that step for the half's black Ace. */
  private addAll(kinds: Kinds, member: number, like: Step): void {
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      this.list[this.count++] = (member << 7) | (stepToColumn(firstCard(rest)) + like);
    }
  }
}
