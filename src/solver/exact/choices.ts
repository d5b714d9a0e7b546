import type { Card } from '../../engine/cards.ts';
import { stepToColumn, stepUp, type Step } from '../step.ts';
import type { Columns } from './columns.ts';
import { oneMore, type Family, type Member } from './family.ts';
import {
  childrenOf,
  inA,
  inB,
  kindOf,
  lowestCard,
  nextOn,
  safeKinds,
  type Kinds,
} from './kinds.ts';
import { countBits, lowestPlace, type Talon } from './talon.ts';

/** A step from one member of a family, packed so that better choices are greater numbers. */
export type Choice = number;

export const stepOf = (choice: Choice): Step => choice & 127;
export const memberOf = (choice: Choice): number => (choice >> 7) & 0xffff;

export class Choices {
  readonly list: Choice[] = [];
  count = 0;

  collect(family: Family, columns: Columns, talon: Talon): void {
    this.count = 0;
    const { headsA, headsB } = columns;
    let reachA = talon.leftA;
    let reachB = talon.leftB;
    const now = talon.reachThisPass();
    if (!talon.isOpen) {
      reachA = reachB = 0;
      for (let rest = now | talon.reachNextPass(); rest !== 0; rest &= rest - 1) {
        const card = talon.cards[lowestPlace(rest)];
        reachA |= inA(card);
        reachB |= inB(card);
      }
    }
    const add = (index: number, card: Card, up: boolean): void => {
      let merit: number;
      if ((inA(card) & headsA) | (inB(card) & headsB)) {
        merit =
          columns.depth[card] > 0 ? 100 + columns.depth[card] * 2 + (up ? 1 : 0) : up ? 90 : 45;
      } else {
        merit = up ? 50 : childrenOf(kindOf(card)) & (headsA | headsB) ? 60 : 40;
        if (talon.isLimited)
          merit =
            (now & (1 << talon.place(card)) ? 80 : 30) -
            countBits(talon.left & ((1 << talon.place(card)) - 1));
      }
      this.insert((merit << 23) | (index << 7) | (up ? stepUp(card) : stepToColumn(card)));
    };
    for (let index = family.first; index < family.end; index++) {
      const member: Member = family.members[index];
      const { upA, upB, open } = member;
      let risingA = nextOn(upA) & (reachA | (headsA & open));
      let risingB = nextOn(upB) & (reachB | (headsB & open));
      const safeA = risingA & safeKinds(upA, upB) & (talon.isOpen ? -1 : headsA);
      const safeB = risingB & safeKinds(upB, upA) & (talon.isOpen ? -1 : headsB);
      if (safeA | safeB) {
        this.count = 0;
        return add(index, safeA ? lowestCard(safeA) : lowestCard(safeB) + 2, true);
      }
      let fits: Kinds = member.fits;
      for (let suit = 0; suit < 4 && family.end - family.first > 1; suit++) {
        const above = family.find(member.heights + oneMore(suit));
        if (above < 0) continue;
        const higher = family.members[above];
        fits &= ~higher.fits;
        risingA &= ~(nextOn(higher.upA) & (reachA | higher.open));
        risingB &= ~(nextOn(higher.upB) & (reachB | higher.open));
      }
      for (let rest = risingA; rest; rest &= rest - 1) add(index, lowestCard(rest), true);
      for (let rest = risingB; rest; rest &= rest - 1) add(index, lowestCard(rest) + 2, true);
      for (let rest = fits & (reachA | headsA); rest; rest &= rest - 1)
        add(index, lowestCard(rest), false);
      for (let rest = fits & (reachB | headsB); rest; rest &= rest - 1)
        add(index, lowestCard(rest) + 2, false);
    }
  }

  private insert(choice: Choice): void {
    const { list } = this;
    let at = this.count++;
    for (; at > 0 && list[at - 1] < choice; at--) list[at] = list[at - 1];
    list[at] = choice;
  }
}
