// Which pile a point or a carried card is over. It is all arithmetic, so it costs no layout.
import type { Card } from '../engine/cards.ts';
import { COLUMNS, FOUNDATIONS, isColumn, type PileId } from '../engine/position.ts';
import { pileBox, type Box, type Point } from './layout.ts';
import type { Scene, Spot } from './scene.ts';

const overlap = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

export const isWithin = ({ x, y }: Point, box: Box): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/**
 * Where a card goes that is let go `by` so far from its place: the pile that it overlaps most, of
 * its own and those that take it. If none takes it, the pile that was tried, for a refusal.
 */
export function dropPile({ layout, spots, view }: Scene, card: Card, by: Point): PileId {
  const spot = spots.get(card) as Spot;
  const { width, height } = layout.card;
  const areaOn = (pile: PileId): number => {
    const box = pileBox(layout, pile);
    const reach = box.height + (isColumn(pile) ? height / 2 : 0);
    return (
      overlap(spot.x + by.x, width, box.x, box.width) * overlap(spot.y + by.y, height, box.y, reach)
    );
  };
  const most = (piles: readonly PileId[]): PileId =>
    piles.reduce((best, pile) => (areaOn(pile) > areaOn(best) ? pile : best), spot.pile);
  const legal: readonly PileId[] = view.targets.get(card) ?? [];
  const best = most(legal);
  return best === spot.pile ? most([...FOUNDATIONS, ...COLUMNS]) : best;
}

/** The column that a point on the felt lies straight below, if the lifted card may go there. */
export function columnAbove({ layout, view }: Scene, point: Point): PileId | undefined {
  const places = (view.lifted !== undefined && view.targets.get(view.lifted)) || [];
  return places
    .filter(isColumn)
    .find((pile) => isWithin(point, { ...pileBox(layout, pile), height: Infinity }));
}
