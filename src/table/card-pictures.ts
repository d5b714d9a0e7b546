import { DECK, type Card } from '../engine/cards.ts';
import { isColumn, PILES } from '../engine/position.ts';
import { backImage } from './cards/show-side.ts';
import { stripToDraw } from './cards/look.ts';
import { dealtFlight, flightOf } from './flights.ts';
import { Hand } from './hand.ts';
import { isSamePoint, type Point } from './layout.ts';
import { flair, shake, slowness } from './motion.ts';
import { Picture, type Flight } from './picture.ts';
import { runOf, type Scene, type Spot } from './scene.ts';

/** A face deeper than this in a squared pile is never seen, even while those above it move. */
const SEEN_DEPTH = 3;
const FULL_STOCK = 24;
/** How far a pressed or lifted card rises, in card widths. */
const RISE = 0.08;
/** The share of a flight after which the card hides what it lands on. */
const COVERING = 0.55;
/** Faces that are not yet on the table are drawn this many at a time, with a pause between. */
const AHEAD = { cards: 6, ms: 60 };

/** The stock is dealt from, so it is stacked last. */
const STACKING = PILES.toReversed();

interface Journey {
  readonly picture: Picture;
  readonly flight: Flight;
  readonly to: Spot;
  /** A spare back, for this flight only. */
  readonly isLent?: boolean;
}

export const riseIn = ({ layout }: Scene): number => Math.round(layout.card.width * RISE);

const showsFace = ({ view }: Scene, { faceUp }: Spot): boolean => faceUp || !!view.open;
const isBuried = ({ stacked, depth }: Spot): boolean => stacked && depth > SEEN_DEPTH;

/**
 * The pictures of the cards, in one flat layer. They outlast moves and games, and take no input.
 * Each face is made ahead and waits unseen, and the backs are all alike, so a move parses
 * nothing and a back names no card. A picture is in its place as soon as a scene is shown, and an
 * animation only shows where it came from.
 */
export class CardPictures {
  readonly element = Object.assign(document.createElement('div'), { className: 'pictures' });
  private readonly faces: (Picture | undefined)[] = [];
  /** By card. The stock has one for each layer of its thickness. */
  private readonly backs: (Picture | undefined)[] = [];
  private readonly spareBacks: Picture[] = [];
  /** By card. Whatever moves gets a higher one than all others. */
  private readonly zs: number[] = [];
  private topZ = 0;
  private scene?: Scene;
  private hand?: Hand;
  /** Cards that are raised or carried, which the next scene puts back even if their pile is as it was. */
  private loose: readonly Spot[] = [];
  private wasCarried = false;
  /** When the cards in flight cover what they land on. */
  private coveredAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** Moves the pictures of the piles that have changed. All painting is left to `touchUp`. */
  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    const { dealKey, lifted, refusal } = scene.view;
    if (scene.look !== before?.look) this.element.style.backgroundImage = backImage(scene.look);
    const isDeal = dealKey !== before?.view.dealKey;
    const journeys = isDeal ? this.gather(scene, !!before) : this.move(scene, before);
    const held = this.hand?.run ?? [];
    this.loose = [...runOf(scene, lifted), ...held];
    this.wasCarried = false;
    for (const spot of this.loose)
      if (!(this.hand?.by && held.includes(spot))) this.faces[spot.card]?.put(spot, riseIn(scene));
    if (journeys.length > 0) this.fly(journeys);
    else if (scene.layout !== before?.layout || isDeal) this.dress(scene, true);
    if (before && refusal !== before.view.refusal)
      for (const { card } of runOf(scene, refusal?.card))
        shake(this.faceOf(scene, card).element, scene);
  }

  /** Repaints what a scene has covered or uncovered. It can wait until that scene is on screen. */
  readonly touchUp = (): void => {
    const { scene } = this;
    if (!scene) return;
    clearTimeout(this.timer);
    const wait = this.coveredAt - performance.now();
    this.dress(scene, wait <= 0);
    if (wait > 0) this.timer = setTimeout(this.touchUp, wait + 1);
    else if (this.drawAhead(scene)) this.timer = setTimeout(this.touchUp, AHEAD.ms);
  };

  /** Raises a card, with those on it, as it is pressed. */
  grip(card: Card): void {
    const { scene } = this;
    if (!scene) return;
    const run = runOf(scene, card);
    const pictures = run.map((spot) => this.faceOf(scene, spot.card));
    this.hand = new Hand(run, pictures, !scene.reducedMotion);
    this.loose = [...this.loose, ...run];
    this.hand.raise(riseIn(scene));
  }

  carry(by: Point): void {
    this.hand?.carry(by);
  }

  /** The cards stay where they are until the next scene, which may have a new place for them. */
  release(): void {
    this.wasCarried ||= !!this.hand?.by;
    this.hand?.open();
    this.hand = undefined;
  }

  private add(side: 'face' | 'back'): Picture {
    const picture = new Picture(side);
    this.element.append(picture.element);
    return picture;
  }

  private faceOf({ look }: Scene, card: Card, strip?: Spot['strip']): Picture {
    const face = (this.faces[card] ??= this.add('face'));
    if (!face.side) face.draw({ card, strip: stripToDraw(strip, look) }, look);
    return face;
  }

  private spareBack(): Picture {
    const free = this.spareBacks.findIndex((back) => !back.isFlying);
    return free < 0 ? this.add('back') : this.spareBacks.splice(free, 1)[0];
  }

  private dropBack(card: Card): void {
    const back = this.backs[card];
    back?.hide();
    if (back) this.spareBacks.push(back);
    this.backs[card] = undefined;
  }

  /** Shows the side of a card that is up, in its place. Gives its picture, unless it cannot be seen. */
  private place(scene: Scene, spot: Spot): Picture | undefined {
    const { card } = spot;
    let picture: Picture | undefined;
    if (showsFace(scene, spot)) {
      this.dropBack(card);
      // One that is being buried stays until the cards have landed on it.
      const stays = isSamePoint(spot, this.faces[card]?.place);
      if (stays || !isBuried(spot)) picture = this.faceOf(scene, card, spot.strip);
    } else if (spot.stacked) this.dropBack(card);
    else picture = this.backs[card] ??= this.spareBack();
    if (picture !== this.faces[card]) this.faces[card]?.hide();
    picture?.put(spot);
    picture?.stack(this.zs[card]);
    return picture;
  }

  /** Adds the flight of the side that a card turns away, or that it had before it was buried. */
  private leave(journeys: Journey[], flight: Flight, to: Spot, side?: Picture): void {
    const picture = side ?? this.spareBack();
    if (to.pile !== 'stock') picture.stack(this.zs[to.card]);
    journeys.push({
      picture,
      flight: { ...flight, turns: flight.turns && 'out' },
      to,
      isLent: !side,
    });
  }

  /** Lays out another game. A fresh one is dealt from the stock. One in mid-play is simply there. */
  private gather(scene: Scene, mayDeal: boolean): Journey[] {
    const isDealt = mayDeal && scene.view.position.stock.length === FULL_STOCK && flair(scene) > 0;
    const journeys: Journey[] = [];
    this.topZ = 0;
    for (const card of DECK) this.dropBack(card);
    for (const face of this.faces) face?.hide();
    for (const to of STACKING.flatMap((pile) => scene.piles[pile])) {
      this.zs[to.card] = ++this.topZ;
      const picture = this.place(scene, to);
      if (picture && isDealt && isColumn(to.pile))
        journeys.push({ picture, flight: dealtFlight(scene, to), to });
    }
    for (const { flight, to } of [...journeys]) if (flight.turns) this.leave(journeys, flight, to);
    return journeys;
  }

  /** Puts each card that has moved, and any on it, above all others. Gives those that changed pile. */
  private restack(spots: readonly Spot[], before: Scene): Spot[] {
    const moved: Spot[] = [];
    let disturbed: unknown;
    for (const spot of spots) {
      const was = before.spots.get(spot.card) as Spot;
      if (was.pile !== spot.pile) moved.push(spot);
      if (was.pile !== spot.pile || was.index !== spot.index || this.isLetGo(spot))
        disturbed = spot.pile;
      if (disturbed === spot.pile) this.zs[spot.card] = ++this.topZ;
    }
    return moved;
  }

  private isLetGo({ card }: Spot): boolean {
    return this.wasCarried && this.loose.some((spot) => spot.card === card);
  }

  private move(scene: Scene, before: Scene): Journey[] {
    const journeys: Journey[] = [];
    const spots = PILES.flatMap((pile) => {
      const isLoose = this.loose.some((spot) => spot.pile === pile);
      return isLoose || scene.piles[pile] !== before.piles[pile] ? scene.piles[pile] : [];
    });
    const moved = this.restack(spots, before);
    const carried = this.hand?.by ? this.hand.run : [];
    for (const to of spots) {
      const { card } = to;
      if (carried.some((spot) => spot.card === card)) continue;
      const was = before.spots.get(card) as Spot;
      const [hadFace, hasFace] = [showsFace(before, was), showsFace(scene, to)];
      const old = (hadFace ? this.faces : this.backs)[card];
      const isStill = isSamePoint(to, old?.place ?? was) && hadFace === hasFace;
      const seenAt = isStill ? undefined : old?.seenAt;
      const picture = this.place(scene, to);
      if (isStill || !(picture || seenAt) || slowness(scene) === 0) continue;
      const how = { moved, flips: hadFace !== hasFace, wasHeld: this.isLetGo(to) };
      const flight = flightOf(scene, to, seenAt ?? was, how);
      if (picture) journeys.push({ picture, flight, to });
      // A card from the middle of the stock had no back of its own.
      const hasOtherSide = flight.turns ? seenAt || !hadFace : !picture && !how.flips;
      if (hasOtherSide) this.leave(journeys, flight, to, hadFace ? old : undefined);
    }
    return journeys;
  }

  private fly(journeys: readonly Journey[]): void {
    const total = Math.max(...journeys.map(({ flight }) => flight.delay + flight.duration));
    for (const { picture, flight, to, isLent } of journeys) {
      picture.fly(flight, to, total);
      if (isLent) this.spareBacks.push(picture);
    }
    const arrivals = journeys.map(({ flight }) => flight.delay + flight.duration * COVERING);
    this.coveredAt = performance.now() + Math.max(...arrivals);
  }

  /** Draws each face whole, or as the strip that shows. Until `isLanded`, it only uncovers. */
  private dress(scene: Scene, isLanded: boolean): void {
    const { look, view } = scene;
    const carried = this.hand?.by && this.hand.run[0];
    for (const spot of scene.spots.values()) {
      const { card, pile, index, stacked } = spot;
      const face = this.faces[card];
      if (!face?.place) continue;
      const isBared = pile === carried?.pile && index === carried.index - 1;
      const strip = isBared ? undefined : stripToDraw(spot.strip, look);
      const waits = !isLanded && typeof strip === 'number' && face.side?.strip === undefined;
      face.draw({ card, strip: waits ? undefined : strip }, look);
      face.mark('veiled', !!view.open && !spot.faceUp);
      if (isLanded || !stacked) face.mark('stacked', stacked);
      if (isLanded && isBuried(spot)) face.hide();
    }
  }

  /** Draws a few of the faces that may be turned up later. Says whether there were any. */
  private drawAhead(scene: Scene): boolean {
    const { look } = scene;
    const unready = DECK.filter((card) => {
      const face = this.faces[card];
      return !face || (!face.place && !face.isDrawn({ card }, look));
    });
    for (const card of unready.slice(0, AHEAD.cards)) this.faceOf(scene, card).draw({ card }, look);
    for (const face of this.faces) face?.store();
    return unready.length > 0;
  }
}
