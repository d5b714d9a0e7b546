import { Watched } from './watched.ts';

/** The time played. It reads a timer that changes to the device's clock do not touch. */
export class Clock {
  readonly seconds = new Watched(0);
  /** Called as each second passes. */
  onTick?: () => void;
  private banked = 0;
  private since?: number;
  private timer?: ReturnType<typeof setTimeout>;

  get ms(): number {
    return (
      this.banked + (this.since === undefined ? 0 : Math.floor(performance.now() - this.since))
    );
  }

  set(ms: number, isRunning: boolean): void {
    this.banked = ms;
    this.since = isRunning ? performance.now() : undefined;
    this.show();
  }

  private show(): void {
    const { ms } = this;
    const tick = (): void => {
      this.show();
      this.onTick?.();
    };
    clearTimeout(this.timer);
    if (this.since !== undefined) this.timer = setTimeout(tick, 1000 - (ms % 1000));
    this.seconds.set(Math.floor(ms / 1000));
  }
}
