import { rankOf, type Card } from '../../engine/cards.ts';
import { isColumn, isFoundation, pileIndex } from '../../engine/position.ts';
import { SEEN_DEPTH, type Scene, type Spot } from './scene.ts';

const EASE = 'cubic-bezier(.25,.7,.3,1)';
const MS = { move: 180, flip: 260, reduced: 70, deal: 20, trail: 10, turn: 35, autoPlay: 80 };
const FLYING_Z = 200;

interface Flight {
  readonly from: Spot;
  readonly to: Spot;
  readonly delay: number;
}

/** Each picture's latest flight. */
const flights = new WeakMap<Element, Animation>();

const pictureAt = (scene: Scene, { pile, index }: Spot): HTMLElement | null =>
  scene.pile(pile).cardElements[index].querySelector('playing-card');

/** Turns a picture over, showing a copy of its other side for the first half. */
function flip(
  scene: Scene,
  card: Card,
  picture: HTMLElement,
  shift: string,
  timing: EffectTiming,
): Animation {
  const turned = (at: string, degrees: number): string =>
    `${at} perspective(${scene.layout.card.width * 6}px) rotateY(${degrees}deg)`;
  const home = 'translate(0,0)';
  const other = document.createElement('playing-card');
  other.look = scene.look;
  other.card = scene.spots.get(card)?.faceUp ? undefined : card;
  other.style.zIndex = picture.style.zIndex;
  picture.after(other);
  const leaving = other.animate(
    { transform: [turned(shift, 0), turned(home, -180)] },
    { ...timing, fill: 'both' },
  );
  leaving.onfinish = () => other.remove();
  return picture.animate({ transform: [turned(shift, 180), turned(home, 0)] }, timing);
}

function fly(scene: Scene, card: Card, { from, to, delay }: Flight): void {
  const picture = pictureAt(scene, to);
  if (!picture) return;
  const sides = picture.parentElement?.children ?? [];
  while (sides.length > 1) sides[1].remove();
  const flips = from.faceUp !== to.faceUp && !scene.reducedMotion;
  const timing = scene.reducedMotion
    ? { duration: MS.reduced, delay: 0 }
    : { duration: flips ? MS.flip : MS.move, delay, easing: EASE, fill: 'backwards' as const };
  const shift = `translate(${from.x - to.x}px,${from.y - to.y}px)`;
  // Set, not animated: an animation of z-index would need the main thread for every frame.
  if (from.pile !== to.pile || from.dropped) picture.style.zIndex = String(FLYING_Z + to.index);
  const flight = flips
    ? flip(scene, card, picture, shift, timing)
    : picture.animate({ transform: [shift, 'none'] }, timing);
  flights.set(picture, flight);
  flight.onfinish = () => {
    if (flights.get(picture) === flight) picture.style.zIndex = '';
  };
}

/** Spreads out cards that move together, so that the eye can follow each. */
function delayOf(card: Card, from: Spot, to: Spot, moved: readonly Card[], scene: Scene): number {
  if (from.pile === to.pile || from.dropped) return 0;
  const companions = moved.filter((other) => {
    const { pile = to.pile } = scene.spots.get(other) ?? {};
    return isFoundation(to.pile) ? isFoundation(pile) : pile === to.pile;
  });
  if (isFoundation(to.pile)) {
    const earlier = companions.filter((other) => rankOf(other) < rankOf(card)).length;
    return Math.min(earlier, 8) * MS.autoPlay;
  }
  const behind = Math.max(companions.length - 1 - to.depth, 0);
  return isColumn(to.pile) ? behind * MS.trail : Math.min(behind, 2) * MS.turn;
}

/** Moves each card from where it was drawn to where it now lies. The page is already final. */
export function animateChange(before: ReadonlyMap<Card, Spot>, scene: Scene): void {
  const moved = [...scene.spots].flatMap(([card, to]) =>
    before.get(card)?.pile === to.pile ? [] : card,
  );
  for (const [card, to] of scene.spots) {
    const from = before.get(card) ?? to;
    const isStill = from.x === to.x && from.y === to.y && from.faceUp === to.faceUp;
    const isUnseen = [from, to].every((spot) => !isColumn(spot.pile) && spot.depth > SEEN_DEPTH);
    if (isStill || isUnseen) continue;
    fly(scene, card, { from, to, delay: delayOf(card, from, to, moved, scene) });
  }
}

/** Deals the columns from the stock, row by row. */
export function animateDeal(scene: Scene): void {
  const { x, y } = scene.layout.piles.stock;
  for (const [card, to] of scene.spots) {
    if (!isColumn(to.pile)) continue;
    const delay = (Math.min(to.index, 6) * 3 + pileIndex(to.pile)) * MS.deal;
    fly(scene, card, { from: { ...to, x, y, pile: 'stock', faceUp: false }, to, delay });
  }
}

/** Shakes a card with those on it, or else the stock. */
export function shake(scene: Scene, card: Card | undefined): void {
  const spot = card === undefined ? undefined : scene.spots.get(card);
  const shaken = spot
    ? scene
        .pile(spot.pile)
        .cardElements.slice(spot.index)
        .map((each) => each.firstElementChild)
    : [scene.pile('stock')];
  const keyframes = scene.reducedMotion
    ? { opacity: [1, 0.6, 1] }
    : { transform: [0, -5, 5, -3, 2, 0].map((x) => `translateX(${x}px)`) };
  for (const element of shaken) element?.animate(keyframes, MS.flip);
}
