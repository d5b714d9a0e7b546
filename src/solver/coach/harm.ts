// Finds what a move cost: it plays a better line after that move, and sees which card is stopped.
import { buildsOn, KING, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { play, type Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import type { KnownPosition } from '../fair/known-position.ts';
import { cardOf, goesUp, laying, type Placement } from '../placement.ts';
import type { Harm } from './moment.ts';
import { placementOf, Rehearsal } from './rehearsal.ts';

export interface Stop {
  readonly harm: Harm;
  /** The index of the placement that is stopped. */
  readonly at: number;
}

const isUp = ({ heights }: KnownPosition, card: Card): boolean =>
  heights[suitOf(card)] >= rankOf(card);

const isInTalon = ({ talon, talonSize }: KnownPosition, card: Card): boolean =>
  talon.subarray(0, talonSize).includes(card);

/** How `played` accounts for a placement that cannot be made, if it does. */
function harmTo(
  known: KnownPosition,
  stopped: Placement,
  played: Placement,
  hasShiftedStock: boolean,
): Harm | undefined {
  const [card, other] = [cardOf(played), cardOf(stopped)];
  if (goesUp(played) && suitOf(other) === suitOf(card) && other < card) return 'down';
  if (known.fits(stopped)) return hasShiftedStock && isInTalon(known, other) ? 'order' : undefined;
  if (goesUp(stopped)) {
    const isNext = known.heights[suitOf(other)] === rankOf(other) - 1;
    return isNext && !isUp(known, card) && buildsOn(card, other) ? 'up' : undefined;
  }
  if (goesUp(played)) return buildsOn(other, card) ? 'parent' : undefined;
  if (isUp(known, card)) return undefined;
  if (rankOf(card) === KING) return rankOf(other) === KING ? 'column' : undefined;
  return other === (card ^ 2) ? 'place' : undefined;
}

/**
 * The first placement of a line that a move stops for good. One that must wait is tried again
 * later, and a card that went up too soon may come down, so a mere change of order is no harm.
 */
export function stopIn(
  position: Position,
  move: Move,
  line: readonly Placement[],
): Stop | undefined {
  const made = play(position, move);
  const played = placementOf(position, move);
  if (!made) return undefined;
  if (made.effect.kind !== 'card') return passedIn(position, made.position, line);
  if (played === undefined) return undefined;

  const { card, from } = made.effect;
  const rehearsal = new Rehearsal(made.position);
  const { known } = rehearsal;
  const isMade = (at: number): boolean => {
    if (rehearsal.place(line[at])) return true;
    const needsCard = !goesUp(line[at]) && goesUp(played) && buildsOn(cardOf(line[at]), card);
    return needsCard && rehearsal.place(laying(card)) && rehearsal.place(line[at]);
  };
  const stops: Stop[] = [];
  let waiting: number[] = [];
  for (const [at, placement] of line.entries()) {
    if (cardOf(placement) === card) rehearsal.place(placement);
    else if (!isMade(at)) {
      const harm = harmTo(known, placement, played, from === 'waste' && waiting.length === 0);
      if (harm) stops.push({ harm, at });
      waiting.push(at);
      continue;
    }
    for (let count = Infinity; waiting.length < count;) {
      count = waiting.length;
      waiting = waiting.filter((each) => !isMade(each));
    }
  }
  if (waiting.length === 0) return undefined;
  // A card from the stock that comes late shifts all the others, so its wait is the harm.
  return stops.find(({ at, harm }) => waiting.includes(at) || harm === 'order') ?? stops.at(0);
}

/** A turn can cost only the card that it covers or takes back. */
function passedIn(
  before: Position,
  turned: Position,
  line: readonly Placement[],
): Stop | undefined {
  const talon = [...before.waste, ...before.stock];
  const at = line.findIndex((placement) => talon.includes(cardOf(placement)));
  if (at < 0 || cardOf(line[at]) !== before.waste.at(-1)) return undefined;
  const rehearsal = new Rehearsal(turned);
  return line.every((placement) => rehearsal.place(placement)) ? undefined : { harm: 'pass', at };
}
