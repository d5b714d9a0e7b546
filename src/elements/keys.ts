import { pileOf } from '../engine/position.ts';
import type { Reading } from '../text/readings.ts';
import { emit, type Action } from './events.ts';
import { cursorAfter } from './table/cursor.ts';
import type { KlondikeTable } from './table/klondike-table.ts';
import type { Scene } from './table/scene.ts';
import type { AppView } from './view.ts';

const ACTION_KEYS: Partial<Record<string, Action>> = { h: 'hint', u: 'undo', r: 'redo' };
const READING_KEYS: Partial<Record<string, Reading>> = {
  c: 'pile',
  b: 'board',
  a: 'foundations',
  m: 'moves',
};

const TEXT_FIELD =
  'textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])';

/**
 * A key's name in lower case. A letter of another alphabet counts as the Latin one in its place on
 * the keyboard, and so does a digit's place, as a French keyboard needs Shift for digits.
 */
function nameOf({ key, code }: KeyboardEvent): string {
  const isForeign = key === 'Process' || /^[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  const byPlace = (isForeign && /^Key.$/.test(code)) || (key !== '?' && /^Digit.$/.test(code));
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

/** Undo and Redo are the only shortcuts that are taken from the browser. */
function shortcutOf(key: string, event: KeyboardEvent): Action | undefined {
  if (event.altKey) return undefined;
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' && event.ctrlKey ? 'redo' : undefined;
}

/** Whether a held key would go on to what a player must choose: a recycle, or another move. */
function isHeldTooLong(key: string, isOnTable: boolean, table: KlondikeTable): boolean {
  const presses = key === 'enter' && isOnTable;
  const turns = key === 's' || (presses && table.cursor.pile === 'stock');
  return turns ? table.view?.position.stock.length === 0 : presses || key === 'f' || key === 'h';
}

/** Sends the event that a key stands for, and says whether it stands for one. */
function send(key: string, table: KlondikeTable, { view }: Scene, isReplay: boolean): boolean {
  const [action, reading, { pile, card }] = [ACTION_KEYS[key], READING_KEYS[key], table.cursor];
  const chosen = view.lifted ?? card ?? pileOf(view.position, pile).up.at(-1);
  if (action) emit(table, 'game-action', { action });
  else if (reading) emit(table, 'read-out', { reading, pile });
  else if (key === 's') emit(table, 'pile-tap', { pile: 'stock' });
  else if (key === 'f' && chosen !== undefined) emit(table, 'card-send', { card: chosen });
  else if (key === '?') emit(table, 'open-panel', { panel: 'keys' });
  else if (key === 'escape') {
    table.cancelPress();
    emit(table, isReplay ? 'playback-close' : 'felt-tap', null);
  } else return false;
  return true;
}

/**
 * Acts on a key pressed anywhere but in a sheet or a text field. Enter and Space need nothing here,
 * as the cards are buttons.
 */
export function handleKey(event: KeyboardEvent, table: KlondikeTable, view: AppView): void {
  const path = event.composedPath().filter((target) => target instanceof Element);
  const within = (selector: string): boolean => path.some((each) => each.matches(selector));
  const { scene } = table;
  if (!scene || view.hasSheet || event.defaultPrevented || within(`dialog, ${TEXT_FIELD}`)) return;
  const key = nameOf(event);
  if (key.startsWith('arrow') && within('input, [role=slider]')) return;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    const action = shortcutOf(key, event);
    if (!action) return;
    emit(table, 'game-action', { action });
  } else if (!(event.repeat && isHeldTooLong(key, within('.felt'), table))) {
    const cursor = cursorAfter(key, scene, table.cursor);
    if (cursor) table.focusOn(cursor);
    else if (!send(key, table, scene, !!view.playback)) return;
  }
  event.preventDefault();
}
