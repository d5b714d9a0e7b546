/**
 * Turning the stock is no step of the search: any card that turning would bring to the top of the
 * waste is played directly. Turning changes nothing else, so it can always wait until then.
 */
import type { Card } from '../../engine/cards.ts';
import { countBits, highestBit, lowestBit } from './bits.ts';
import type { Layout } from './layout.ts';
import type { State } from './state.ts';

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
export const reachThisPass = ({ waste, places }: State, { draw }: Layout): number =>
  highestBit(waste) | turnedUp(places ^ waste, draw);

/** The places that can be played from. Every pass after the next shows the same cards again. */
export const reach = (state: State, layout: Layout): number =>
  reachThisPass(state, layout) | (state.recyclesLeft > 0 ? turnedUp(state.places, layout.draw) : 0);

/**
 * The places that might come into reach if any of the `taken` places were played, in any order.
 * Playing a card uncovers the one before it. It also shifts all later cards in the next pass, by one
 * place for each card gone, so beyond two such cards nothing can be ruled out.
 */
export function reachAfter(
  taken: number,
  { places, recyclesLeft, isOpen }: State,
  { draw }: Layout,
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
export function buriedPlaces({ waste, places, recyclesLeft }: State, { draw }: Layout): number {
  const underTop = waste ^ highestBit(waste);
  if (recyclesLeft === 0 && waste !== 0) return underTop;
  const underFirstTurn = places & (lowestBit(turnedUp(places, draw)) - 1);
  return waste === 0 ? underFirstTurn : underFirstTurn & underTop;
}

/** In an open talon, the place that keeps the buried ones out of reach, or 0. */
export const lidOf = ({ places, buried }: State): number =>
  buried === 0 ? 0 : lowestBit(places ^ buried);

/** The size of the waste, or 0 where it puts no card in reach that a free recycle would not. */
export function cursorCode({ waste, places }: State, { draw, isLimited }: Layout): number {
  const size = countBits(waste);
  return !isLimited && (size % draw === 0 || waste === places) ? 0 : size;
}

/** How many turns, a recycle included, bring a card that is in reach to the top of the waste. */
export function turnsTo(card: Card, state: State, layout: Layout): number {
  const { draw } = layout;
  const wanted = countBits(state.places & ((2 << layout.place[card]) - 1));
  const turned = countBits(state.waste);
  const size = countBits(state.places);
  const isThisPass = wanted >= turned && ((wanted - turned) % draw === 0 || wanted === size);
  return isThisPass
    ? Math.ceil((wanted - turned) / draw)
    : Math.ceil((size - turned) / draw) + 1 + Math.ceil(wanted / draw);
}
