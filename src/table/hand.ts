import type { Point } from './layout.ts';
import type { Picture } from './picture.ts';
import type { Spot } from './scene.ts';

/** Above the glows, which are above every other picture. */
const DRAGGED_Z = 2_000_000;
/** The share of its distance behind the card above that each card of a run keeps after a frame. */
const TRAIL = 0.35;

/** The cards under a pointer. They follow it, each a little behind the one above. */
export class Hand {
  /** How far the pointer has carried them, once it has begun to. */
  by?: Point;
  /** How far each has been drawn from its place. */
  private readonly shifts: Point[] = [];
  private frame = 0;

  constructor(
    readonly run: readonly Spot[],
    private readonly pictures: readonly Picture[],
    private readonly trails: boolean,
  ) {}

  /** Only the next frame writes to the page, and by then a quick tap is over. */
  raise(height: number): void {
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      if (this.by) this.draw();
      else this.run.forEach((home, index) => this.pictures[index].put(home, height));
    });
  }

  carry(by: Point): void {
    if (!this.by) {
      this.pictures.forEach((picture, index) => {
        picture.stack(DRAGGED_Z + index);
        picture.mark('dragged', true);
      });
    }
    this.by = by;
    this.frame ||= requestAnimationFrame(this.draw);
  }

  /** The cards stay where they are, for the next scene to fly them from. */
  open(): void {
    cancelAnimationFrame(this.frame);
    for (const picture of this.pictures) picture.mark('dragged', false);
  }

  private readonly draw = (): void => {
    const { shifts, by = { x: 0, y: 0 } } = this;
    this.run.forEach((home, index) => {
      const [ahead, last] = [shifts[index - 1] ?? by, shifts[index] ?? by];
      const lag = index > 0 && this.trails ? TRAIL : 0;
      const [x, y] = [ahead.x + (last.x - ahead.x) * lag, ahead.y + (last.y - ahead.y) * lag];
      shifts[index] = { x, y };
      this.pictures[index].put({ x: home.x + x, y: home.y + y });
    });
    const isTrailing = shifts.some(({ x, y }) => Math.hypot(x - by.x, y - by.y) > 0.3);
    this.frame = isTrailing ? requestAnimationFrame(this.draw) : 0;
  };
}
