import type { Card } from '../../engine/cards.ts';
import { isColumn, type Target } from '../../engine/position.ts';
import { emit } from '../events.ts';
import { CardPile } from './card-pile.ts';
import { pileBox, type Point } from './layout.ts';
import { animateChange } from './motion.ts';
import type { Scene, Spot } from './scene.ts';

/** A pointer that moves this far starts a drag. */
const DRAG_PX = 4;
/** A drag that never gets this far was a shaky tap. */
const TAP_PX = 12;
/** The share of its distance behind the card above that each card of a run keeps after a frame. */
const TRAIL = 0.3;

interface Grip {
  readonly pointerId: number;
  readonly scene: Scene;
  readonly card: Card;
  readonly spot: Spot;
  readonly start: Point;
  by: Point;
  farthest: number;
  /** The dragged cards' elements, once the drag has started. */
  run?: readonly HTMLElement[];
  /** How far each of them has been drawn from its place. */
  readonly shifts: Point[];
}

const overlap = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

const targetsOf = ({ scene, card }: Grip): readonly Target[] => scene.view.targets.get(card) ?? [];

/** The legal pile that the run's first card overlaps most. It is all arithmetic, so costs no layout. */
function dropTarget(grip: Grip): Target | undefined {
  const { spot, by, scene } = grip;
  const { width, height } = scene.layout.card;
  let [best, most]: [Target | undefined, number] = [undefined, 0];
  for (const pile of targetsOf(grip)) {
    const box = pileBox(scene.layout, pile);
    const reach = box.height + (isColumn(pile) ? height / 2 : 0);
    const area =
      overlap(spot.x + by.x, width, box.x, box.width) *
      overlap(spot.y + by.y, height, box.y, reach);
    if (area > most) [best, most] = [pile, area];
  }
  return best;
}

/** Drags cards by touch, mouse or pen. Taps are left to the cards' own click events. */
export class Dragging {
  /** Where cards were just let go, for the move that follows to start from. */
  dropped = new Map<Card, Spot>();
  private grip?: Grip;
  private frame = 0;
  private swallowsClick = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly currentScene: () => Scene | undefined,
  ) {
    const cancel = (): void => this.cancel();
    host.addEventListener('pointerdown', (event) => this.press(event));
    host.addEventListener('pointermove', (event) => this.move(event));
    host.addEventListener('pointerup', (event) => this.release(event));
    host.addEventListener('pointercancel', cancel);
    host.addEventListener('contextmenu', (event) => this.grip && event.preventDefault());
    host.addEventListener('lostpointercapture', (event) => {
      // A touch is first captured by the card itself, which loses it when the drag starts.
      if (event.composedPath()[0] === host) cancel();
    });
    host.addEventListener('click', (event) => this.swallowClick(event), { capture: true });
  }

  get isActive(): boolean {
    return this.grip?.run !== undefined;
  }

  /** Ends any drag, and slides its cards back. */
  cancel(): void {
    const { grip } = this;
    this.grip = undefined;
    if (!grip?.run) return;
    const { scene, spot, by } = grip;
    this.swallowsClick = true;
    for (const element of grip.run) {
      element.classList.remove('dragged');
      element.style.transform = '';
    }
    for (const pile of targetsOf(grip)) {
      scene.pile(pile).removeAttribute('data-target');
      scene.pile(pile).removeAttribute('data-over');
    }
    for (const [card, at] of scene.spots) {
      if (at.pile !== spot.pile || at.index < spot.index) continue;
      this.dropped.set(card, { ...at, x: at.x + by.x, y: at.y + by.y, dropped: true });
    }
    animateChange(this.dropped, scene);
    requestAnimationFrame(() => this.dropped.clear());
  }

  private press(event: PointerEvent): void {
    this.cancel();
    this.swallowsClick = false;
    const scene = this.currentScene();
    if (!scene || !event.isPrimary || event.button !== 0) return;
    const pile = event.composedPath().find((target) => target instanceof CardPile);
    const card = pile?.cardOf(event);
    if (card === undefined || !scene.view.targets.has(card)) return;
    const spot = scene.spots.get(card);
    if (!spot) return;
    const start = { x: event.clientX, y: event.clientY };
    this.grip = {
      pointerId: event.pointerId,
      scene,
      card,
      spot,
      start,
      by: { x: 0, y: 0 },
      farthest: 0,
      shifts: [],
    };
  }

  private track(event: PointerEvent): Grip | undefined {
    const { grip } = this;
    if (grip?.pointerId !== event.pointerId) return undefined;
    grip.by = { x: event.clientX - grip.start.x, y: event.clientY - grip.start.y };
    grip.farthest = Math.max(grip.farthest, Math.hypot(grip.by.x, grip.by.y));
    return grip;
  }

  private move(event: PointerEvent): void {
    // The button was let go somewhere that sent no event here.
    if (event.isTrusted && event.buttons === 0) return this.cancel();
    const grip = this.track(event);
    if (!grip || grip.farthest < DRAG_PX) return;
    if (!grip.run) this.start(grip, event);
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private start(grip: Grip, event: PointerEvent): void {
    const { scene, spot } = grip;
    // Only a real pointer can be captured.
    if (event.isTrusted) this.host.setPointerCapture(event.pointerId);
    grip.run = scene.pile(spot.pile).cardElements.slice(spot.index);
    for (const element of grip.run) element.classList.add('dragged');
    for (const pile of targetsOf(grip)) scene.pile(pile).toggleAttribute('data-target', true);
  }

  private draw(): void {
    this.frame = 0;
    const { grip } = this;
    if (!grip?.run) return;
    const { by, shifts, scene } = grip;
    grip.run.forEach(({ style }, index) => {
      const [ahead, last] = [shifts[index - 1] ?? by, shifts[index] ?? by];
      const lag = index === 0 || scene.reducedMotion ? 0 : TRAIL;
      const [x, y] = [ahead.x + (last.x - ahead.x) * lag, ahead.y + (last.y - ahead.y) * lag];
      shifts[index] = { x, y };
      style.transform = `translate(${x}px,${y}px)`;
    });
    const isTrailing = shifts.some(({ x, y }) => Math.hypot(x - by.x, y - by.y) > 0.3);
    if (isTrailing) this.frame = requestAnimationFrame(() => this.draw());
    const over = dropTarget(grip);
    for (const pile of targetsOf(grip))
      scene.pile(pile).toggleAttribute('data-over', pile === over);
  }

  private release(event: PointerEvent): void {
    const grip = this.track(event);
    if (!grip) return;
    this.cancel();
    if (!grip.run) return;
    const { card, spot, farthest } = grip;
    const pile = dropTarget(grip);
    if (farthest < TAP_PX) emit(this.host, 'pile-tap', { pile: spot.pile, card });
    else if (pile) emit(this.host, 'card-drop', { card, pile });
    else emit(this.host, 'felt-tap', null);
  }

  /** The click that ends a drag is not a tap. One from a key or a screen reader has no count. */
  private swallowClick(event: MouseEvent): void {
    if (this.swallowsClick && event.detail > 0) event.stopPropagation();
    this.swallowsClick = false;
  }
}
