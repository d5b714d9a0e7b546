import { laying, sendingUp, type Placement } from '../placement.ts';
import type { CardMap } from './card-map.ts';
import type { EquivalentStates } from './equivalent-states.ts';
import { anyCard, firstCard, nextOn, safeKinds, type Kinds } from './kinds.ts';
import { priorityOf, jitterOf } from './priority.ts';
import type { SearchState } from './search-state.ts';
import { TalonChoices } from './talon-choices.ts';

/** A placement from one member of a group, packed so that better choices are greater numbers. */
type Choice = number;

export const placementOf = (choice: Choice): Placement => choice & 127;
export const memberOf = (choice: Choice): number => (choice >> 7) & 0x7fff;

/**
 * The placements out of a group that are worth a try. Each frees a head or a talon card for good.
 */
export class Choices {
  /** The first `count` are in use. */
  readonly list: Choice[] = [];
  count = 0;

  private readonly fromTalon = new TalonChoices();

  collect(group: EquivalentStates, state: SearchState, cardMap: CardMap): void {
    if (this.takeSafeHead(group, state)) return;
    const { layA, layB, raiseA, raiseB } = this.fromTalon.update(group, state, cardMap);
    const { headsA, headsB, isOpen } = state;
    this.count = 0;
    for (let index = group.first; index < group.end; index++) {
      const member = group.members[index];
      const { upA, upB, open } = member;
      let { fits } = member;
      let risingA = nextOn(upA) & (raiseA | (headsA & open));
      let risingB = nextOn(upB) & (raiseB | (headsB & open));

      // A safe card is the only choice, but not from a talon in which playing it moves the others.
      const safeA = risingA & safeKinds(upA, upB) & (isOpen ? risingA : headsA);
      const safeB = risingB & safeKinds(upB, upA) & (isOpen ? risingB : headsB);
      if (safeA | safeB) {
        this.count = 1;
        this.list[0] = (index << 7) | sendingUp(anyCard(safeA, safeB));
        return;
      }

      // The same placement from a member with one more card up leads to the same group.
      for (let suit = 0; suit < 4 && group.end - group.first > 1; suit++) {
        const higher = group.above(member, suit);
        if (!higher) continue;
        fits &= ~higher.fits;
        risingA &= ~(nextOn(higher.upA) & (raiseA | higher.open));
        risingB &= ~(nextOn(higher.upB) & (raiseB | higher.open));
      }
      this.addAll(risingA, index, sendingUp(0));
      this.addAll(risingB, index, sendingUp(2));
      this.addAll(fits & (layA | headsA), index, laying(0));
      this.addAll(fits & (layB | headsB), index, laying(2));
    }
  }

  /** Puts the most promising first. */
  sort(state: SearchState, cardMap: CardMap, round: number): void {
    const { list, count } = this;
    if (count === 1) return;
    for (let sorted = 0; sorted < count; sorted++) {
      const placement = placementOf(list[sorted]);
      const choice =
        ((priorityOf(placement, state, cardMap) + jitterOf(placement, round)) << 22) | list[sorted];
      let at = sorted;
      for (; at > 0 && list[at - 1] < choice; at--) list[at] = list[at - 1];
      list[at] = choice;
    }
  }

  /** The commonest lone choice, found without the work of asking the talon. */
  private takeSafeHead({ members, first }: EquivalentStates, state: SearchState): boolean {
    const { upA, upB, open } = members[first];
    const safeA = nextOn(upA) & state.headsA & open & safeKinds(upA, upB);
    const safeB = nextOn(upB) & state.headsB & open & safeKinds(upB, upA);
    if ((safeA | safeB) === 0) return false;
    this.count = 1;
    this.list[0] = (first << 7) | sendingUp(anyCard(safeA, safeB));
    return true;
  }

  /**
   * Adds a placement for each card in half a set. `like` is that placement for the half's black
   * Ace.
   */
  private addAll(kinds: Kinds, member: number, like: Placement): void {
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      this.list[this.count++] = (member << 7) | (laying(firstCard(rest)) + like);
    }
  }
}
