import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { cardOf, goesUp, laying, sendingUp, type Placement } from '../placement.ts';
import { countBits } from '../exact/bits.ts';
import { NO_CARD, type CardMap } from '../exact/card-map.ts';
import {
  childrenOf,
  firstCard,
  fittingKinds,
  kindOf,
  nextOn,
  parentsOf,
  safeKinds,
  topsOf,
  type Kinds,
} from '../exact/kinds.ts';
import { SearchState } from '../exact/search-state.ts';
import { reach, turnsTo } from '../exact/talon.ts';

/**
 * Where some placements have led, and what they cost in moves.
 *
 * A hop between twin parents is a move, so this must know which twin a card lies on. It puts that
 * off for as long as it can: a card laid while both parents are free lies on whichever turns out
 * better, until one of them goes up.
 */
export class Path {
  readonly state = new SearchState();
  /** The laid kinds whose parents are settled. */
  settled: Kinds = 0;
  /** Those of them whose `A` card belongs on the `B` parent, and the other way round. */
  crossed: Kinds = 0;
  /** The moves so far, less one for each card gained by the foundations. Every win has those. */
  cost = 0;

  static from(position: Position, cardMap: CardMap): Path {
    const path = new Path();
    path.state.copy(SearchState.of(position, cardMap));
    for (const { up } of position.columns) {
      for (let at = 1; at < up.length; at++)
        path.settle(kindOf(up[at]), isB(up[at]) !== isB(up[at - 1]));
    }
    return path.raiseSafeCards(cardMap);
  }

  copy(other: Path): this {
    this.state.copy(other.state);
    this.settled = other.settled;
    this.crossed = other.crossed;
    this.cost = other.cost;
    return this;
  }

  /**
   * Lists the placements that a shortest win may take next, and gives their number.
   *
   * A safe card is never laid or taken down: whatever would lie on it can go up instead, in no more
   * moves.
   */
  listPlacements(placements: Placement[], cardMap: CardMap): number {
    const { state } = this;
    const { upA, upB, headsA, headsB, laidA, laidB, open } = state;
    const fits = fittingKinds(open, state.inUse, laidA, laidB);
    const safeA = safeKinds(upA, upB);
    const safeB = safeKinds(upB, upA);
    const nextA = nextOn(upA);
    const nextB = nextOn(upB);
    const places = reach(state, cardMap);
    const talonA = cardMap.cardsA(places);
    const talonB = cardMap.cardsB(places);
    const layA = fits & (talonA | headsA | topsOf(upA)) & ~(safeA & (upA | nextA));
    const layB = fits & (talonB | headsB | topsOf(upB)) & ~(safeB & (upB | nextB));
    let count = addPlacements(
      placements,
      0,
      nextA & (talonA | ((laidA | headsA) & open)),
      sendingUp(0),
    );
    count = addPlacements(
      placements,
      count,
      nextB & (talonB | ((laidB | headsB) & open)),
      sendingUp(2),
    );
    count = addPlacements(placements, count, layA, laying(0));
    return addPlacements(placements, count, layB, laying(2));
  }

  /** Makes a placement that is known to be legal, and sends up the safe cards that it frees. */
  play(placement: Placement, cardMap: CardMap): this {
    const { state } = this;
    const card = cardOf(placement);
    if (state.isInTalon(card)) this.cost += turnsTo(card, state, cardMap);
    else if (goesUp(placement)) this.uncover(card);
    if (!goesUp(placement)) this.lay(card);
    state.play(placement, cardMap);
    return this.raiseSafeCards(cardMap);
  }

  private raiseSafeCards(cardMap: CardMap): this {
    const { state } = this;
    for (let card; (card = state.safeCard) !== NO_CARD;) state.play(sendingUp(card), cardMap);
    this.settled &= state.laidA | state.laidB;
    this.crossed &= this.settled;
    return this;
  }

  /** How many hops, at most, would give it every choice of parent that another path has. */
  hopsToMatch(settled: Kinds, crossed: Kinds): number {
    return countBits(settled & ~(this.settled & ~(this.crossed ^ crossed)));
  }

  private lay(card: Card): void {
    const { state } = this;
    const kind = kindOf(card);
    // A card that comes down must go up once more.
    this.cost += state.isUp(card) ? 2 : 1;
    const parent = parentsOf(kind);
    const hasA = ((state.laidA | state.headsA) & parent) !== 0;
    const hasB = ((state.laidB | state.headsB) & parent) !== 0;
    if (hasA !== hasB) this.settle(kind, hasB !== isB(card));
  }

  /** Leaves any card that could lie on this one on its twin, by a hop if it did lie here. */
  private uncover(card: Card): void {
    const { laidA, laidB } = this.state;
    const child = childrenOf(kindOf(card)) & (laidA | laidB);
    if (child === 0) return;
    const isCrossed = ((child & laidB) !== 0) === isB(card);
    if (this.settled & child && ((this.crossed & child) !== 0) !== isCrossed) this.cost++;
    this.settle(child, isCrossed);
  }

  private settle(kind: Kinds, isCrossed: boolean): void {
    this.settled |= kind;
    this.crossed = isCrossed ? this.crossed | kind : this.crossed & ~kind;
  }
}

const isB = (card: Card): boolean => (card & 2) !== 0;

/**
 * Adds a placement for each card in half a set. `like` is that placement for the half's black Ace.
 */
function addPlacements(
  placements: Placement[],
  from: number,
  kinds: Kinds,
  like: Placement,
): number {
  let count = from;
  for (let rest = kinds; rest !== 0; rest &= rest - 1) {
    placements[count++] = laying(firstCard(rest)) + like;
  }
  return count;
}
