import { COLUMNS, isColumn, pileOf, PILES, type PileId } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import type { Scene } from './scene.ts';

/** Where the keyboard is: a pile, and a card in it unless it is the top one. */
export type Cursor = Tap;

/** The next pile in reading order: stock, waste and foundations as they lie, then the columns. */
function beside({ layout }: Scene, pile: PileId, by: number): Cursor {
  const row = PILES.filter((id) => !isColumn(id));
  const order = [...row.sort((a, b) => layout.piles[a].x - layout.piles[b].x), ...COLUMNS];
  return { pile: order[(order.indexOf(pile) + by + order.length) % order.length] };
}

/** The nearest pile in the other row. */
function across({ layout }: Scene, pile: PileId): Cursor {
  const distance = (id: PileId): number => Math.abs(layout.piles[id].x - layout.piles[pile].x);
  const others = PILES.filter((id) => isColumn(id) !== isColumn(pile));
  return { pile: others.sort((a, b) => distance(a) - distance(b))[0] };
}

/** Along a run, and from its end to the other row if that lies this way. */
function along(scene: Scene, cursor: Cursor, by: number): Cursor {
  const { pile, card } = cursor;
  const towardsRow = scene.settings.layout === 'bottom' ? 1 : -1;
  if (!isColumn(pile)) return by === towardsRow ? cursor : across(scene, pile);
  const { up } = pileOf(scene.view.position, pile);
  const index = (card === undefined ? up.length - 1 : up.indexOf(card)) + by;
  if (index >= 0 && index < up.length) return { pile, card: up[index] };
  return by === towardsRow ? across(scene, pile) : cursor;
}

/** Where a key, in lower case, takes the cursor, if it is one that moves it. */
export function cursorAfter(key: string, scene: Scene, cursor: Cursor): Cursor | undefined {
  if (/^[1-7]$/.test(key)) return { pile: COLUMNS[Number(key) - 1] };
  const steps: Partial<Record<string, () => Cursor>> = {
    arrowleft: () => beside(scene, cursor.pile, -1),
    arrowright: () => beside(scene, cursor.pile, 1),
    arrowup: () => along(scene, cursor, -1),
    arrowdown: () => along(scene, cursor, 1),
    w: () => ({ pile: 'waste' }),
  };
  return steps[key]?.();
}
