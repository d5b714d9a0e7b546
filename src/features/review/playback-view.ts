import { html, type TemplateResult } from 'lit';
import type { Playhead } from '../../app/timeline.ts';
import { isWon } from '../../engine/position.ts';
import type { Review } from '../../solver/advice/review.ts';
import type { Course } from '../../solver/coach/course.ts';
import type { Moment } from '../../solver/coach/moments.ts';

/** What Review has learned of a game so far. */
export interface Analysis {
  /** From 0 to 1, while there is more to come. */
  readonly progress?: number;
  readonly course?: Course;
  readonly review?: Review;
  readonly moments?: readonly Moment[];
}

export interface PlaybackView {
  readonly caption: () => string;
  readonly index: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
  /** Whether the position on show is a win. */
  readonly isWon: boolean;
  /** Only in Review. */
  readonly analysis?: Analysis;
}

declare global {
  interface HTMLElementEventMap {
    'playback-seek': CustomEvent<{ index: number }>;
    'playback-toggle': CustomEvent<null>;
    'playback-speed': CustomEvent<null>;
    'playback-close': CustomEvent<null>;
  }
}

/** The bar that steps through a timeline. With an `analysis`, it is Review's. */
export function playbackBar(playhead: Playhead, analysis?: Analysis): TemplateResult {
  const { timeline, index, playing, speed } = playhead;
  const playback: PlaybackView = {
    caption: () => timeline.caption(index),
    index,
    length: timeline.steps.length - 1,
    playing,
    speed,
    isWon: isWon(timeline.steps[index].position),
    analysis,
  };
  return html`<playback-bar .playback=${playback}></playback-bar>`;
}
