import type { Card } from '../engine/cards.ts';
import type { PileId } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import { emit } from '../ui/events.ts';
import { isRepeat } from '../ui/repeats.ts';
import type { CardPictures } from './card-pictures.ts';
import { CardPile } from './card-pile.ts';
import { columnAbove, dropPile, isWithin } from './hit-tests.ts';
import { pileBox, type Box, type Point } from './layout.ts';
import type { Scene } from './scene.ts';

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
  /** The pressed card, if it can be picked up. */
  readonly card?: Card;
  /** In the viewport. */
  readonly start: Point;
  /** The table's corner in the viewport. */
  readonly origin: Point;
  /** The card or pile that was pressed, on the table. */
  readonly home?: Box;
  by: Point;
  isDrag: boolean;
  /** Whether the pointer has been away from what it pressed. */
  hasLeft: boolean;
}

/** What a tap came to, which decides what a quick second one may do. */
interface LastTap {
  readonly position: unknown;
  readonly pile?: PileId;
  readonly wasRepeat: boolean;
}

function homeOf({ spots, layout }: Scene, { pile, card }: Tap): Box {
  const spot = card === undefined ? undefined : spots.get(card);
  return spot ? { x: spot.x, y: spot.y, ...layout.card } : pileBox(layout, pile);
}

const pointOf = ({ start, origin, by }: Press): Point => ({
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

/** Turns presses by touch, mouse or pen into taps and drops: one gesture, one event. */
export class Gestures {
  private press?: Press;
  private lastTap?: LastTap;
  private over?: HTMLElement;
  private swallowsClick = false;

  constructor(
    private readonly host: GestureHost,
    private readonly pictures: CardPictures,
  ) {
    host.addEventListener('pointerdown', (event) => this.begin(event));
    host.addEventListener('pointermove', (event) => this.move(event));
    host.addEventListener('pointerup', (event) => this.end(event));
    host.addEventListener('pointercancel', () => this.cancel());
    host.addEventListener('lostpointercapture', (event) => {
      // A touch is first captured by what it pressed, which loses it when the table takes over.
      if (event.composedPath()[0] === host) this.cancel();
    });
    host.addEventListener('contextmenu', (event) => this.rightClick(event));
    host.addEventListener('click', (event) => this.click(event), { capture: true });
    // The browser then looks for no gesture of its own in a touch on a card, which spares hit tests.
    host.addEventListener('touchstart', (event) => {
      const isOnButton = event.composedPath()[0] instanceof HTMLButtonElement;
      if (this.press && isOnButton && event.cancelable) event.preventDefault();
    });
    // No mouse events follow a touch, so none can land on what the tap has brought up.
    host.addEventListener('touchend', (event) => {
      if (this.swallowsClick && event.cancelable) event.preventDefault();
      this.swallowsClick = false;
    });
  }

  get dragged(): Card | undefined {
    return this.press?.isDrag ? this.press.card : undefined;
  }

  /** Ends any press. Cards that it carried slide back, unless the next view moves them. */
  cancel(): void {
    const { press } = this;
    if (!press) return;
    this.press = undefined;
    this.swallowsClick = true;
    this.markOver(undefined);
    if (press.card === undefined) return;
    this.pictures.release();
    this.host.requestUpdate();
  }

  private begin(event: PointerEvent): void {
    this.cancel();
    this.swallowsClick = false;
    const { scene } = this.host;
    if (!scene || !event.isPrimary || event.button !== 0 || !isOnTable(event)) return;
    const tap = tapOf(event);
    const card = tap?.card !== undefined && scene.view.targets.has(tap.card) ? tap.card : undefined;
    this.press = {
      pointerId: event.pointerId,
      isMouse: event.pointerType === 'mouse',
      tap,
      card,
      start: { x: event.clientX, y: event.clientY },
      origin: this.host.getBoundingClientRect(),
      home: tap && homeOf(scene, tap),
      by: { x: 0, y: 0 },
      isDrag: false,
      hasLeft: false,
    };
    if (card !== undefined) this.pictures.grip(card);
  }

  private track(event: PointerEvent): Press | undefined {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return undefined;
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
    if (!press.isDrag) {
      if (Math.hypot(press.by.x, press.by.y) < DRAG_PX) return;
      press.isDrag = true;
      // Only a real pointer can be captured.
      if (event.isTrusted) this.host.setPointerCapture(event.pointerId);
      this.host.requestUpdate();
    }
    this.pictures.carry(press.by);
    this.markOver(scene.pile(dropPile(scene, press.card, press.by)));
  }

  private markOver(pile: HTMLElement | undefined): void {
    if (pile === this.over) return;
    this.over?.removeAttribute('data-over');
    pile?.setAttribute('data-over', '');
    this.over = pile;
  }

  private end(event: PointerEvent): void {
    const [press, { scene }] = [this.track(event), this.host];
    if (!press || !scene) return;
    const { card, tap, by, hasLeft } = press;
    const pile = card === undefined ? undefined : dropPile(scene, card, by);
    const isLegal = card !== undefined && scene.view.targets.get(card)?.some((to) => to === pile);
    if (!hasLeft && !isLegal) this.tap(scene, press);
    else if (card !== undefined) {
      this.lastTap = undefined;
      if (pile && pile !== tap?.pile) emit(this.host, 'card-drop', { card, pile });
      else emit(this.host, 'felt-tap', null);
    }
    this.cancel();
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
    if (this.press && (!this.press.isMouse || this.press.isDrag)) return;
    this.cancel();
    const tap = tapOf(event);
    if (!tap) emit(this.host, 'felt-send', null);
    else if (tap.card !== undefined && this.host.scene?.view.targets.has(tap.card))
      emit(this.host, 'card-send', { card: tap.card });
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
