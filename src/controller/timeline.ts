import type { Analysis, PlaybackView } from '../elements/playback-view.ts';
import type { Highlight } from '../elements/table/table-view.ts';
import type { Game } from '../engine/game.ts';
import { isWon } from '../engine/position.ts';
import type { Step } from '../engine/record.ts';
import type { Verdict } from '../solver/verdict.ts';

/** Some positions of a game, to be shown on the table one after another. */
export interface Timeline {
  /** The game that they belong to, which actions name while they are shown. */
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly caption: (index: number) => string;
  readonly highlights?: ReadonlyMap<number, readonly Highlight[]>;
  /** Only in Review. */
  readonly analysis?: Analysis;
}

/** Where a replay stands. */
export interface Playhead {
  readonly timeline: Timeline;
  readonly index: number;
  readonly playing: boolean;
  readonly speed: number;
}

export const highlightsAt = ({ timeline, index }: Playhead): readonly Highlight[] | undefined =>
  timeline.highlights?.get(index);

/** Of the position on show, where Review has proved it. */
export function verdictAt({ timeline, index }: Playhead): Verdict | undefined {
  const review = timeline.analysis?.review;
  if (!review) return undefined;
  if (index <= review.winnableTo) return 'winnable';
  return index >= (review.lostFrom ?? Infinity) ? 'lost' : 'unknown';
}

export function playbackView({ timeline, index, playing, speed }: Playhead): PlaybackView {
  const { steps, caption, analysis } = timeline;
  return {
    caption: () => caption(index),
    index,
    length: steps.length - 1,
    playing,
    speed,
    isWon: isWon(steps[index].position),
    analysis,
  };
}
