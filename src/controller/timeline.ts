import type { Highlight } from '../elements/table/table-view.ts';
import type { PlaybackView } from '../elements/view.ts';
import type { Game } from '../engine/game.ts';
import type { Step } from '../engine/record.ts';
import { describeEffect } from '../text/moves.ts';

/** Some moments of a game, to be shown on the table one after another. */
export interface Timeline {
  /** The game that they belong to, which actions name while they are shown. */
  readonly game: Game;
  readonly steps: readonly Step[];
  /** Words for some moments, by index. The others name the move that led to them. */
  readonly captions: Partial<Record<number, () => string>>;
  readonly loss?: { readonly index: number; readonly highlights: readonly Highlight[] };
}

/** Where a replay stands. */
export interface Playhead {
  readonly timeline: Timeline;
  readonly index: number;
  readonly playing: boolean;
  readonly speed: number;
}

export const highlightsAt = ({ timeline, index }: Playhead): readonly Highlight[] | undefined =>
  index === timeline.loss?.index ? timeline.loss.highlights : undefined;

export function playbackView({ timeline, index, playing, speed }: Playhead): PlaybackView {
  const { steps, captions, loss } = timeline;
  const { last } = steps[index];
  const caption = captions[index] ?? (() => (last ? describeEffect(last.effect) : ''));
  return { caption, index, length: steps.length - 1, playing, speed, lostAt: loss?.index };
}
