import type { Review } from '../solver/advice/review.ts';
import type { Course } from '../solver/coach/course.ts';
import type { Moment } from '../solver/coach/moments.ts';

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
  interface GameActions {
    'try-from-here': true;
    'better-line': true;
    'make-puzzle': true;
  }

  interface HTMLElementEventMap {
    'playback-seek': CustomEvent<{ index: number }>;
    'playback-toggle': CustomEvent<null>;
    'playback-speed': CustomEvent<null>;
    'playback-close': CustomEvent<null>;
  }
}
