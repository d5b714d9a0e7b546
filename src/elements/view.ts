import type { LocalDate } from '../engine/dates.ts';
import type { Grade } from '../engine/game.ts';
import type { Position } from '../engine/position.ts';
import type { Start } from '../engine/record.ts';
import type { Verdict } from '../solver/verdict.ts';
import type { Button } from './buttons.ts';
import type { Action } from './events.ts';
import type { PlaybackView } from './playback-view.ts';
import type { TableView } from './table/table-view.ts';

export interface Notice {
  /** A function, so that the words follow a change of language. */
  readonly text: () => string;
  /** What a screen reader adds, in place of a highlight. */
  readonly spoken?: () => string;
  readonly buttons?: readonly Button[];
  /** It cannot be dismissed. */
  readonly isLasting?: boolean;
}

export interface Figures {
  readonly score: number;
  readonly moves: number;
  readonly start: Start;
  /** For the rules in force and the pass. */
  readonly position: Position;
  readonly daily?: LocalDate;
  readonly grade?: Grade;
  /** A puzzle's number, or 0 for one from the player's own game. */
  readonly puzzle?: number;
  readonly practice: boolean;
  readonly bank?: number;
  readonly verdict?: Verdict;
}

/** All that the page shows, bar the clock. It is read-only, and replaced whole. */
export interface AppView {
  readonly table: TableView;
  readonly figures: Figures;
  readonly unavailable: readonly Action[];
  readonly canFinish: boolean;
  readonly hasSheet: boolean;
  readonly notice?: Notice;
  readonly playback?: PlaybackView;
  /** The way in to today's Daily deal, while it is unplayed. */
  readonly dailyOffer?: { readonly streak: number };
}
