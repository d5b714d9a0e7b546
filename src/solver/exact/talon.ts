/**
 * Turning the stock is no placement of the search: any card that turning would bring to the top of
 * the waste is played directly. Turning changes nothing else, so it can always wait until then.
 */
import type { Card } from '../../engine/cards.ts';
import { countBits, highestBit, lowestBit } from './bits.ts';
import type { CardMap } from './card-map.ts';

/** The stock and the waste. Each set has a bit for each place in the talon's row. */
export interface Talon {
  readonly places: number;
  readonly waste: number;
  readonly recyclesLeft: number;
  readonly isOpen: boolean;
  readonly buried: number;
}

/** The places that come to the top as a stock is turned. */
function turnedUp(stock: number, draw: number): number {
  if (draw === 1) return stock;
  let tops = highestBit(stock);
  for (let rest = stock; rest !== 0; rest &= rest - 1) {
    rest &= rest - 1;
    rest &= rest - 1;
    tops |= lowestBit(rest);
  }
  return tops;
}

/** The places that can be played from without a recycle. */
export const reachThisPass = ({ waste, places }: Talon, { draw }: CardMap): number =>
  highestBit(waste) | turnedUp(places ^ waste, draw);

/** The places that can be played from. Every pass after the next shows the same cards again. */
export const reach = (talon: Talon, cardMap: CardMap): number =>
  reachThisPass(talon, cardMap) |
  (talon.recyclesLeft > 0 ? turnedUp(talon.places, cardMap.draw) : 0);

/**
 * The places that might come into reach if any of the `taken` places were played, in any order.
 * Playing a card uncovers the one before it. It also shifts all later cards in the next pass, by one
 * place for each card gone, so beyond two such cards nothing can be ruled out.
 */
export function reachAfter(
  taken: number,
  { places, recyclesLeft, isOpen }: Talon,
  { draw }: CardMap,
): number {
  let uncovered = 0;
  for (let rest = taken; rest !== 0; rest &= rest - 1) {
    uncovered |= highestBit(places & (lowestBit(rest) - 1));
  }
  if (recyclesLeft === 0 || isOpen) return uncovered;
  const first = lowestBit(taken);
  return uncovered | turnedUp(places ^ first, draw) | (places & -lowestBit(taken ^ first));
}

/**
 * The places that no turning can reach until the place after each has been played. With no recycle
 * left, that is the waste under its top card. Otherwise it is what the first turn of a pass covers.
 */
export function buriedPlaces({ waste, places, recyclesLeft }: Talon, { draw }: CardMap): number {
  const underTop = waste ^ highestBit(waste);
  if (recyclesLeft === 0 && waste !== 0) return underTop;
  const underFirstTurn = places & (lowestBit(turnedUp(places, draw)) - 1);
  return waste === 0 ? underFirstTurn : underFirstTurn & underTop;
}

/** In an open talon, the place that keeps the buried ones out of reach, or 0. */
export const lidOf = ({ places, buried }: Talon): number =>
  buried === 0 ? 0 : lowestBit(places ^ buried);

/** The size of the waste, or 0 where it puts no card in reach that a free recycle would not. */
export function cursorCode({ waste, places }: Talon, { draw, isLimited }: CardMap): number {
  const size = countBits(waste);
  return !isLimited && (size % draw === 0 || waste === places) ? 0 : size;
}

/** How many turns, a recycle included, bring a card that is in reach to the top of the waste. */
export function turnsTo(card: Card, talon: Talon, cardMap: CardMap): number {
  const { draw } = cardMap;
  const wanted = countBits(talon.places & ((2 << cardMap.place[card]) - 1));
  const turned = countBits(talon.waste);
  const size = countBits(talon.places);
  const isThisPass = wanted >= turned && ((wanted - turned) % draw === 0 || wanted === size);
  return isThisPass
    ? Math.ceil((wanted - turned) / draw)
    : Math.ceil((size - turned) / draw) + 1 + Math.ceil(wanted / draw);
}
