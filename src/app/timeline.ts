import type { Game } from '../engine/game.ts';
import type { Step } from '../engine/record.ts';
import type { Highlight } from '../table/table-view.ts';

/** Some positions of a game, to be shown on the table one after another. */
export interface Timeline {
  /** The game that they belong to, which actions name while they are shown. */
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly caption: (index: number) => string;
  readonly highlights?: ReadonlyMap<number, readonly Highlight[]>;
  /** The player can move the cards. Each move is only told, as `tried`. */
  readonly takesMoves?: boolean;
  /** Closing it returns to whatever led to it, such as Review or a sheet, so Back has one more step. */
  readonly leadsBack?: boolean;
  /** A template for the foot of the table. */
  readonly controls: (playhead: Playhead) => unknown;
}

/** Where a replay stands. */
export interface Playhead {
  readonly timeline: Timeline;
  readonly index: number;
  readonly playing: boolean;
  readonly speed: number;
}
