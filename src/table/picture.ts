import { css } from 'lit';
import type { CardLook } from './cards/look.ts';
import { showSide } from './cards/show-side.ts';
import type { Side } from './cards/sides.ts';
import { isSamePoint, type Point } from './layout.ts';

/** Why a card stands out. */
export type Mark = 'lifted' | 'dragged' | 'hint' | 'loss' | 'last';

/** All that decides how a picture looks. */
export interface Drawing extends Side {
  readonly look: CardLook;
  readonly mark?: Mark;
  /** Lies exactly on a card that casts the shadow for both. */
  readonly stacked: boolean;
  /** A face-down card whose face is shown. */
  readonly veiled?: boolean;
}

export interface Flight {
  readonly from: Point;
  readonly delay: number;
  readonly duration: number;
  /** What it showed at `from`, if it turns over on the way. */
  readonly otherSide?: Drawing;
}

const EASE = 'cubic-bezier(.25,.7,.3,1)';

export const pictureStyles = css`
  /* It draws nothing. Its pictures inherit these values, so a move does not work them out again. */
  .pictures {
    display: contents;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    box-shadow: 0 calc(var(--card) * 0.015) calc(var(--card) * 0.05) #0007;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    width: inherit;
    height: inherit;
    outline-offset: -1px;
    box-shadow: inherit;
    contain: size layout;
    backface-visibility: hidden;
    will-change: transform;
  }
  .stacked {
    box-shadow: none;
  }
  .lifted,
  .dragged {
    box-shadow: 0 calc(var(--card) * 0.07) calc(var(--card) * 0.14) #0008;
  }
  .lifted {
    outline: var(--edge) solid var(--lift);
  }
  .hint,
  .loss {
    outline: var(--edge) solid var(--hint);
    box-shadow: 0 0 0 calc(var(--edge) + 1px) #002a30;
  }
  .loss {
    outline-color: var(--loss);
  }
  .last::after,
  .veiled::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1.5px solid #e0b12f;
    border-radius: inherit;
    background: #ffd34e38;
  }
  /* Shade and a dashed edge, so that it does not rest on colour alone. */
  .veiled::after {
    border: 1.5px dashed #1b2740;
    background: #24365c47;
  }
`;

/** On whole device pixels, so that the picture is never resampled. */
function transformTo(x: number, y: number): string {
  const ratio = devicePixelRatio;
  return `translate(${Math.round(x * ratio) / ratio}px,${Math.round(y * ratio) / ratio}px)`;
}

/** A card on a layer of its own. It is drawn only when its looks change, and moved by transform. */
export class Picture {
  readonly element = document.createElement('div');
  /** Where it lies, or is flying to. */
  place?: Point;
  private drawing?: Drawing;
  private classes = '';
  private raised = 0;
  private transform = '';
  private flight?: Flight & { readonly animation: Animation };
  /** Shows the side that is being turned away, during a flip. */
  private otherSide?: Picture;

  /** Where it is seen just now. */
  get seenAt(): Point | undefined {
    const { flight, place: to } = this;
    if (!flight || !to) return to;
    const { from, delay, duration, animation } = flight;
    const done = Math.min(Math.max((Number(animation.currentTime) - delay) / duration, 0), 1);
    // Near enough to the easing.
    const left = (1 - done) ** 3;
    return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
  }

  /** Without a drawing, the card is out of sight, and no trace of it stays. */
  draw(drawing: Drawing | undefined): void {
    const { element, drawing: was } = this;
    this.drawing = drawing;
    if (!drawing) {
      if (!was) return;
      this.land();
      this.showSide();
      element.className = this.classes = '';
      return;
    }
    const { card, fanned, look, mark = '', stacked, veiled } = drawing;
    if (look !== was?.look || card !== was.card || fanned !== was.fanned) this.showSide();
    const classes = `picture ${mark}${stacked ? ' stacked' : ''}${veiled ? ' veiled' : ''}`;
    if (classes !== this.classes) element.className = this.classes = classes;
  }

  private readonly showSide = (): void => {
    const { element, drawing } = this;
    if (drawing?.card !== undefined) return showSide(element, drawing, drawing.look, this.showSide);
    // Every back takes its image from the layer, which is quicker than reading its address again.
    element.replaceChildren();
    element.style.backgroundImage = drawing ? 'inherit' : '';
  };

  /** Puts it at a place, or `raised` above it. A flight to that place goes on. */
  put(place: Point, raised = 0): void {
    const isThere = isSamePoint(place, this.place);
    if (isThere && raised === this.raised) return;
    if (!isThere) this.land();
    [this.place, this.raised] = [place, raised];
    this.element.style.transform = this.transform = transformTo(place.x, place.y - raised);
  }

  /**
   * Shows it coming to its place. The start and the end of an animation each cost a frame on the
   * main thread, so those that begin together all last `total`, and hold still outside their flight.
   */
  fly(flight: Flight, total: number): void {
    const { from, delay, duration, otherSide } = flight;
    this.land();
    const [start, end] = [transformTo(from.x, from.y), this.transform];
    const animate = (element: HTMLElement, degrees: number): Animation => {
      const turned = (by: number): string =>
        otherSide ? ` perspective(500px) rotateY(${by}deg)` : '';
      const [first, last] = [start + turned(degrees), end + turned(degrees - 180)];
      const offset = [0, delay / total, (delay + duration) / total, 1];
      const fill = element === this.element ? 'none' : 'forwards';
      return element.animate(
        { transform: [first, first, last, last], offset, easing: EASE },
        { duration: total, fill },
      );
    };
    this.flight = { ...flight, animation: animate(this.element, 180) };
    if (!otherSide) return;
    const { element } = (this.otherSide = new Picture());
    this.otherSide.draw(otherSide);
    element.style.zIndex = this.element.style.zIndex;
    this.element.before(element);
    animate(element, 0).onfinish = () => element.remove();
  }

  /** Ends any flight at once. */
  land(): void {
    this.flight?.animation.cancel();
    this.otherSide?.element.remove();
    this.flight = this.otherSide = undefined;
  }
}
