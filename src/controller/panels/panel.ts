import type { Game } from '../../engine/game.ts';
import type { WinNews } from '../../records/summary.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Watched } from '../watched.ts';

/** The two games that are kept, as panels see them. */
export interface KeptGames {
  /** The game on the table. */
  readonly current: Game;
  /** The ordinary game and the Daily one, where there is one, with their clocks up to date. */
  readonly kept: readonly Game[];
  /** Puts a game from a backup in its place. The game that was there is no loss. */
  restore(game: Game): void;
  /** Resolves once all that has happened so far is written, or has failed to be. */
  saved(): Promise<void>;
  /** The news of a win, once it is recorded, if this tab recorded it. */
  newsOf(game: Game): Promise<WinNews | undefined>;
}

/** What a panel may read. It changes things by sending events. */
export interface PanelContext {
  readonly games: KeptGames;
  readonly settings: Watched<Settings>;
  /** Whether the table shows a playback, or Finish it, in place of the game. */
  readonly isWatching: boolean;
  /** Aborts when the panel closes. */
  readonly signal: AbortSignal;
}

/** An element with its data, ready to be shown in the sheet. */
export interface Panel {
  readonly heading: () => string;
  readonly element: HTMLElement;
  /** A short message sits in the middle of the screen, even on a phone. */
  readonly centred?: boolean;
}

/** Each panel's module loads on demand, and exports one of these as `open`. */
export type OpenPanel = (context: PanelContext) => Panel | Promise<Panel>;
