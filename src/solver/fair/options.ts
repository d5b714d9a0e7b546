import { KING, makeCard, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { build, cardOf, isRaise, LOOK, raise, type Action } from './actions.ts';
import { BUILT, HEAD, NONE, TALON, UNLIMITED, type Table } from './table.ts';

/** Adds the actions that move column cards to a list of `count`, and gives its new length. */
export function addColumnActions(table: Table, list: Uint8Array, count: number): number {
  const { heights, heads, place } = table;
  for (let suit = 0; suit < heights.length; suit++) {
    if (heights[suit] === KING) continue;
    const card = makeCard(heights[suit] + 1, suit);
    const inColumn = place[card] === HEAD || place[card] === BUILT;
    if (inColumn && table.fits(raise(card))) list[count++] = raise(card);
  }
  for (let column = 0; column < heads.length; column++) {
    const head = heads[column];
    if (head !== NONE && table.fits(build(head))) list[count++] = build(head);
  }
  return count;
}

/** The same for one card that can be picked up. */
export function addCardActions(table: Table, card: Card, list: Uint8Array, count: number): number {
  if (table.fits(raise(card))) list[count++] = raise(card);
  if (table.fits(build(card))) list[count++] = build(card);
  return count;
}

/** The same for the talon's cards, in the order they would come up. */
function addTalonActions(table: Table, list: Uint8Array, count: number): number {
  const { talon, talonSize, cursor, draw } = table;
  const last = talonSize - 1;
  for (let index = cursor > 0 ? cursor - 1 : draw - 1; index < last; index += draw) {
    count = addCardActions(table, talon[index], list, count);
  }
  if (talonSize > 0) count = addCardActions(table, talon[last], list, count);
  if (!table.canRecycle) return count;
  const end = cursor % draw === 0 ? cursor - 1 : last;
  for (let index = draw - 1; index < end; index += draw) {
    count = addCardActions(table, talon[index], list, count);
  }
  return count;
}

/** Lists every action, and gives their number. */
export function listActions(table: Table, list: Uint8Array): number {
  const { heights } = table;
  let count = addTalonActions(table, list, addColumnActions(table, list, 0));
  if (table.unturned > 0) list[count++] = LOOK;
  for (let suit = 0; suit < heights.length; suit++) {
    if (heights[suit] === 0) continue;
    const takeBack = build(makeCard(heights[suit], suit));
    if (table.fits(takeBack)) list[count++] = takeBack;
  }
  return count;
}

/** Whether the talon is a mere set: any card can be had, and taking one costs nothing. */
export const isTalonOpen = (table: Table): boolean =>
  table.draw === 1 && table.recyclesLeft === UNLIMITED;

/** Whether an action sends up a card that nothing needs, by the rule of the engine's Auto-play. */
export function isSafe(table: Table, action: Action): boolean {
  if (!isRaise(action)) return false;
  const card = cardOf(action);
  if (table.place[card] === TALON && !isTalonOpen(table)) return false;
  const { heights } = table;
  const rank = rankOf(card);
  const suit = suitOf(card);
  return rank <= Math.min(heights[suit ^ 1] + 2, heights[suit ^ 3] + 2, heights[suit ^ 2] + 3);
}
