import { listen } from '../elements/events.ts';
import '../elements/playback-bar.ts';
import type { Highlight } from '../elements/view.ts';
import type { Start, Step } from '../engine/record.ts';
import { describeEffect } from '../text/moves.ts';
import type { Marks } from './marks.ts';

/** Some moments of a game, to be shown on the table one after another. */
export interface Timeline {
  readonly start: Start;
  readonly steps: readonly Step[];
  /** Words for some moments, by index. The others name the move that led to them. */
  readonly captions: Partial<Record<number, () => string>>;
  readonly loss?: { readonly index: number; readonly highlights: readonly Highlight[] };
}

interface Run {
  timeline: Timeline;
  index: number;
  playing: boolean;
  readonly end: (byPlayer: boolean) => void;
}

const SPEEDS = [1, 2, 4];
const STEP_MS = 800;

/** Steps, scrubs and plays a timeline. The game itself is never touched. */
export class Playback {
  private run?: Run;
  private speed = SPEEDS[0];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    root: HTMLElement,
    private readonly marks: Marks,
  ) {
    listen(root, 'playback-seek', ({ index }) => this.show({ index, playing: false }));
    listen(root, 'playback-toggle', () => this.toggle());
    listen(root, 'playback-speed', () => {
      this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
      this.show({});
    });
    listen(root, 'playback-close', () => {
      this.stop(true);
      marks.clearPosition();
    });
    marks.watch(({ playback, hasSheet, isHidden }) => {
      if (!playback) this.stop(false);
      else if (playback.playing && (hasSheet || isHidden)) this.show({ playing: false });
    });
  }

  /** Resolves when it ends: true if the player closed it, false if something took its place. */
  open(timeline: Timeline, index: number, playing: boolean): Promise<boolean> {
    this.marks.clearPosition();
    return new Promise((end) => {
      this.run = { timeline, index, playing, end };
      this.show({});
    });
  }

  /** Adds what has been learned about a timeline, and goes to `index` if the player is at `from`. */
  amend(timeline: Timeline, from: number, index: number): void {
    const { run } = this;
    if (run?.timeline.steps !== timeline.steps) return;
    this.show({ timeline, index: run.index === from ? index : run.index });
  }

  private stop(byPlayer: boolean): void {
    clearTimeout(this.timer);
    this.run?.end(byPlayer);
    this.run = undefined;
  }

  private toggle(): void {
    if (!this.run) return;
    const { index, playing, timeline } = this.run;
    this.show({ playing: !playing, index: index === timeline.steps.length - 1 ? 0 : index });
  }

  private show(change: Partial<Run>): void {
    if (!this.run) return;
    const run = Object.assign(this.run, change);
    const { start, steps, captions, loss } = run.timeline;
    const length = steps.length - 1;
    const index = (run.index = Math.max(0, Math.min(run.index, length)));
    const playing = (run.playing &&= index < length);
    const step = steps[index];
    const caption = captions[index] ?? (() => (step.last ? describeEffect(step.last.effect) : ''));
    clearTimeout(this.timer);
    if (playing) {
      const next = { index: index + 1, playing: index + 1 !== loss?.index };
      this.timer = setTimeout(() => this.show(next), STEP_MS / this.speed);
    }
    this.marks.patch({
      showing: { step, start },
      highlights: index === loss?.index ? loss.highlights : undefined,
      playback: { caption, index, length, playing, speed: this.speed, lostAt: loss?.index },
    });
  }
}
