// A deck in row order is dealt as a person deals it: a card on each of columns 1 to 7, then on 2
// to 7, and so on. The rest is the stock, first drawn first.
import {
  ACE,
  CLUBS,
  DIAMONDS,
  HEARTS,
  KING,
  makeCard,
  SPADES,
  type Card,
} from '../engine/cards.ts';
import { COLUMNS } from '../engine/position.ts';
import type { Setup, WrittenCard } from '../engine/setup.ts';

/** A card by its rank and its suit's place in clubs, diamonds, hearts, spades, from 0. */
export function cardInBridgeOrder(rank: number, place: number): Card | undefined {
  const suit = [CLUBS, DIAMONDS, HEARTS, SPADES][place];
  return suit === undefined || rank < ACE || rank > KING ? undefined : makeCard(rank, suit);
}

/** A column with only its last card face up. */
export const asDealt = (cards: readonly WrittenCard[]): WrittenCard[] =>
  cards.map((card, index) => ({ ...card, faceDown: index < cards.length - 1 }));

export function dealInRows(deck: readonly WrittenCard[]): Setup {
  const columns = COLUMNS.map((): WrittenCard[] => []);
  let next = 0;
  for (let row = 0; row < columns.length; row++) {
    for (const column of columns.slice(row)) column.push(deck[next++]);
  }
  return { foundations: [], stock: deck.slice(next), waste: [], columns: columns.map(asDealt) };
}
