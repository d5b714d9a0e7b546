import { isSafeToSendUp } from '../../engine/auto-play.ts';
import { KING, parseCard, rankOf } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import {
  emptyingLines,
  reachableStock,
  revealingLines,
  risingLines,
  stockLines,
  type Line,
} from './short-lines.ts';

function needsEmptyColumn({ columns, stock, waste }: Position): boolean {
  const waiting = columns.flatMap(({ down, up }) => (down.length > 0 ? up.slice(0, 1) : []));
  return (
    columns.every(({ up }) => up.length > 0) &&
    [...waiting, ...stock, ...waste].some((card) => rankOf(card) === KING)
  );
}

/** What a practised player would think of, in the order they would. None takes a card back. */
export function naturalLines(position: Position): Line[] {
  const isSafe = ([move]: Line): boolean => {
    const card = parseCard(move.slice(0, 2));
    return card !== undefined && move.endsWith('-f') && isSafeToSendUp(position, card);
  };
  const rising = risingLines(position);
  const stock = stockLines(position, reachableStock(position));
  const lines = [...revealingLines(position), ...rising, ...stock];
  const atOnce = lines.filter((line) => line.length === 1);
  const ordered = [
    ...atOnce.filter(isSafe),
    ...atOnce,
    ...(needsEmptyColumn(position) ? emptyingLines(position) : []),
    ...lines,
  ];
  return [...new Map(ordered.map((line) => [line.join(), line])).values()];
}
