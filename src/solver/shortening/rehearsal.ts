import { cardOf, goesUp, sendingUp, type Placement } from '../placement.ts';
import { NO_CARD, type CardMap } from '../exact/card-map.ts';
import { fittingKinds, holds, nextOn, safeKinds, topsOf } from '../exact/kinds.ts';
import { SearchState } from '../exact/search-state.ts';
import { reach, turnsTo } from '../exact/talon.ts';

/**
 * Plays placements the way a careful player would. A safe card goes up at once and stays there, and
 * a placement that is already done is skipped. Neither can spoil a win.
 */
export class Rehearsal {
  readonly state = new SearchState();
  /** The placements as they were played. */
  readonly placements: Placement[] = [];
  /** The indexes of those that were a choice, and not a safe card leaving a column. */
  readonly chosen: number[] = [];
  private turns = 0;

  constructor(
    start: SearchState,
    private readonly cardMap: CardMap,
  ) {
    this.state.copy(start);
    this.raiseSafeCards();
  }

  /** How many moves it has taken, hops aside. */
  get length(): number {
    return this.placements.length + this.turns;
  }

  /** Plays placements, and tells whether they could all be played, and won. */
  wins(placements: readonly Placement[]): boolean {
    return placements.every((placement) => this.play(placement)) && this.state.isAsGoodAsWon;
  }

  private play(planned: Placement): boolean {
    const { state, cardMap } = this;
    const { upA, upB } = state;
    const card = cardOf(planned);
    const isSafe = holds(safeKinds(upA, upB), safeKinds(upB, upA), card);
    const isUpOrNext = holds(upA | nextOn(upA), upB | nextOn(upB), card);
    const placement = isSafe && isUpOrNext ? sendingUp(card) : planned;
    const isLoose = holds(state.looseA, state.looseB, card);
    if (isLoose && state.isUp(card) === goesUp(placement)) return true;
    if (!this.isLegal(placement)) return false;

    if (state.isInTalon(card)) this.turns += turnsTo(card, state, cardMap);
    this.chosen.push(this.placements.length);
    this.make(placement);
    this.raiseSafeCards();
    return true;
  }

  private isLegal(placement: Placement): boolean {
    const { state, cardMap } = this;
    const { upA, upB, looseA, looseB, open } = state;
    const card = cardOf(placement);
    const isInReach =
      state.isInTalon(card) && (reach(state, cardMap) & (1 << cardMap.place[card])) !== 0;
    if (goesUp(placement)) {
      const isUncovered = holds(
        (looseA | state.headsA) & open,
        (looseB | state.headsB) & open,
        card,
      );
      return holds(nextOn(upA), nextOn(upB), card) && (isInReach || isUncovered);
    }
    const fits = fittingKinds(open, state.inUse, state.laidA, state.laidB);
    const isFree = isInReach || state.isHead(card) || holds(topsOf(upA), topsOf(upB), card);
    return isFree && holds(fits, fits, card);
  }

  private raiseSafeCards(): void {
    for (let card; (card = this.state.safeCard) !== NO_CARD;) this.make(sendingUp(card));
  }

  private make(placement: Placement): void {
    this.state.play(placement, this.cardMap);
    this.placements.push(placement);
  }
}
