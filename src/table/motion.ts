// How long the table's movements take, for the pictures to fly by and for sound to keep time with.
import { rankOf, type Card } from '../engine/cards.ts';
import type { Appearance } from './table-view.ts';

export const MS = {
  move: 270,
  flip: 300,
  reduced: 70,
  /** A card that is turned up waits for the one that covered it to get clear. */
  uncover: 70,
  // From one card to the next: of a deal, a run, a turn of the stock, and of those going up.
  deal: 22,
  trail: 14,
  turn: 40,
  up: 90,
};

/** The share of a flight after which the card is there. In the rest, it settles. */
export const ARRIVAL = 0.75;

const SLOWNESS = { slow: 1.8, normal: 1, fast: 0.55, instant: 0 };

/** What the usual length of an animation is multiplied by. */
export const slowness = ({ settings }: Appearance): number => SLOWNESS[settings.speed];

/** The same for whatever Reduce Animations leaves out. */
export const flair = (appearance: Appearance): number =>
  appearance.reducedMotion ? 0 : slowness(appearance);

/** Cards that go up together leave in order of rank. This is how long one of them waits. */
export const waitToGoUp = (card: Card, all: readonly Card[]): number =>
  Math.min(all.filter((other) => rankOf(other) < rankOf(card)).length, 8) * MS.up;

/** Says no. */
export function shake(element: Element, { reducedMotion }: Appearance): void {
  const keyframes = reducedMotion
    ? { opacity: [1, 0.6, 1] }
    : { translate: [0, -5, 5, -3, 2, 0].map((x) => `${x}px`) };
  element.animate(keyframes, MS.flip);
}
