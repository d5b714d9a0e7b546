import { OUTLINE, type Side, type Sprites } from '../cards/card-art.ts';
import { newPen, paint, penOf, placed, type Shape } from '../cards/shapes.ts';
import { isSamePoint, type Point } from './layout.ts';

/** Why a card stands out. */
export type Mark = 'lifted' | 'dragged' | 'hint' | 'loss' | 'last';

/** All that decides a picture's pixels. */
export interface Drawing extends Side {
  readonly mark?: Mark;
  readonly hasShadow: boolean;
  /** A face-down card whose face is shown. */
  readonly isVeiled?: boolean;
}

export interface Timing {
  readonly duration: number;
  readonly delay: number;
}

const EASE = 'cubic-bezier(.25,.7,.3,1)';
/** The room around a card for its shadow and its mark, in card widths. */
const MARGIN = 0.14;

const edge = (colour: string, line: number): Shape => ({ d: OUTLINE, colour, line });
/** A dark rim sets a bright edge off from any table. */
const rimmed = (colour: string): Shape[] => [edge('#002a30', 11), edge(colour, 6)];

const MARKS: Record<Mark, readonly Shape[]> = {
  lifted: [edge('#ffd34e', 5)],
  dragged: [],
  hint: rimmed('#22e3f5'),
  loss: rimmed('#ff8a5c'),
  last: [{ d: OUTLINE, colour: '#ffd34e38' }, edge('#e0b12f', 2.5)],
};

/** Shade and a dashed edge, so that it does not rest on colour alone. */
const VEIL: Shape = {
  d: OUTLINE,
  colour: '#24365c4a',
  parts: [{ d: 'M9 2.5h10m8 0h10m8 0h10m8 0h10m8 0h10', colour: '#1b2740', line: 3 }],
};

/** What every picture of one size is drawn from. */
export class Stencils {
  /** In device pixels. */
  readonly margin: number;
  private readonly shadows: HTMLCanvasElement[] = [];

  /** `density` is the device pixels in a CSS pixel. */
  constructor(
    readonly sprites: Sprites,
    readonly density: number,
  ) {
    this.margin = Math.ceil(sprites.width * MARGIN);
  }

  get width(): number {
    return this.sprites.width + 2 * this.margin;
  }

  get height(): number {
    return this.sprites.height + 2 * this.margin;
  }

  /** Paints shapes over the card's own box. */
  paintOn(pen: CanvasRenderingContext2D, parts: readonly Shape[]): void {
    const { width, height } = this.sprites;
    paint(pen, { at: placed(this.margin, this.margin, width / 100, height / 140), parts });
  }

  shadow(isRaised: boolean): HTMLCanvasElement {
    return (this.shadows[Number(isRaised)] ??= this.drawShadow(isRaised));
  }

  private drawShadow(isRaised: boolean): HTMLCanvasElement {
    const pen = newPen(this.width, this.height);
    pen.shadowColor = isRaised ? '#0009' : '#0007';
    pen.shadowBlur = this.sprites.width * (isRaised ? 0.09 : 0.045);
    pen.shadowOffsetY = this.sprites.width * (isRaised ? 0.05 : 0.012);
    this.paintOn(pen, [{ d: OUTLINE, colour: '#888' }]);
    return pen.canvas;
  }

  /** The transform that puts a card's corner on the device pixel nearest to a point, so it is crisp. */
  transformTo({ x, y }: Point): string {
    const snapped = (at: number): number =>
      (Math.round(at * this.density) - this.margin) / this.density;
    return `translate(${snapped(x)}px,${snapped(y)}px)`;
  }
}

const isSameDrawing = (a: Drawing, b: Drawing | undefined): boolean =>
  a.hasShadow === b?.hasShadow &&
  a.card === b.card &&
  a.fanned === b.fanned &&
  a.mark === b.mark &&
  a.isVeiled === b.isVeiled;

/** A canvas on a layer of its own. It is drawn only when its looks change, and moved by transform. */
export class Picture {
  readonly canvas = document.createElement('canvas');
  /** Where it lies, or is flying to. */
  place?: Point;
  private drawing?: Drawing;
  private stencils?: Stencils;
  private transform = '';
  private flight?: { readonly animation: Animation; readonly from: Point; readonly to: Point };
  /** Shows the side that is being turned away, during a flip. */
  private otherSide?: Picture;

  constructor() {
    this.canvas.hidden = true;
  }

  /** Where it is seen just now. */
  get seenAt(): Point | undefined {
    const progress = this.flight?.animation.effect?.getComputedTiming().progress;
    if (!this.flight || typeof progress !== 'number') return this.place;
    const { from, to } = this.flight;
    return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
  }

  draw(stencils: Stencils, drawing: Drawing): void {
    if (stencils === this.stencils && isSameDrawing(drawing, this.drawing)) return;
    const { canvas } = this;
    const { width, height, margin, density } = stencils;
    if (stencils !== this.stencils) {
      Object.assign(canvas, { width, height });
      canvas.style.width = `${width / density}px`;
      canvas.style.height = `${height / density}px`;
    }
    const { mark, hasShadow, isVeiled } = drawing;
    const pen = penOf(this.canvas);
    pen.clearRect(0, 0, width, height);
    const isRaised = mark === 'lifted' || mark === 'dragged';
    if (hasShadow || isRaised) pen.drawImage(stencils.shadow(isRaised), 0, 0);
    pen.drawImage(stencils.sprites.get(drawing), margin, margin);
    if (isVeiled) stencils.paintOn(pen, [VEIL]);
    if (mark) stencils.paintOn(pen, MARKS[mark]);
    if (mark !== this.drawing?.mark) canvas.className = mark ?? '';
    if (!this.drawing) canvas.hidden = false;
    [this.stencils, this.drawing] = [stencils, drawing];
  }

  /** Takes a card that is out of sight off the screen, and leaves no trace of it. */
  erase(): void {
    if (!this.drawing) return;
    this.land();
    penOf(this.canvas).clearRect(0, 0, this.canvas.width, this.canvas.height);
    Object.assign(this.canvas, { hidden: true, className: '' });
    this.drawing = undefined;
  }

  /** Puts it at a place, or `raised` above it. A flight to that place goes on. */
  put(stencils: Stencils, place: Point, raised = 0): void {
    if (!isSamePoint(place, this.place)) this.land();
    this.place = place;
    const transform = stencils.transformTo({ x: place.x, y: place.y - raised });
    if (transform !== this.transform) this.canvas.style.transform = this.transform = transform;
  }

  /** Shows it coming to its place from elsewhere, and turning over if it showed `otherSide` there. */
  fly(from: Point, timing: Timing, otherSide?: Drawing): void {
    const { stencils, canvas, place: to } = this;
    if (!stencils || !to) return;
    this.land();
    const [start, end] = [stencils.transformTo(from), this.transform];
    const options = { ...timing, easing: EASE, fill: 'backwards' } as const;
    const depth = (stencils.width / stencils.density) * 5;
    const turning = (degrees: number): string[] =>
      [start, end].map(
        (at, half) => `${at} perspective(${depth}px) rotateY(${degrees - half * 180}deg)`,
      );
    const transform = otherSide ? turning(180) : [start, end];
    this.flight = { animation: canvas.animate({ transform }, options), from, to };
    if (!otherSide) return;
    const other = (this.otherSide = spares.pop() ?? new Picture());
    other.draw(stencils, otherSide);
    other.canvas.style.zIndex = canvas.style.zIndex;
    canvas.before(other.canvas);
    const animation = other.canvas.animate({ transform: turning(0) }, { ...options, fill: 'both' });
    other.flight = { animation, from, to };
    animation.onfinish = () => this.otherSide === other && this.land();
  }

  /** Ends any flight at once. */
  land(): void {
    const { flight, otherSide } = this;
    this.flight = this.otherSide = undefined;
    flight?.animation.cancel();
    if (!otherSide) return;
    otherSide.land();
    otherSide.canvas.remove();
    spares.push(otherSide);
  }
}

/** Pictures that have been the other side of a flip. Most still show a back. */
const spares: Picture[] = [];
