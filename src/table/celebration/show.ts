// What a win's show is: where each card is at each moment. It knows nothing of the page.
import { rankOf, type Card } from '../../engine/cards.ts';
import type { Point } from '../layout.ts';

/** A card on its foundation, by its middle. */
export type Home = Point & { readonly card: Card };

/** In pixels. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly cardWidth: number;
  /** Where the table starts, under the top strip. */
  readonly top: number;
  /** The height at the foot that the result's panel will take. */
  readonly panelHeight: number;
}

export interface Pose extends Point {
  /** In radians, clockwise. */
  readonly turn: number;
  readonly width: number;
  /** How far the card is turned over: 1 is face up, 0 is edge on, and -1 is face down. */
  readonly facing: number;
  /** A higher one lies on top. */
  readonly layer: number;
}

/** A card that has left the screen has no pose. */
export type Flight = (seconds: number) => Pose | undefined;

export interface Show {
  /** After this long, nothing moves. */
  readonly seconds: number;
  /** With this, cards leave trails. Those fade until so many seconds, and the later ones stay. */
  readonly trailsFadeUntil?: number;
  /** `order` is the card's place in leaving, from 0 for the first King. */
  flight(home: Home, order: number, stage: Stage): Flight;
}

/** When the result's panel rises, in seconds. */
export const PANEL_AT = 3;

export const inLeavingOrder = (homes: readonly Home[]): Home[] =>
  [...homes].sort((a, b) => rankOf(b.card) - rankOf(a.card) || a.x - b.x);

/** A card that waits, under all those that fly. */
export const atHome = ({ x, y, card }: Home, { cardWidth }: Stage): Pose => ({
  x,
  y,
  turn: 0,
  width: cardWidth,
  facing: 1,
  layer: rankOf(card) - 100,
});

/** Goes from 0 to 1 as `now` goes from `start` to `end`, with a soft start and stop. */
export function ease(now: number, start: number, end: number): number {
  const part = Math.min(1, Math.max(0, (now - start) / (end - start)));
  return part * part * part * (part * (part * 6 - 15) + 10);
}

export const mix = (from: number, to: number, part: number): number => from + (to - from) * part;
