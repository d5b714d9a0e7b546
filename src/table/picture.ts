import { css } from 'lit';
import type { CardLook } from './cards/look.ts';
import { showSide } from './cards/show-side.ts';
import type { Side } from './cards/sides.ts';
import { isSamePoint, type Point } from './layout.ts';
import { ARRIVAL } from './motion.ts';

export interface Flight {
  readonly from: Point;
  readonly delay: number;
  readonly duration: number;
  /** `arc` rises, tilts and settles. A card that is `dealt` comes out from under the stock. */
  readonly path: 'straight' | 'arc' | 'dealt';
  /** Whether this side turns to face the player on the way, or away. */
  readonly turns?: 'in' | 'out';
}

/** The first half of an arc takes this share of its time. The easings meet at one speed. */
const CREST = 0.28;
const EASE = {
  rise: 'cubic-bezier(.3,.2,.7,.6)',
  fall: 'cubic-bezier(.2,.45,.4,1)',
  straight: 'cubic-bezier(.25,.7,.3,1)',
};
/** In degrees. A card leans into its way, by one for each `px` that it goes across. */
const TILT = { most: 7, px: 20 };

/** Off the screen, where a layer that is not in use can wait without being painted again. */
export const ASIDE = 'translate(-600px,0)';

export const pictureStyles = css`
  /* It draws nothing. Its pictures inherit these values, so a move does not work them out again. */
  .pictures {
    display: contents;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    box-shadow: 0 calc(var(--card) * 0.012) calc(var(--card) * 0.05) #0006;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .pictures > * {
    position: absolute;
    top: 0;
    left: 0;
    width: inherit;
    height: inherit;
    box-shadow: inherit;
    contain: size layout;
    backface-visibility: hidden;
    will-change: transform;
  }
  /* Quicker than reading the image's address again for each. */
  .back {
    background-image: inherit;
  }
  .pictures > .stacked {
    box-shadow: none;
  }
  .pictures > .dragged {
    box-shadow: 0 calc(var(--card) * 0.1) calc(var(--card) * 0.2) #0007;
  }
  /* Shade and a heavier edge, so that it does not rest on colour alone. */
  .veiled::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1.5px solid #1f3569;
    border-radius: inherit;
    background: #24365c40;
  }
`;

/** On whole device pixels, so that the picture is never resampled. */
export function transformTo(x: number, y: number): string {
  const ratio = devicePixelRatio;
  return `translate(${Math.round(x * ratio) / ratio}px,${Math.round(y * ratio) / ratio}px)`;
}

/** The poses of a flight that lasts `total`, and holds still before and after its own time. */
function keyframesOf(flight: Flight, to: Point, total: number): Keyframe[] {
  const { from, delay, duration, path, turns } = flight;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const pose = (time: number, way: number, lean: string, easing = 'ease-out'): Keyframe => {
    const turn = turns
      ? ` perspective(500px) rotateY(${(turns === 'in' ? 180 : 0) - 180 * way}deg)`
      : '';
    return {
      offset: Math.min((delay + duration * time) / total, 1),
      transform: transformTo(from.x + across * way, from.y + down * way) + lean + turn,
      easing,
    };
  };
  const lean = (degrees: number, scale: number): string => ` rotate(${degrees}deg) scale(${scale})`;
  const tilt = Math.max(-TILT.most, Math.min(across / TILT.px, TILT.most));
  const poses =
    path === 'arc'
      ? [
          pose(0, 0, lean(0, 1), EASE.rise),
          pose(CREST, 0.5, lean(tilt, 1.1), EASE.fall),
          pose(ARRIVAL, 1, lean(-tilt / 6, 1.03)),
          pose(1, 1, lean(0, 1)),
        ]
      : [pose(0, 0, lean(0, path === 'dealt' ? 0.9 : 1), EASE.straight), pose(1, 1, lean(0, 1))];
  const [first, last] = [poses[0], poses[poses.length - 1]];
  if (delay > 0) poses.unshift({ ...first, offset: 0 });
  if (delay + duration < total) poses.push({ ...last, offset: 1 });
  return poses;
}

/** One side of a card on a layer of its own. It is moved by transform, and shown by opacity. */
export class Picture {
  readonly element = document.createElement('div');
  /** Where it lies, or is flying to. Without one, it is not shown. */
  place?: Point;
  private drawn?: Side & { readonly look: CardLook };
  private raised = 0;
  private z = 0;
  private isStored = false;
  private flight?: Flight & { readonly animation: Animation };

  constructor(side: 'face' | 'back') {
    this.element.className = `side ${side}`;
    this.element.style.transform = ASIDE;
  }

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

  get isFlying(): boolean {
    return this.flight?.animation.playState === 'running';
  }

  get side(): Side | undefined {
    return this.drawn;
  }

  isDrawn({ strip }: Side, look: CardLook): boolean {
    return look === this.drawn?.look && strip === this.drawn.strip;
  }

  /** Paints a face, unless it is painted already. */
  draw(side: Side, look: CardLook): void {
    if (this.isDrawn(side, look)) return;
    this.drawn = { ...side, look };
    this.paint();
  }

  private readonly paint = (): void => {
    if (this.drawn) showSide(this.element, this.drawn, this.drawn.look, this.paint);
  };

  mark(name: 'stacked' | 'veiled' | 'dragged', isOn: boolean): void {
    this.element.classList.toggle(name, isOn);
  }

  stack(z: number): void {
    if (z !== this.z) this.element.style.zIndex = String((this.z = z) || '');
  }

  /** Shows it at a place, or `raised` above it. A flight to that place goes on. */
  put(place: Point, raised = 0): void {
    const isThere = isSamePoint(place, this.place);
    if (isThere && raised === this.raised) return;
    if (!this.place) this.element.classList.add('picture');
    this.setStored(false);
    if (!isThere || raised > 0) this.land();
    [this.place, this.raised] = [place, raised];
    this.element.style.transform = transformTo(place.x, place.y - raised);
  }

  /** Takes it off the table. */
  hide(): void {
    if (!this.place) return;
    this.land();
    this.place = undefined;
    this.element.classList.remove('picture');
    this.element.style.transform = ASIDE;
  }

  /** Every layer adds to the cost of a frame, so a face that is off the table gives its layer up. */
  store(): void {
    if (this.place || this.isFlying) return;
    this.setStored(true);
    this.stack(0);
  }

  private setStored(isStored: boolean): void {
    if (isStored !== this.isStored) this.element.style.visibility = isStored ? 'hidden' : '';
    this.isStored = isStored;
  }

  /**
   * Shows it on its way to a place, even if it is hidden afterwards. The start and the end of an
   * animation each cost a frame on the main thread, so those that begin together all last `total`.
   */
  fly(flight: Flight, to: Point, total: number): void {
    this.land();
    this.flight = {
      ...flight,
      animation: this.element.animate(keyframesOf(flight, to, total), total),
    };
  }

  /** Ends any flight at once. */
  land(): void {
    if (this.isFlying) this.flight?.animation.cancel();
    this.flight = undefined;
  }
}
