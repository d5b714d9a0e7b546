import type { Card } from '../engine/cards.ts';
import type { LocalDate } from '../engine/dates.ts';
import type { PileId, Position, Target } from '../engine/position.ts';
import type { Start } from '../engine/record.ts';
import type { Settings } from '../settings/settings.ts';
import type { Verdict } from '../solver/verdict.ts';
import type { Action } from './events.ts';

/** A move that is pointed out: a card and its destination, or just the stock. */
export interface Highlight {
  readonly card?: Card;
  readonly pile: PileId;
  /** `loss` marks the move that lost the game. */
  readonly tone: 'hint' | 'loss';
}

export interface TableView {
  readonly position: Position;
  /** The cards are dealt out whenever this changes. */
  readonly dealKey: string;
  /** Each card that can be picked up now, with the piles that would take it. */
  readonly targets: ReadonlyMap<Card, readonly Target[]>;
  readonly lifted?: Card;
  /** Each new object shakes its card, or the stock. */
  readonly refusal?: { readonly card?: Card; readonly pile?: PileId };
  readonly highlights?: readonly Highlight[];
}

export interface Notice {
  /** A function, so that the words follow a change of language. */
  readonly text: () => string;
  /** What a screen reader adds, in place of a highlight. */
  readonly spoken?: () => string;
  readonly actions?: readonly Action[];
  /** It cannot be dismissed. */
  readonly isLasting?: boolean;
}

export interface PlaybackView {
  readonly caption: () => string;
  readonly index: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
  /** The index from which the losing move was made. */
  readonly lostAt?: number;
}

export interface Figures {
  readonly score: number;
  readonly moves: number;
  readonly start: Start;
  readonly daily?: LocalDate;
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
  readonly notice?: Notice;
  readonly playback?: PlaybackView;
}

/** The settings, with what the system decides filled in. */
export interface Appearance {
  readonly settings: Settings;
  readonly dark: boolean;
  readonly reducedMotion: boolean;
  readonly photoUrl?: string;
}
