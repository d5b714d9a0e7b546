import type { Card } from '../engine/cards.ts';
import type { PileId } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import { emit } from '../ui/events.ts';
import { isRepeat } from '../ui/repeats.ts';
import type { CardPictures } from './card-pictures.ts';
import { CardPile } from './card-pile.ts';
import type { Drag } from './glows.ts';
import { columnAbove, dropPile, isWithin, tapAt } from './hit-tests.ts';
import { boxAround, type Box, type Point } from './layout.ts';
import { isMovable, pileBox, placesFor, type Scene } from './scene.ts';

/** A card follows a pointer that has moved this far. */
const DRAG_PX = 4;
/** A press that stays this near to where it began is a tap, even if it slips off its card. */
const SHAKE_PX = 20;

/** What gestures need of the table. */
export interface GestureHost extends HTMLElement {
  readonly scene?: Scene;
  /** A tap moves the keyboard's cursor too, as a touch focuses nothing. */
  follow(tap: Tap): void;
  requestUpdate(): void;
}

interface Press {
  readonly pointerId: number;
  readonly isMouse: boolean;
  /** Nothing for the felt. */
  readonly tap?: Tap;
  /** The pressed card, while this press holds it. Only one press at a time holds a card. */
  card?: Card;
  /** In the viewport. */
  readonly start: Point;
  /** The table's corner in the viewport. */
  readonly origin: Point;
  /** The card or pile that was pressed, on the table. */
  readonly home?: Box;
  by: Point;
  /** The pile that the card is over, once it is dragged. */
  over?: PileId;
  /** Whether the pointer has been away from what it pressed. */
  hasLeft: boolean;
}

/** What a tap came to, which decides what a quick second one may do. */
interface LastTap {
  readonly position: unknown;
  readonly pile?: PileId;
  readonly wasRepeat: boolean;
}

function homeOf(scene: Scene, { pile, card }: Tap): Box {
  const spot = card === undefined ? undefined : scene.spots.get(card);
  return spot ? boxAround(scene.layout, spot) : pileBox(scene, pile);
}

const pointOf = ({ start, origin, by }: Pick<Press, 'start' | 'origin' | 'by'>): Point => ({
  x: start.x - origin.x + by.x,
  y: start.y - origin.y + by.y,
});

const tapOf = (event: Event): Tap | undefined =>
  event
    .composedPath()
    .find((target) => target instanceof CardPile)
    ?.tapOf(event);

/** Whether an event is the table's own, and not that of something in its dock. */
const isOnTable = (event: Event): boolean =>
  event.composedPath().some((target) => (target as Element).classList?.contains('felt'));

/**
 * Turns presses by touch, mouse or pen into taps and drops: one gesture, one event. Each finger is
 * followed on its own, so taps may overlap, and a finger that only rests does nothing.
 */
export class Gestures {
  /** The earliest first. */
  private presses: Press[] = [];
  private lastTap?: LastTap;
  private swallowsClick = false;

  constructor(
    private readonly host: GestureHost,
    private readonly pictures: CardPictures,
  ) {
    host.addEventListener('pointerdown', (event) => this.begin(event));
    host.addEventListener('pointermove', (event) => this.move(event));
    host.addEventListener('pointerup', (event) => this.end(event));
    host.addEventListener('pointercancel', (event) =>
      this.drop((press) => press.pointerId === event.pointerId),
    );
    host.addEventListener('lostpointercapture', (event) => {
      // A touch is first captured by what it pressed, which loses it when the table takes over.
      if (event.composedPath()[0] === host)
        this.drop((press) => press.pointerId === event.pointerId);
    });
    host.addEventListener('contextmenu', (event) => this.rightClick(event));
    host.addEventListener('click', (event) => this.click(event), { capture: true });
    // The browser then looks for no gesture of its own in a touch on a card, which spares hit tests.
    host.addEventListener('touchstart', (event) => {
      if (this.presses.at(-1)?.tap && event.cancelable) event.preventDefault();
    });
    // No mouse events follow a touch, so none can land on what the tap has brought up.
    host.addEventListener('touchend', (event) => {
      if (this.swallowsClick && event.cancelable) event.preventDefault();
      this.swallowsClick = false;
    });
  }

  get drag(): Drag | undefined {
    const { card, over } = this.presses.find((press) => press.card !== undefined) ?? {};
    return card !== undefined && over ? { card, over } : undefined;
  }

  /** Ends every press. Cards that one carried slide back, unless the next view moves them. */
  cancel(): void {
    this.drop(() => true);
  }

  /** Cards have moved. A press can go on only as a tap, and only if what it pressed is still there. */
  review(): void {
    const { scene } = this.host;
    this.drop((press) => {
      const now = scene && tapAt(scene, pointOf(press));
      return !!press.over || now?.pile !== press.tap?.pile || now?.card !== press.tap?.card;
    });
    for (const press of this.presses) this.letGo(press);
  }

  private drop(isOver: (press: Press) => boolean): void {
    for (const press of this.presses.filter(isOver)) {
      this.presses = this.presses.filter((other) => other !== press);
      this.swallowsClick = true;
      this.letGo(press);
    }
  }

  private letGo(press: Press): void {
    if (press.card === undefined) return;
    press.card = press.over = undefined;
    this.pictures.release();
    this.host.requestUpdate();
  }

  private begin(event: PointerEvent): void {
    // A first finger or a mouse shows that any earlier press has ended unheard.
    if (event.isPrimary) this.cancel();
    this.swallowsClick = false;
    const { scene } = this.host;
    const isCarrying = this.presses.some(({ over, hasLeft }) => over && hasLeft);
    if (!scene || isCarrying || event.button !== 0 || !isOnTable(event)) return;
    const start = { x: event.clientX, y: event.clientY };
    const where = { start, origin: this.host.getBoundingClientRect(), by: { x: 0, y: 0 } };
    const tap = tapAt(scene, pointOf(where));
    if (!tap && this.presses.length > 0) return;
    this.drop((press) => !press.tap);
    for (const press of this.presses) this.letGo(press);
    const card = isMovable(scene, tap?.card) ? tap.card : undefined;
    this.presses.push({
      ...where,
      pointerId: event.pointerId,
      isMouse: event.pointerType === 'mouse',
      tap,
      card,
      home: tap && homeOf(scene, tap),
      hasLeft: false,
    });
    if (card !== undefined) this.pictures.grip(card);
  }

  private track(event: PointerEvent): Press | undefined {
    const press = this.presses.find(({ pointerId }) => pointerId === event.pointerId);
    if (!press) return undefined;
    press.by = { x: event.clientX - press.start.x, y: event.clientY - press.start.y };
    const isFar = Math.hypot(press.by.x, press.by.y) > SHAKE_PX;
    if (isFar && !(press.home && isWithin(pointOf(press), press.home))) press.hasLeft = true;
    return press;
  }

  private move(event: PointerEvent): void {
    const [press, { scene }] = [this.track(event), this.host];
    // The button was let go somewhere that sent no event here.
    if (press?.isMouse && event.isTrusted && event.buttons === 0) return this.cancel();
    if (press?.card === undefined || !scene) return;
    if (!press.over) {
      if (Math.hypot(press.by.x, press.by.y) < DRAG_PX) return;
      // Only a real pointer can be captured.
      if (event.isTrusted) this.host.setPointerCapture(event.pointerId);
    }
    this.pictures.carry(press.by);
    const over = dropPile(scene, press.card, press.by);
    if (over !== press.over) this.host.requestUpdate();
    press.over = over;
  }

  private end(event: PointerEvent): void {
    const [press, { scene }] = [this.track(event), this.host];
    if (!press || !scene) return;
    const { card, tap, by, hasLeft } = press;
    const hasMoved = card !== undefined && Math.hypot(by.x, by.y) >= DRAG_PX;
    const pile = hasMoved ? dropPile(scene, card, by) : undefined;
    const isLegal = pile && placesFor(scene, card).includes(pile);
    if (!hasLeft && !isLegal) this.tap(scene, press);
    else if (card !== undefined) {
      this.lastTap = undefined;
      if (pile && pile !== tap?.pile) emit(this.host, 'card-drop', { card, pile });
      else emit(this.host, 'felt-tap', null);
    }
    // A press that has outlasted a whole later one was a resting finger.
    const ended = this.presses.slice(0, this.presses.indexOf(press) + 1);
    this.drop((each) => ended.includes(each));
  }

  private tap(scene: Scene, press: Press): void {
    const { position } = scene.view;
    const wasRepeat = isRepeat();
    const first = wasRepeat ? this.lastTap : undefined;
    // The first tap moved a card, so this one is on what that uncovered or put there. Without
    // Auto-Move a move can take two taps in one place, and the next move may follow at once.
    const hasMoved = first && first.position !== position && first.pile !== 'stock';
    if (hasMoved && (!first.wasRepeat || scene.settings.autoMove !== 'off')) return;
    const column = press.tap ? undefined : columnAbove(scene, pointOf(press));
    const tap = press.tap ?? (column && { pile: column });
    this.lastTap = { position, pile: tap?.pile, wasRepeat };
    if (tap) {
      this.host.follow(tap);
      emit(this.host, 'pile-tap', tap);
    } else if (first && !first.pile) emit(this.host, 'felt-send', null);
    else emit(this.host, 'felt-tap', null);
  }

  private rightClick(event: MouseEvent): void {
    if (!isOnTable(event)) return;
    event.preventDefault();
    // A long touch asks for the menu too.
    if (this.presses.some(({ isMouse, over }) => !isMouse || over)) return;
    this.cancel();
    const [tap, { scene }] = [tapOf(event), this.host];
    if (!tap) emit(this.host, 'felt-send', null);
    else if (scene && isMovable(scene, tap.card)) emit(this.host, 'card-send', { card: tap.card });
  }

  /** A press has had its effect before its click. A click from a key or a script has no press. */
  private click(event: MouseEvent): void {
    const tap = tapOf(event);
    if (this.swallowsClick && event.detail > 0) event.stopPropagation();
    else if (tap) this.host.follow(tap);
    else if (isOnTable(event)) emit(this.host, 'felt-tap', null);
    this.swallowsClick = false;
  }
}
