import type { Game } from '../engine/game.ts';
import type { Position } from '../engine/position.ts';
import type { TableView } from '../table/table-view.ts';
import type { Action } from './actions.ts';
import type { Playhead } from './timeline.ts';

export interface Notice {
  /** A function, so that the words follow a change of language. */
  readonly text: () => string;
  /** What a screen reader adds, in place of a highlight. */
  readonly spoken?: () => string;
  /** The first is the main one. */
  readonly buttons?: readonly Action[];
}

export interface Figures extends Pick<Game, 'kind' | 'start' | 'grade' | 'dealt'> {
  /** What the feature that owns a game's kind calls it. */
  readonly nameGame: (game: Pick<Game, 'kind'>) => string | undefined;
  readonly score: number;
  readonly moves: number;
  /** For the rules in force and the pass. */
  readonly position: Position;
  readonly bank?: number;
}

/** All that the page shows, bar the clock. It is read-only, and replaced whole. */
export interface AppView {
  readonly table: TableView;
  readonly figures: Figures;
  readonly disabled: readonly Action[];
  readonly canFinish: boolean;
  /** The cards can be neither seen nor heard. */
  readonly isCovered: boolean;
  readonly notice?: Notice;
  readonly canDismiss: boolean;
  readonly playhead?: Playhead;
}
