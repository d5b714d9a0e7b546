import type { Card } from '../engine/cards.ts';
import { targetsOf } from '../engine/moves.ts';
import { isColumn, pileIndex, pileOf, PILES } from '../engine/position.ts';
import type { PileId, Position } from '../engine/position.ts';
import { indexSize, lookFor, type CardLook } from './cards/look.ts';
import type { Side } from './cards/sides.ts';
import { boxAround, cardWidthIn, isSamePoint, layOut, pointsIn } from './layout.ts';
import type { Box, Layout, Point, Room } from './layout.ts';
import type { Appearance, TableView } from './table-view.ts';

/** Where a card lies. */
export interface Spot extends Point, Pick<Side, 'strip'> {
  readonly card: Card;
  readonly pile: PileId;
  /** From the bottom of the pile. */
  readonly index: number;
  /** How many cards lie on it. */
  readonly depth: number;
  readonly faceUp: boolean;
  /** Lies exactly on the card below, which casts the shadow for both. */
  readonly stacked: boolean;
}

/** A view with every card given its place, for pictures, gestures and keys to work on. */
export interface Scene extends Appearance {
  readonly view: TableView;
  readonly layout: Layout;
  readonly look: CardLook;
  /** Each from its bottom card up. A pile that has not changed keeps its array from the last scene. */
  readonly piles: Readonly<Record<PileId, readonly Spot[]>>;
  readonly spots: ReadonlyMap<Card, Spot>;
}

function spotsIn(layout: Layout, position: Position, pile: PileId): Spot[] {
  const { down, up } = pileOf(position, pile);
  const points = pointsIn(layout, position, pile);
  return points.map(({ x, y }, index) => {
    const faceUp = index >= down.length;
    const above = points.at(index + 1) ?? { x, y };
    const top = above.y > y ? (above.y - y) / layout.card.width : undefined;
    return {
      card: faceUp ? up[index - down.length] : down[index],
      x,
      y,
      pile,
      index,
      depth: points.length - 1 - index,
      faceUp,
      stacked: isSamePoint({ x, y }, points[index - 1]),
      strip: above.x > x ? 'left' : top,
    };
  });
}

/** A move makes new lists only for the piles that it changes. */
function listOf(position: Position, pile: PileId): unknown {
  if (pile === 'stock' || pile === 'waste') return position[pile];
  return (isColumn(pile) ? position.columns : position.foundations)[pileIndex(pile)];
}

/** Places a view's cards. Given the scene before it, in the same room, it places only changed piles. */
export function sceneOf(
  view: TableView,
  appearance: Appearance,
  room: Room,
  before?: Scene,
): Scene {
  const { settings } = appearance;
  const { position, open } = view;
  const { draw } = position.rules;
  const isAlike = before?.view.position.rules.draw === draw && before.view.open === open;
  const kept = isAlike ? before : undefined;
  const look = kept?.look ?? lookFor(settings, cardWidthIn(room));
  const layout =
    kept?.layout ??
    layOut(room, {
      index: indexSize(look.face),
      atBottom: settings.layout === 'bottom',
      leftHanded: settings.leftHanded,
      isOpen: !!open,
      draw,
    });
  const piles = { ...kept?.piles } as Record<PileId, readonly Spot[]>;
  const spots = new Map(kept?.spots);
  for (const pile of PILES) {
    if (kept && listOf(kept.view.position, pile) === listOf(position, pile)) continue;
    piles[pile] = spotsIn(layout, position, pile);
    for (const spot of piles[pile]) spots.set(spot.card, spot);
  }
  return { ...appearance, view, layout, look, piles, spots };
}

/** A face-up card with those that lie on it. */
export function runOf({ spots, piles }: Scene, card: Card | undefined): readonly Spot[] {
  const spot = card === undefined ? undefined : spots.get(card);
  return spot?.faceUp ? piles[spot.pile].slice(spot.index) : [];
}

/** The box that a pile's slot and cards cover. */
export const pileBox = ({ layout, piles }: Scene, pile: PileId): Box =>
  boxAround(layout, layout.piles[pile], piles[pile].at(-1));

/** Whether a card can be picked up now, even if it has nowhere to go. */
export function isMovable({ spots, view }: Scene, card: Card | undefined): card is Card {
  const spot = card === undefined ? undefined : spots.get(card);
  return view.isInPlay && !!spot?.faceUp && (spot.depth === 0 || isColumn(spot.pile));
}

/** The piles that would take a card now. */
export const placesFor = (scene: Scene, card: Card | undefined): readonly PileId[] =>
  isMovable(scene, card) ? targetsOf(scene.view.position, card) : [];
