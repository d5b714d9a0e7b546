import { DECK, rankOf, type Card } from '../engine/cards.ts';
import { isColumn, isFoundation, pileIndex, type PileId } from '../engine/position.ts';
import { backImage, prepareSides } from './cards/show-side.ts';
import { isSamePoint, type Point } from './layout.ts';
import { Picture, type Drawing, type Flight, type Mark } from './picture.ts';
import { runOf, type Scene, type Spot } from './scene.ts';
import { slowness } from './table-view.ts';

const MS = { move: 180, flip: 260, reduced: 70, deal: 20, trail: 10, turn: 35, autoPlay: 80 };
/** A card deeper than this in a squared pile is never seen, even while those above it move. */
const SEEN_DEPTH = 3;
const FULL_STOCK = 24;
/** How far a pressed or lifted card rises, in card widths. */
const RISE = 0.06;
/** Above the piles' own marks, which are above every other picture. */
const DRAGGED_Z = 2_000_000;
/** The share of its distance behind the card above that each card of a run keeps after a frame. */
const TRAIL = 0.3;

/** The cards under a pointer. */
interface Hand {
  readonly run: readonly Card[];
  /** How far the pointer has carried them, once it has begun to. */
  by?: Point;
  /** How far each has been drawn from its place. */
  readonly shifts: Point[];
}

const isSeen = ({ stacked, depth }: Spot): boolean => !stacked || depth <= SEEN_DEPTH;

function marksOf(scene: Scene, hand: Hand | undefined): Map<Card | undefined, Mark> {
  const { lastMove, highlights = [], lifted, position } = scene.view;
  const marks = new Map<Card | undefined, Mark>();
  if (lastMove?.kind === 'card') marks.set(lastMove.card, 'last');
  else if (lastMove?.kind === 'turn') marks.set(position.waste.at(-1), 'last');
  else if (lastMove) marks.set(position.stock.at(0), 'last');
  for (const { card, tone } of highlights) marks.set(card, tone);
  for (const card of runOf(scene, lifted)) marks.set(card, 'lifted');
  if (hand?.by) for (const card of hand.run) marks.set(card, 'dragged');
  return marks;
}

function drawingOf(scene: Scene, card: Card, spot: Spot, mark?: Mark): Drawing {
  const { open = false } = scene.view;
  return {
    card: spot.faceUp || open ? card : undefined,
    fanned: spot.fanned,
    mark,
    look: scene.look,
    stacked: spot.stacked,
    veiled: open && !spot.faceUp,
  };
}

/** Spreads out cards that move together, so that the eye can follow each. */
function delayOf(card: Card, to: Spot, moved: ReadonlyMap<Card, PileId>): number {
  if (!moved.has(card)) return 0;
  if (isFoundation(to.pile)) {
    const earlier = [...moved].filter(
      ([other, pile]) => isFoundation(pile) && rankOf(other) < rankOf(card),
    );
    return Math.min(earlier.length, 8) * MS.autoPlay;
  }
  const companions = [...moved.values()].filter((pile) => pile === to.pile);
  const behind = Math.max(companions.length - 1 - to.depth, 0);
  return isColumn(to.pile) ? behind * MS.trail : Math.min(behind, 2) * MS.turn;
}

function flightOf(scene: Scene, card: Card, from: Spot, delay: number): Flight {
  if (scene.reducedMotion) return { from, delay: 0, duration: MS.reduced };
  const flips = from.faceUp !== scene.spots.get(card)?.faceUp && !scene.view.open;
  return {
    from,
    delay: delay * slowness(scene),
    duration: (flips ? MS.flip : MS.move) * slowness(scene),
    otherSide: flips ? drawingOf(scene, card, from) : undefined,
  };
}

/** The columns are dealt from the stock, row by row. A game in mid-play is simply there. */
function dealOf(scene: Scene): Map<Card, Flight> {
  const { x, y } = scene.layout.piles.stock;
  const flights = new Map<Card, Flight>();
  const isFresh = scene.view.position.stock.length === FULL_STOCK;
  for (const [card, to] of isFresh ? scene.spots : []) {
    if (!isColumn(to.pile)) continue;
    const delay = (Math.min(to.index, 6) * 3 + pileIndex(to.pile)) * MS.deal;
    flights.set(card, flightOf(scene, card, { ...to, x, y, faceUp: false, stacked: true }, delay));
  }
  return flights;
}

/**
 * The 52 pictures, in one flat layer. They outlast moves and games, and take no input. Each is
 * final as soon as a scene is shown, and an animation only shows where it came from.
 */
export class CardPictures {
  readonly element = document.createElement('div');
  private readonly all = DECK.map(() => new Picture());
  /** By card. They are handed out in the order of the deal, so a picture's place names no card. */
  private pictures: Picture[] = [];
  private scene?: Scene;
  private hand?: Hand;
  /** Cards that were just let go, which pass over the others on their way home. */
  private letGo: readonly Card[] = [];
  private topZ = 0;
  private frame = 0;

  constructor() {
    this.element.className = 'pictures';
    this.element.ariaHidden = 'true';
    this.element.append(...this.all.map(({ element }) => element));
  }

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    const { dealKey, position, refusal } = scene.view;
    const isDeal = dealKey !== before?.view.dealKey;
    if (isDeal) this.handOut(scene);
    if (scene.look !== before?.look) this.showBack();
    if (isDeal || scene.look !== before.look) prepareSides(scene.look, position.rules.draw > 1);
    const moves = this.arrange(scene, isDeal ? undefined : before);
    this.letGo = [];
    if (!before) return;
    if (slowness(scene) > 0) this.fly(isDeal ? dealOf(scene) : moves);
    if (refusal && refusal !== before.view.refusal) this.shake(scene, refusal.card);
  }

  /** Raises a card, with those on it, as it is pressed. */
  grip(card: Card): void {
    const { scene } = this;
    if (!scene) return;
    this.hand = { run: runOf(scene, card), shifts: [] };
    for (const each of this.hand.run)
      this.pictures[each].put(scene.spots.get(each) as Spot, scene.layout.card.width * RISE);
  }

  /** Carries the gripped cards. Only the next frame writes to the page. */
  carry(by: Point): void {
    const { hand } = this;
    if (!hand) return;
    const isFirst = !hand.by;
    hand.by = by;
    if (isFirst) hand.run.forEach((card, index) => this.setZ(card, DRAGGED_Z + index));
    this.frame ||= requestAnimationFrame(() => this.drawHand());
  }

  /** The cards stay where they are until the next scene, which may have a new place for them. */
  release(): void {
    if (this.hand?.by) this.letGo = this.hand.run;
    this.hand = undefined;
  }

  private drawHand(): void {
    this.frame = 0;
    const { hand, scene } = this;
    if (!hand?.by || !scene) return;
    const { by, shifts } = hand;
    hand.run.forEach((card, index) => {
      const [ahead, last] = [shifts[index - 1] ?? by, shifts[index] ?? by];
      const lag = index === 0 || scene.reducedMotion ? 0 : TRAIL;
      const [x, y] = [ahead.x + (last.x - ahead.x) * lag, ahead.y + (last.y - ahead.y) * lag];
      shifts[index] = { x, y };
      const home = scene.spots.get(card) as Spot;
      this.pictures[card].put({ x: home.x + x, y: home.y + y });
    });
    const isTrailing = shifts.some(({ x, y }) => Math.hypot(x - by.x, y - by.y) > 0.3);
    if (isTrailing) this.frame = requestAnimationFrame(() => this.drawHand());
  }

  private readonly showBack = (): void => {
    if (this.scene) this.element.style.backgroundImage = backImage(this.scene.look, this.showBack);
  };

  private handOut({ spots }: Scene): void {
    [...spots.keys()].forEach((card, index) => (this.pictures[card] = this.all[index]));
    this.topZ = 0;
    for (const picture of this.all) picture.land();
  }

  private setZ(card: Card, z: number): void {
    this.pictures[card].element.style.zIndex = String(z);
  }

  /** Puts each card that has moved, and any on it, above all others. Gives those that changed pile. */
  private restack(scene: Scene, before: Scene | undefined): Map<Card, PileId> {
    const moved = new Map<Card, PileId>();
    let disturbed: PileId | undefined;
    for (const [card, { pile, index }] of scene.spots) {
      const was = before?.spots.get(card);
      if (was?.pile !== pile) moved.set(card, pile);
      if (was?.pile !== pile || was.index !== index || this.letGo.includes(card)) disturbed = pile;
      if (disturbed === pile) this.setZ(card, ++this.topZ);
    }
    return moved;
  }

  /** Draws each card and puts it in its place. Gives the flights that would show the change. */
  private arrange(scene: Scene, before: Scene | undefined): Map<Card, Flight> {
    const moved = this.restack(scene, before);
    const marks = marksOf(scene, this.hand);
    const flights = new Map<Card, Flight>();
    for (const [card, to] of scene.spots) {
      const [picture, mark, was] = [this.pictures[card], marks.get(card), before?.spots.get(card)];
      picture.draw(isSeen(to) ? drawingOf(scene, card, to, mark) : undefined);
      if (mark === 'dragged') continue;
      const isStill = isSamePoint(to, picture.place) && was?.faceUp === to.faceUp;
      const from = isStill ? undefined : picture.seenAt;
      const isRaised = mark === 'lifted' || this.hand?.run.includes(card);
      picture.put(to, isRaised ? scene.layout.card.width * RISE : 0);
      if (!was || !from || !(isColumn(to.pile) || to.depth <= SEEN_DEPTH)) continue;
      const delay = this.letGo.includes(card) ? 0 : delayOf(card, to, moved);
      flights.set(card, flightOf(scene, card, { ...was, x: from.x, y: from.y }, delay));
    }
    return flights;
  }

  private fly(flights: ReadonlyMap<Card, Flight>): void {
    const total = Math.max(...[...flights.values()].map(({ delay, duration }) => delay + duration));
    for (const [card, flight] of flights) this.pictures[card].fly(flight, total);
  }

  /** Shakes a card with those on it, or else the stock. */
  private shake(scene: Scene, card: Card | undefined): void {
    const run = runOf(scene, card).map((each) => this.pictures[each].element);
    const keyframes = scene.reducedMotion
      ? { opacity: [1, 0.6, 1] }
      : { translate: [0, -5, 5, -3, 2, 0].map((x) => `${x}px`) };
    for (const element of run.length > 0 ? run : [scene.pile('stock')])
      element.animate(keyframes, MS.flip);
  }
}
