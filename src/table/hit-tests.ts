// Which pile a point or a carried card is over. It is all arithmetic, so it costs no layout.
import type { Card } from '../engine/cards.ts';
import { COLUMNS, FOUNDATIONS, isColumn, PILES, type PileId } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import { boxAround, type Box, type Point } from './layout.ts';
import { pileBox, placesFor, type Scene, type Spot } from './scene.ts';

const overlap = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

export const isWithin = ({ x, y }: Point, box: Box): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The pile at a point, and the card there if that is face up. Nothing for the felt. */
export function tapAt(scene: Scene, point: Point): Tap | undefined {
  const pile = PILES.find((each) => isWithin(point, pileBox(scene, each)));
  if (!pile) return undefined;
  const spot = scene.piles[pile].findLast((each) => isWithin(point, boxAround(scene.layout, each)));
  return { pile, card: spot?.faceUp ? spot.card : undefined };
}

/**
 * Where a card goes that is let go `by` so far from its place: the pile that it overlaps most, of
 * its own and those that take it. If none takes it, the pile that was tried, for a refusal.
 */
export function dropPile(scene: Scene, card: Card, by: Point): PileId {
  const spot = scene.spots.get(card) as Spot;
  const { width, height } = scene.layout.card;
  const areaOn = (pile: PileId): number => {
    const box = pileBox(scene, pile);
    const reach = box.height + (isColumn(pile) ? height / 2 : 0);
    return (
      overlap(spot.x + by.x, width, box.x, box.width) * overlap(spot.y + by.y, height, box.y, reach)
    );
  };
  const most = (piles: readonly PileId[]): PileId =>
    piles.reduce((best, pile) => (areaOn(pile) > areaOn(best) ? pile : best), spot.pile);
  const best = most(placesFor(scene, card));
  return best === spot.pile ? most([...FOUNDATIONS, ...COLUMNS]) : best;
}

/** The column that a point on the felt lies straight below, if the lifted card may go there. */
export function columnAbove(scene: Scene, point: Point): PileId | undefined {
  return placesFor(scene, scene.view.lifted)
    .filter(isColumn)
    .find((pile) => isWithin(point, { ...pileBox(scene, pile), height: Infinity }));
}
