// Tries lines of placements on the cards as they really lie.
import { KING, rankOf } from '../../engine/cards.ts';
import { play, type Move } from '../../engine/moves.ts';
import { isColumn, isFoundation, pileOf, type Position } from '../../engine/position.ts';
import { after, type Line } from '../advice/short-lines.ts';
import { actionsAt } from '../fair/actions.ts';
import { KnownPosition } from '../fair/known-position.ts';
import { laying, sendingUp, type Placement } from '../placement.ts';

/** A turn of the stock has none, nor has a hop between twins, empty columns or foundations. */
export function placementOf(position: Position, move: Move): Placement | undefined {
  const effect = play(position, move)?.effect;
  if (effect?.kind !== 'card') return undefined;
  const { card, from, to } = effect;
  if (isFoundation(to)) return isFoundation(from) ? undefined : sendingUp(card);
  const { down, up } = pileOf(position, from);
  const isHop = isColumn(from) && (up[0] !== card || (down.length === 0 && rankOf(card) === KING));
  return isHop ? undefined : laying(card);
}

export function placementsOf(start: Position, line: Line): Placement[] {
  let position = start;
  return line.flatMap((move) => {
    const placement = placementOf(position, move);
    position = after(position, [move]);
    return placement ?? [];
  });
}

/** A position that takes one placement after another. */
export class Rehearsal {
  readonly known: KnownPosition;

  constructor(private readonly start: Position) {
    this.known = KnownPosition.of(start, true);
  }

  /** Makes a placement if it can be made, and says whether it could. */
  place(placement: Placement): boolean {
    const isLegal = actionsAt(this.known).includes(placement);
    if (isLegal) this.known.apply(placement).showAsIn(this.start);
    return isLegal;
  }
}

export function canPlay(start: Position, placements: readonly Placement[]): boolean {
  const rehearsal = new Rehearsal(start);
  return placements.every((placement) => rehearsal.place(placement));
}

/** Without the placements that the last one can do without. The one at `kept` stays too. */
export function withoutDetours(
  start: Position,
  placements: readonly Placement[],
  kept = -1,
): readonly Placement[] {
  let needed = placements;
  for (let at = placements.length - 2; at >= 0; at--) {
    const shorter = needed.toSpliced(at, 1);
    if (at !== kept && canPlay(start, shorter)) needed = shorter;
  }
  return needed;
}
