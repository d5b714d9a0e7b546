import { COLUMNS, isColumn, pileOf, PILES, type PileId } from '../../engine/position.ts';
import type { Tap } from '../../engine/tapping.ts';
import type { Reading } from '../../text/readings.ts';
import { emit, type Action } from '../events.ts';
import type { Scene } from './scene.ts';

/** Where the keyboard is: a pile, and a card in it unless it is the top one. */
export type Cursor = Tap;

const ACTION_KEYS: Partial<Record<string, Action>> = { h: 'hint', u: 'undo', r: 'redo' };
const READING_KEYS: Partial<Record<string, Reading>> = {
  c: 'pile',
  b: 'board',
  a: 'foundations',
  m: 'moves',
};

/** The next pile in reading order: the top row as it is laid out, then the columns. */
function beside({ layout }: Scene, pile: PileId, by: number): Cursor {
  const top = PILES.filter((id) => !isColumn(id));
  const order = [...top.sort((a, b) => layout.piles[a].x - layout.piles[b].x), ...COLUMNS];
  return { pile: order[(order.indexOf(pile) + by + order.length) % order.length] };
}

/** The nearest pile in the other row. */
function across({ layout }: Scene, pile: PileId): Cursor {
  const distance = (id: PileId): number => Math.abs(layout.piles[id].x - layout.piles[pile].x);
  const others = PILES.filter((id) => isColumn(id) !== isColumn(pile));
  return { pile: others.sort((a, b) => distance(a) - distance(b))[0] };
}

function along(scene: Scene, cursor: Cursor, by: number): Cursor {
  const { pile, card } = cursor;
  if (!isColumn(pile)) return by > 0 ? across(scene, pile) : cursor;
  const { up } = pileOf(scene.view.position, pile);
  const index = (card === undefined ? up.length - 1 : up.indexOf(card)) + by;
  if (by < 0 && index < 0) return across(scene, pile);
  return { pile, card: up.at(index) };
}

function cursorAfter(event: KeyboardEvent, scene: Scene, cursor: Cursor): Cursor | undefined {
  const steps: Partial<Record<string, () => Cursor>> = {
    arrowleft: () => beside(scene, cursor.pile, -1),
    arrowright: () => beside(scene, cursor.pile, 1),
    arrowup: () => along(scene, cursor, -1),
    arrowdown: () => along(scene, cursor, 1),
    w: () => ({ pile: 'waste' }),
  };
  // By code too, as a French keyboard needs Shift for its digits.
  const digit = /^[1-7]$/.exec(event.key) ?? /(?<=^Digit)[1-7]/.exec(event.code);
  return digit ? { pile: COLUMNS[Number(digit[0]) - 1] } : steps[event.key.toLowerCase()]?.();
}

/** Sends the event that a key stands for, and says whether it stands for one. */
function send(key: string, host: HTMLElement, { view }: Scene, { pile, card }: Cursor): boolean {
  const [action, reading] = [ACTION_KEYS[key], READING_KEYS[key]];
  const chosen = view.lifted ?? card ?? pileOf(view.position, pile).up.at(-1);
  if (action) emit(host, 'game-action', { action });
  else if (reading) emit(host, 'read-out', { reading, pile });
  else if (key === 's') emit(host, 'pile-tap', { pile: 'stock' });
  else if (key === 'f' && chosen !== undefined) emit(host, 'card-send', { card: chosen });
  else if (key === 'escape') emit(host, 'felt-tap', null);
  else return false;
  return true;
}

/**
 * Acts on a key pressed on the table, and gives the cursor's new place if it moves. Enter and
 * Space need nothing here, as the cards are buttons. Keys with a modifier are the browser's.
 */
export function handleKey(
  event: KeyboardEvent,
  host: HTMLElement,
  scene: Scene,
  cursor: Cursor,
): Cursor | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const next = cursorAfter(event, scene, cursor);
  if (next || send(event.key.toLowerCase(), host, scene, cursor)) event.preventDefault();
  return next;
}
