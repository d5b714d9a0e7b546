import { buildsOn, cardCode, KING, rankOf, type Card } from '../engine/cards.ts';
import { TURN, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { cardOf, goesUp, type Step } from './step.ts';

/** Writes steps out as moves, filling in the turns of the stock and the hops between twins. */
export function realMoves(position: Position, steps: readonly Step[]): Move[] {
  const columns = position.columns.map(({ down, up }) => [...down, ...up]);
  const talon = [...position.waste, ...position.stock];
  let cursor = position.waste.length;
  const moves: Move[] = [];
  const lift = (card: Card): Card[] => {
    const from = columns.find((cards) => cards.includes(card));
    return from ? from.splice(from.indexOf(card)) : [card];
  };
  const toColumn = (card: Card): void => {
    const to = columns.findIndex((cards) =>
      cards.length === 0
        ? rankOf(card) === KING
        : buildsOn(card, cards[cards.length - 1]) && !cards.includes(card),
    );
    columns[to].push(...lift(card));
    moves.push(`${cardCode(card)}-${to + 1}`);
  };
  for (const step of steps) {
    const card = cardOf(step);
    if (talon.includes(card)) {
      while (talon[cursor - 1] !== card) {
        cursor = cursor === talon.length ? 0 : Math.min(talon.length, cursor + position.rules.draw);
        moves.push(TURN);
      }
      talon.splice(--cursor, 1);
    }
    if (!goesUp(step)) {
      toColumn(card);
      continue;
    }
    const from = columns.find((cards) => cards.includes(card));
    if (from && from.at(-1) !== card) toColumn(from[from.indexOf(card) + 1]);
    lift(card);
    moves.push(`${cardCode(card)}-f`);
  }
  return moves;
}
