import { KING, rankOf, suitOf } from '../../engine/cards.ts';
import { isWon, type Position } from '../../engine/position.ts';
import {
  after,
  emptyingLines,
  reachableStock,
  revealingLines,
  risingLines,
  stockLines,
  takeBackLines,
  type Line,
  type StockCard,
} from './short-lines.ts';

/** A position reached without turning up a card or touching the stock. */
interface Rearranged {
  readonly position: Position;
  readonly line: Line;
}

export const foundationTotal = ({ foundations }: Position): number =>
  foundations.reduce((total, cards) => total + cards.length, 0);

/**
 * All that tells two rearrangements apart: the foundations' heights, and which columns keep their
 * first card. A run can hop between twin parents, and a King between empty columns, at any time.
 */
function shapeOf({ columns, foundations }: Position): number {
  let shape = 0;
  for (const { up } of columns) shape = shape * 2 + Number(up.length > 0 && rankOf(up[0]) !== KING);
  for (const cards of foundations) {
    if (cards.length > 0) shape += cards.length << (columns.length + 4 * suitOf(cards[0]));
  }
  return shape;
}

/** A card that comes down helps only as a parent, so only if it outranks a card that is in play. */
const lowestRankInPlay = ({ columns }: Position, stock: readonly StockCard[]): number =>
  Math.min(...[...columns.flatMap(({ up }) => up), ...stock.map(({ card }) => card)].map(rankOf));

/**
 * Each shape once, nearest first, in an order that hops do not change. A caller stops at a position
 * where a card can be turned up, so no line goes through that.
 */
function* rearrangements(start: Position, stock: readonly StockCard[]): Generator<Rearranged> {
  const lowest = lowestRankInPlay(start, stock);
  const queue: Rearranged[] = [{ position: start, line: [] }];
  const seen = new Set([shapeOf(start)]);
  for (const { position, line } of queue) {
    yield { position, line };
    if (isWon(position)) continue;
    const steps = [
      ...risingLines(position),
      ...emptyingLines(position),
      ...takeBackLines(position, lowest),
    ];
    for (const step of steps) {
      const next = after(position, step);
      const shape = shapeOf(next);
      if (!seen.has(shape)) queue.push({ position: next, line: [...line, ...step] });
      seen.add(shape);
    }
  }
}

const breakthrough = (position: Position, stock: readonly StockCard[]): Line | undefined =>
  revealingLines(position).at(0) ?? stockLines(position, stock).at(0);

/**
 * Whether any sequence of legal moves turns up a card, takes a card out of stock and waste, or
 * raises the foundations' total above what it is now.
 */
export function hasUsefulMove(start: Position): boolean {
  const stock = reachableStock(start);
  const total = foundationTotal(start);
  for (const { position } of rearrangements(start, stock)) {
    if (foundationTotal(position) > total || breakthrough(position, stock)) return true;
  }
  return false;
}

/**
 * The shortest way to turn up a card or play one from the stock, or failing that to the highest
 * foundations. It is empty when no useful move is left. Asked again along the way, it gives the
 * rest of the same line: a card that came down is not sent straight back up.
 */
export function usefulLine(start: Position): Line {
  const stock = reachableStock(start);
  let highest: Rearranged = { position: start, line: [] };
  for (const { position, line } of rearrangements(start, stock)) {
    const ending = breakthrough(position, stock);
    if (ending) return [...line, ...ending];
    if (foundationTotal(position) > foundationTotal(highest.position)) highest = { position, line };
  }
  return highest.line;
}
