import { formatNumber, formatTime } from '../text/format.ts';
import type { Host } from './command.ts';

/** A short run never shows a bar. */
const DELAY_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** One line on a terminal that tells how far a long run has got. Elsewhere it writes nothing. */
export class Progress {
  done = 0;
  private readonly started = performance.now();
  private nextDraw = DELAY_MS;
  private shown = '';

  constructor(
    private readonly stream: Host['stderr'],
    private readonly total: number | undefined,
  ) {}

  /** Cheap enough to call from inside a search. */
  tick(): void {
    const elapsed = performance.now() - this.started;
    if (!this.stream.isTTY || elapsed < this.nextDraw) return;
    this.nextDraw = elapsed + REDRAW_MS;
    this.shown = this.describe(elapsed).slice(0, (this.stream.columns || Infinity) - 1);
    this.restore();
  }

  /** Makes way for other output, which may be going to the same terminal. */
  clear(): void {
    if (this.shown) this.stream.write(CLEAR_LINE);
  }

  restore(): void {
    if (this.shown) this.stream.write(CLEAR_LINE + this.shown);
  }

  private describe(elapsed: number): string {
    const { done, total } = this;
    const time = formatTime(Math.floor(elapsed / 1000));
    if (total === undefined) return `${formatNumber(done)} done, ${time}`;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    return `${bar} ${formatNumber(done)} of ${formatNumber(total)}, ${time}`;
  }
}
