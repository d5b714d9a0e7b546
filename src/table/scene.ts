import type { Card } from '../engine/cards.ts';
import { pileOf, PILES, type PileId, type Position } from '../engine/position.ts';
import { indexSize, lookFor, type CardLook } from './cards/look.ts';
import { isSamePoint, layOut, usualCardWidth } from './layout.ts';
import type { Layout, Point, Room } from './layout.ts';
import type { Appearance, TableView } from './table-view.ts';

/** Where a card lies. */
export interface Spot extends Point {
  readonly pile: PileId;
  /** From the bottom of the pile. */
  readonly index: number;
  /** How many cards lie on it. */
  readonly depth: number;
  readonly faceUp: boolean;
  /** Lies exactly on the card below, which casts the shadow for both. */
  readonly stacked: boolean;
  /** Covered from the side, as in the Draw 3 fan. */
  readonly fanned: boolean;
}

/** A view with every card given its place, for pictures, gestures and keys to work on. */
export interface Scene extends Appearance {
  readonly view: TableView;
  readonly layout: Layout;
  readonly look: CardLook;
  /** Pile by pile, each from its bottom card up. */
  readonly spots: ReadonlyMap<Card, Spot>;
  pile(id: PileId): HTMLElement;
}

function spotsOf(position: Position, layout: Layout): Map<Card, Spot> {
  const spots = new Map<Card, Spot>();
  for (const pile of PILES) {
    const { down, up } = pileOf(position, pile);
    const points = layout.piles[pile].cards;
    points.forEach((point, index) => {
      const faceUp = index >= down.length;
      spots.set(faceUp ? up[index - down.length] : down[index], {
        x: point.x,
        y: point.y,
        pile,
        index,
        depth: points.length - 1 - index,
        faceUp,
        stacked: isSamePoint(point, points[index - 1]),
        fanned: points[index + 1]?.x > point.x,
      });
    });
  }
  return spots;
}

export function sceneOf(
  view: TableView,
  appearance: Appearance,
  room: Room,
  pile: Scene['pile'],
): Scene {
  const { settings } = appearance;
  const look = lookFor(settings, usualCardWidth(room));
  const layout = layOut(view.position, room, {
    index: indexSize(look.face),
    atBottom: settings.layout === 'bottom',
    leftHanded: settings.leftHanded,
    isOpen: !!view.open,
  });
  return { ...appearance, view, layout, look, spots: spotsOf(view.position, layout), pile };
}

/** A face-up card with those that lie on it. */
export function runOf({ spots, view }: Scene, card: Card | undefined): readonly Card[] {
  const spot = card === undefined ? undefined : spots.get(card);
  return spot?.faceUp ? pileOf(view.position, spot.pile).up.slice(-1 - spot.depth) : [];
}
