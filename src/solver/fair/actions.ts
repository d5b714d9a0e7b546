import { DECK, KING, makeCard, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { makeMove, play, sourceOf, targetsOf, TURN, type Move } from '../../engine/moves.ts';
import { isColumn, isFoundation, pileOf, type Position } from '../../engine/position.ts';
import { cardOf, goesUp, laying, sendingUp } from '../placement.ts';
import { LOOK, type Action, type KnownPosition } from './known-position.ts';
import { LAID, HEAD, NONE, UP, TALON } from './layout.ts';

/** Room for every action at once. */
export const actionList = (): Uint8Array => new Uint8Array(LOOK + 1);

/** Adds the actions that move column cards to a list of `count`, and gives its new length. */
export function addColumnActions(known: KnownPosition, list: Uint8Array, count: number): number {
  const { heights, heads, place } = known;
  for (let suit = 0; suit < heights.length; suit++) {
    if (heights[suit] === KING) continue;
    const card = makeCard(heights[suit] + 1, suit);
    const inColumn = place[card] === HEAD || place[card] === LAID;
    if (inColumn && known.fits(sendingUp(card))) list[count++] = sendingUp(card);
  }
  for (let column = 0; column < heads.length; column++) {
    const head = heads[column];
    if (head !== NONE && known.fits(laying(head))) list[count++] = laying(head);
  }
  return count;
}

/** The same for one card that can be picked up. */
export function addCardActions(
  known: KnownPosition,
  card: Card,
  list: Uint8Array,
  count: number,
): number {
  if (known.heights[suitOf(card)] === rankOf(card) - 1) list[count++] = sendingUp(card);
  if (known.hasRoomFor(card)) list[count++] = laying(card);
  return count;
}

/** The same for the talon's cards, in the order they would come up. */
function addTalonActions(known: KnownPosition, list: Uint8Array, count: number): number {
  const { talon, talonSize, cursor, draw } = known;
  const last = talonSize - 1;
  for (let index = cursor > 0 ? cursor - 1 : draw - 1; index < last; index += draw) {
    count = addCardActions(known, talon[index], list, count);
  }
  if (talonSize > 0) count = addCardActions(known, talon[last], list, count);
  if (!known.canRecycle) return count;
  const end = cursor % draw === 0 ? cursor - 1 : last;
  for (let index = draw - 1; index < end; index += draw) {
    count = addCardActions(known, talon[index], list, count);
  }
  return count;
}

/** Lists every action, and gives their number. */
export function listActions(known: KnownPosition, list: Uint8Array): number {
  const { heights } = known;
  let count = addTalonActions(known, list, addColumnActions(known, list, 0));
  if (known.unturned > 0) list[count++] = LOOK;
  for (let suit = 0; suit < heights.length; suit++) {
    if (heights[suit] === 0) continue;
    const top = makeCard(heights[suit], suit);
    if (known.hasRoomFor(top) && !isUnneeded(known, top)) list[count++] = laying(top);
  }
  return count;
}

export function actionsAt(known: KnownPosition): Action[] {
  const list = actionList();
  return [...list.subarray(0, listActions(known, list))];
}

/** Whether nothing could gain from lying on a card, by the rule of the engine's Auto-play. */
function isUnneeded({ heights }: KnownPosition, card: Card): boolean {
  const suit = suitOf(card);
  const most = Math.min(heights[suit ^ 1] + 2, heights[suit ^ 3] + 2, heights[suit ^ 2] + 3);
  return rankOf(card) <= most;
}

/** Whether an action sends up a card that nothing needs, and leaves the talon no worse. */
export function isSafe(known: KnownPosition, action: Action): boolean {
  if (!goesUp(action)) return false;
  const card = cardOf(action);
  const isOnTop = known.draw === 1 && known.cursor > 0 && known.talon[known.cursor - 1] === card;
  if (known.place[card] === TALON && !known.isTalonOpen && !isOnTop) return false;
  return isUnneeded(known, card);
}

/** Whether an action turns a face-down card. */
export const uncovers = (known: KnownPosition, action: Action): boolean =>
  known.place[cardOf(action)] === HEAD && known.depths[known.columnOf(cardOf(action))] > 0;

/** The actions that end a game with only column cards left, all face up. Any other has none. */
export const finishingActions = (known: KnownPosition): Action[] =>
  known.isWon ? DECK.filter((card) => known.place[card] !== UP).map(sendingUp) : [];

/** The next move towards an action, and whether it completes it. */
export function moveTowards(
  position: Position,
  action: Action,
): { move: Move; completes: boolean } {
  if (action === LOOK) return { move: TURN, completes: true };
  const card = cardOf(action);
  const from = sourceOf(position, card);
  if (!from) return { move: TURN, completes: false };
  const [to] = targetsOf(position, card).filter(goesUp(action) ? isFoundation : isColumn);
  if (to) return { move: makeMove(position, card, to), completes: true };
  const { up } = pileOf(position, from);
  const cover = up[up.indexOf(card) + 1];
  const [twin] = targetsOf(position, cover).filter(isColumn);
  return { move: makeMove(position, cover, twin), completes: false };
}

/** The moves for a line of actions: for each, any turns of the stock or hop it needs, then its own. */
export function movesFor(start: Position, line: readonly Action[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (let done = 0; done < line.length;) {
    const { move, completes } = moveTowards(position, line[done]);
    const played = play(position, move);
    if (!played) throw new Error(`The fair player planned an illegal move: ${move}`);
    moves.push(move);
    position = played.position;
    done += Number(completes);
  }
  return moves;
}
