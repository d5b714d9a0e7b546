import { buildsOn, cardCode, KING, rankOf, type Card } from '../engine/cards.ts';
import { TURN, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { cardOf, goesUp, stepUp, type Step } from './step.ts';

/** Writes steps out as moves, filling in the turns of the stock and the hops between twins. */
export function realMoves(position: Position, steps: readonly Step[]): Move[] {
  const columns = position.columns.map(({ down, up }) => [...down, ...up]);
  const talon = [...position.waste, ...position.stock];
  let cursor = position.waste.length;
  const moves: Move[] = [];

  const columnOf = (card: Card): Card[] | undefined =>
    columns.find((cards) => cards.includes(card));

  function turnTo(card: Card): void {
    while (talon[cursor - 1] !== card) {
      cursor = cursor === talon.length ? 0 : Math.min(talon.length, cursor + position.rules.draw);
      moves.push(TURN);
    }
    talon.splice(--cursor, 1);
  }

  /**
   * A card must hop if its parent goes up before it does. Of two parents it takes the one that goes
   * up sooner only where that costs no hop, which leaves the other for its twin.
   */
  function bestColumn(card: Card, now: number): number {
    if (rankOf(card) === KING) return columns.findIndex((cards) => cards.length === 0);
    const takes = (cards: Card[]): boolean =>
      cards.length > 0 && buildsOn(card, cards[cards.length - 1]);
    const [first, last] = [columns.findIndex(takes), columns.findLastIndex(takes)];
    if (first === last) return first;
    const risesAt = (which: Card): number => steps.indexOf(stepUp(which), now);
    const topRisesAt = (index: number): number =>
      risesAt(columns[index][columns[index].length - 1]);
    const [sooner, later] = topRisesAt(first) < topRisesAt(last) ? [first, last] : [last, first];
    return risesAt(card) < topRisesAt(sooner) ? sooner : later;
  }

  function toColumn(card: Card, now: number): void {
    const to = bestColumn(card, now);
    const from = columnOf(card);
    columns[to].push(...(from ? from.splice(from.indexOf(card)) : [card]));
    moves.push(`${cardCode(card)}-${to + 1}`);
  }

  function toFoundation(card: Card, now: number): void {
    const from = columnOf(card);
    if (from && from.at(-1) !== card) toColumn(from[from.indexOf(card) + 1], now);
    from?.pop();
    moves.push(`${cardCode(card)}-f`);
  }

  steps.forEach((step, now) => {
    const card = cardOf(step);
    if (talon.includes(card)) turnTo(card);
    if (goesUp(step)) toFoundation(card, now);
    else toColumn(card, now);
  });
  return moves;
}
