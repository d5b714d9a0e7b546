import { isSafeToSendUp } from '../../engine/auto-play.ts';
import { KING, rankOf } from '../../engine/cards.ts';
import { cardIn, play, type Move } from '../../engine/moves.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { advanceAll, firstStep } from '../../engine/record.ts';
import { scoreAfter } from '../../engine/scoring.ts';
import {
  after,
  emptyingLines,
  reachableStock,
  revealingLines,
  risingLines,
  stockLines,
  type Line,
} from './short-lines.ts';
import { endsStretch, stretchAhead, takesBackSoon } from './stretches.ts';
import { foundationTotal, usefulLine } from './useful-moves.ts';

function needsEmptyColumn({ columns, stock, waste }: Position): boolean {
  const waiting = columns.flatMap(({ down, up }) => (down.length > 0 ? up.slice(0, 1) : []));
  return (
    columns.every(({ up }) => up.length > 0) &&
    [...waiting, ...stock, ...waste].some((card) => rankOf(card) === KING)
  );
}

const isAtOnce = (line: Line): boolean => line.length === 1;

function isSafe(position: Position, move: Move): boolean {
  const card = cardIn(move);
  return card !== undefined && move.endsWith('-f') && isSafeToSendUp(position, card);
}

/** A win that leaves a safe card lying looks like an oversight, so it goes first if it can. */
export function withSafeCardFirst(position: Position, win: Line): Line {
  const index = win.findIndex((move) => isSafe(position, move) && play(position, move));
  if (index <= 0) return win;
  const reordered = [win[index], ...win.toSpliced(index, 1)];
  const end = advanceAll(firstStep(position), reordered);
  return end.ok && isWon(end.value.position) ? reordered : win;
}

/** What a practised player would think of, in the order they would. None takes a card back. */
export function naturalLines(position: Position): Line[] {
  const rising = risingLines(position);
  const stock = stockLines(position, reachableStock(position));
  const lines = [...revealingLines(position), ...rising.filter(isAtOnce), ...stock, ...rising];
  const atOnce = lines.filter(isAtOnce);
  const ordered = [
    ...atOnce.filter(([move]) => isSafe(position, move)),
    ...atOnce,
    ...(needsEmptyColumn(position) ? emptyingLines(position) : []),
    ...lines,
  ];
  return [...new Map(ordered.map((line) => [line.join(), line])).values()];
}

/**
 * What to play with no win in sight: a natural move that scores, or else the way to the nearest
 * useful move. A card that would have to come down again is left where it is, so this never circles.
 */
export function ruleOfThumb(position: Position): Line {
  const scoresForGood = (line: Line): boolean => {
    const [{ effect, position: next }] = stretchAhead(position, line);
    return (
      scoreAfter(0, effect, position.rules) > 0 &&
      (endsStretch(effect) || !takesBackSoon(next, usefulLine(next)))
    );
  };
  return naturalLines(position).find(scoresForGood) ?? usefulLine(position);
}

/** Whether the rule of thumb is about to take a card down, never to have more up than it has now. */
export function onlyLosesCards(start: Position, line: Line): boolean {
  if (!takesBackSoon(start, line)) return false;
  for (let [position, next] = [start, line]; next.length > 0; next = ruleOfThumb(position)) {
    position = after(position, next.slice(0, 1));
    if (foundationTotal(position) > foundationTotal(start)) return false;
  }
  return true;
}
