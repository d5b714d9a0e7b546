import { buildsOn, cardCode, KING, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { play, TURN, type Move } from '../../engine/moves.ts';
import { foundationHeight, type Column, type Position } from '../../engine/position.ts';

/** A few moves with one purpose, which the last of them fulfils. */
export type Line = readonly Move[];

/** A card that turning the stock brings to the top of the waste. */
export interface StockCard {
  readonly card: Card;
  readonly turns: number;
}

/** The position after moves that are known to be legal. */
export function after(position: Position, line: Line): Position {
  return line.reduce((from, move) => {
    const played = play(from, move);
    if (!played) throw new Error(`${move} is not legal here`);
    return played.position;
  }, position);
}

const isNextUp = (position: Position, card: Card): boolean =>
  foundationHeight(position, suitOf(card)) + 1 === rankOf(card);

/** Puts a card on the first column that takes it. Any other that does is as good. */
export function toColumn({ columns }: Position, card: Card): Line[] {
  const index = columns.findIndex(({ up }) =>
    up.length === 0 ? rankOf(card) === KING : buildsOn(card, up[up.length - 1]),
  );
  return index < 0 ? [] : [[`${cardCode(card)}-${index + 1}`]];
}

/** Sends a column's card up. Cards that lie on it first hop to its twin. */
export function toFoundation(position: Position, { up }: Column, card: Card): Line[] {
  if (!isNextUp(position, card)) return [];
  const cover = up.at(up.indexOf(card) + 1);
  const clearings = cover === undefined ? [[]] : toColumn(position, cover);
  return clearings.map((hop) => [...hop, `${cardCode(card)}-f`]);
}

/** The ways to send a column card up, lowest card first. */
export const risingLines = (position: Position): Line[] =>
  position.columns
    .flatMap((column) => column.up.map((card) => ({ column, card })))
    .filter(({ card }) => isNextUp(position, card))
    .sort((a, b) => a.card - b.card)
    .flatMap(({ column, card }) => toFoundation(position, column, card));

/** The ways to turn up a card, tallest column first. */
export const revealingLines = (position: Position): Line[] =>
  position.columns
    .filter(({ down }) => down.length > 0)
    .sort((a, b) => b.down.length - a.down.length)
    .flatMap((column) =>
      [...toFoundation(position, column, column.up[0]), ...toColumn(position, column.up[0])].sort(
        (a, b) => a.length - b.length,
      ),
    );

/** The ways to empty a column by moving its run to another. */
export const emptyingLines = (position: Position): Line[] =>
  position.columns
    .filter(({ down, up }) => down.length === 0 && up.length > 0 && rankOf(up[0]) !== KING)
    .flatMap(({ up }) => toColumn(position, up[0]));

/** The ways to take down a card above some rank, lowest card first. */
export const takeBackLines = (position: Position, aboveRank: number): Line[] =>
  position.foundations
    .flatMap((cards) => cards.slice(aboveRank).slice(-1))
    .sort((a, b) => a - b)
    .flatMap((card) => toColumn(position, card));

/** Every card that turning alone can bring to the top of the waste, nearest first. */
export function reachableStock(position: Position): StockCard[] {
  const turnsTo = new Map<Card, number>();
  // The pass after the next recycle is like every later one.
  const lastPass = position.recycles + 1;
  let now: Position | undefined = position;
  for (let turns = 0; now && now.recycles <= lastPass; turns++) {
    const card = now.waste.at(-1);
    if (card !== undefined && !turnsTo.has(card)) turnsTo.set(card, turns);
    now = play(now, TURN)?.position;
  }
  return [...turnsTo].map(([card, turns]) => ({ card, turns }));
}

/** The ways to turn to one of these cards and play it. */
export const stockLines = (position: Position, cards: readonly StockCard[]): Line[] =>
  cards.flatMap(({ card, turns }) =>
    [
      ...(isNextUp(position, card) ? [[`${cardCode(card)}-f`]] : []),
      ...toColumn(position, card),
    ].map((line) => [...Array<Move>(turns).fill(TURN), ...line]),
  );
