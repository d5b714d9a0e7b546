import { pileOf } from '../engine/position.ts';
import { cursorAfter } from '../table/cursor.ts';
import type { KlondikeTable } from '../table/klondike-table.ts';
import type { Scene } from '../table/scene.ts';
import { emit } from '../ui/events.ts';
import { runAction } from './actions.ts';
import type { Services } from './feature.ts';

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

/** The names that a key with modifiers may have in the table of actions. */
function shortcutsOf(key: string, { altKey, ctrlKey, shiftKey }: KeyboardEvent): string[] {
  const name = shiftKey ? `shift+${key}` : key;
  return altKey ? [] : [`mod+${name}`, ...(ctrlKey ? [`ctrl+${name}`] : [])];
}

/** Whether a held key would go on to what a player must choose: a recycle, or another move. */
function isHeldTooLong(key: string, isOnTable: boolean, table: KlondikeTable): boolean {
  const presses = key === 'enter' && isOnTable;
  const turns = key === 's' || (presses && table.cursor.pile === 'stock');
  return turns ? table.view?.position.stock.length === 0 : presses || key === 'f' || key === 'h';
}

/** Acts on one of the table's own keys, and says whether it is one. */
function onTable(key: string, table: KlondikeTable, scene: Scene, services: Services): boolean {
  const { lifted, position } = scene.view;
  const chosen = lifted ?? table.cursor.card ?? pileOf(position, table.cursor.pile).up.at(-1);
  const cursor = cursorAfter(key, scene, table.cursor);
  if (cursor) table.focusOn(cursor);
  else if (key === 's') emit(table, 'pile-tap', { pile: 'stock' });
  else if (key === 'f' && chosen !== undefined) emit(table, 'card-send', { card: chosen });
  else if (key === 'escape') {
    table.cancelPress();
    emit(table, 'felt-tap', null);
    services.controller.send({ type: 'close-replay' });
  } else return false;
  return true;
}

export function onKey(event: KeyboardEvent, services: Services): void {
  const { controller, app } = services;
  const path = event.composedPath().filter((target) => target instanceof Element);
  const within = (selector: string): boolean => path.some((each) => each.matches(selector));
  const { table } = app;
  const isElsewhere = controller.state.sheet || within(`dialog, ${TEXT_FIELD}`);
  if (!table?.scene || isElsewhere || event.defaultPrevented) return;
  const key = nameOf(event);
  if (key.startsWith('arrow') && within('input, [role=slider]')) return;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const names = isShortcut ? shortcutsOf(key, event) : [key];
  const action = controller.host.actions.find(({ keys }) => keys?.some((n) => names.includes(n)));
  if (isShortcut && !action) return;
  if (isShortcut || !(event.repeat && isHeldTooLong(key, within('.felt'), table))) {
    if (action) runAction(services, action);
    else if (!onTable(key, table, table.scene, services)) return;
  }
  event.preventDefault();
}

/**
 * Acts on keys pressed anywhere but in a sheet or a text field. Enter and Space need nothing here,
 * as the cards are buttons.
 */
export const hearKeys = (services: Services): void =>
  addEventListener('keydown', (event) => onKey(event, services));
